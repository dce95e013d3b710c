"""A class's results on the screen, and the same report from pasted result codes."""

import secrets
from base64 import b64encode
from collections.abc import Sequence

from tutor.classroom.codes import find_codes
from tutor.classroom.results import GameReport, Mistake, PupilReport, alias_name, as_csv, commonest
from tutor.core.messages import InputError, Message, excerpt
from tutor.formats.records.positions import GAMES
from tutor.i18n import Translator
from tutor.learning.drills.catalogue import DRILLS
from tutor.ui.screen import (
    Activity,
    Block,
    Intent,
    Screen,
    action,
    grid,
    heading,
    link,
    notice,
    prose,
)

_MISTAKES_SHOWN = 5
_DAMAGED_SHOWN = 30


def _example(mistake: Mistake) -> Block:
    """A link to new numbers that test this very misconception, or else the rule."""
    seed = secrets.randbelow(10**6) + 4
    for drill in DRILLS.values():
        if mistake.slip in drill.targets:
            seed = next(
                each
                for each in range(seed, seed + len(drill.targets))
                if drill.target(each) == mistake.slip
            )
            return link("", drill=drill.id, seed=seed)
    return link("", rule=mistake.rule, seed=seed)


def mistakes(results: Sequence[PupilReport], say: Translator) -> list[Block]:
    items = [
        _example(mistake) | {"do": "peek", "label": mistake.described(say), "badge": str(count)}
        for mistake, count in commonest(results, _MISTAKES_SHOWN)
    ]
    blocks = [
        heading(say("common-mistakes")),
        prose(say("common-mistakes-how"), style="aside"),
        {"type": "list", "items": items},
    ]
    return blocks if items else []


def tables(results: Sequence[PupilReport], say: Translator) -> list[Block]:
    """One for each game that anybody has played."""
    head = [say("result-alias"), *(say(f"result-short-{name}") for name in GameReport._fields)]
    played = [
        place
        for place in range(len(GAMES))
        if any(each.games[place] != GameReport() for each in results)
    ]
    return [
        grid(
            say(f"game-{GAMES[place]}"),
            head,
            (
                [
                    alias_name(each.alias, say),
                    *("–" if n is None else str(n) for n in each.games[place]),
                ]
                for each in results
            ),
        )
        for place in played or [0] * bool(results)
    ]


def download(results: Sequence[PupilReport], say: Translator) -> Block:
    return {
        "name": f"{say.phrase('result-file')}.csv",
        "content": b64encode(as_csv(results, say)).decode(),
    }


class CodeReport(Activity):
    private = True

    def __init__(self) -> None:
        self.route, self.parent = {"teach": "codes"}, {"teach": "menu"}
        self.typed, self.exporting = "", False
        self.results: list[PupilReport] = []
        self.problems: list[Message] = []

    def act(self, intent: Intent) -> None:
        self.typed, self.exporting = intent.fields.get("codes", self.typed), intent.do == "export"
        if intent.do not in ("check", "export"):
            return
        try:
            found = list(dict.fromkeys(find_codes(self.typed)))
        except InputError as error:
            self.results, self.problems = [], [error.message]
            return
        self.results = sorted(
            (each for each in found if isinstance(each, PupilReport)),
            key=lambda each: (each.alias, each.games[0].tasks),
        )
        damaged = [each for each in found if not isinstance(each, PupilReport)]
        self.problems = [
            Message("code-typo", line=line, value=excerpt(code))
            for line, code in damaged[:_DAMAGED_SHOWN]
        ]
        self.problems += [Message("codes-none")] * (not found)

    def screen(self, say: Translator) -> Screen:
        box = {
            "type": "area",
            "name": "codes",
            "label": say("codes-paste"),
            "value": self.typed,
            "rows": 6,
        }
        screen = Screen("codes", say("codes-title"), lead=[prose(say("codes-how"))], work=[box])
        screen.work += [prose(*map(say, self.problems), style="plain problem")] * bool(
            self.problems
        )
        screen.work += tables(self.results, say) + mistakes(self.results, say)
        screen.actions = [action(say("export-csv"), "export")] * bool(self.results)
        screen.actions.append(action(say("codes-read"), "check", primary=True))
        if self.results or self.problems:
            counts = say(
                "codes-found",
                count=len(self.results),
                damaged=sum(each.key == "code-typo" for each in self.problems),
            )
            screen.feedback = notice("note" if self.problems else "right", "", counts)
        screen.download = download(self.results, say) if self.exporting else None
        self.exporting = False
        return screen
