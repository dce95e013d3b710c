"""A commented lesson file to start from."""

import re

from tutor.formats.sheets.vocabulary import plain
from tutor.i18n import Translator

_EXAMPLES = {
    "pidro": (
        'trump = "H", bidder = 1, hands = ["KH 4H 9S", "9H 3H", "6H 7H", "JH 8H"], '
        'moves = "9H 6H JH"',
        "pidro-score",
    ),
    "preferenssi": (
        'trump = "NT", leader = 1, hands = ["KH 7H", "9H 8S", "JH 9S"], moves = "9H JH"',
        "preferenssi-made",
    ),
}


def template(game: str, name: str, say: Translator) -> str:
    position, drill = _EXAMPLES[game]
    lesson_id = "-".join(["own", *re.findall("[a-z0-9]+", plain(name))])[:40]
    return f"""\
# {say("new-heading")}
version = 1
id = "{lesson_id}"
game = "{game}"
language = "{say.language}"
title = "{say("own-lesson")}"

# {say("new-use")}
[[steps]]
use = "{game}-tricks/first-trick"

# {say("new-own")}
# {say("new-cards")}
[[steps]]
text = "{say("new-text")}"
position = {{ {position} }}
goal = "win-trick"
solution = "KH"
hint = "{say("new-hint")}"

# {say("new-trap")}
[[steps.traps]]
answer = "{"4H" if game == "pidro" else "7H"}"
text = "{say("new-trap-text")}"

# {say("new-drill")}
[[steps]]
drill = "{drill}"

[[steps]]
quiz = "{game}-exit"
"""
