"""A commented lesson file to start from."""

import re
import tomllib
from importlib.resources import files

from tutor.formats.sheets.vocabulary import plain
from tutor.i18n import Translator


def template(game: str, name: str, say: Translator) -> str:
    starter = files("tutor.authoring") / "starters" / f"{game}.toml"
    example = tomllib.loads(starter.read_text("utf-8"))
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
position = {{ {example["position"]} }}
goal = "win-trick"
solution = "KH"
hint = "{say("new-hint")}"

# {say("new-trap")}
[[steps.traps]]
answer = "{example["trap"]}"
text = "{say("new-trap-text")}"

# {say("new-drill")}
[[steps]]
drill = "{example["drill"]}"

[[steps]]
quiz = "{game}-exit"
"""
