"""A report from pasted result codes, and a class's commonest mistakes."""

import secrets
from collections import Counter
from collections.abc import Iterable, Sequence

from tutor.classroom.codes import find_codes
from tutor.classroom.results import (
    GameReport,
    PupilReport,
    ReportedMistake,
    alias_name,
    as_csv,
)
from tutor.core.messages import InputError, Message, excerpt
from tutor.games import GAMES
from tutor.i18n import Translator
from tutor.learning.drills.catalogue import DRILLS
from tutor.ui.blocks import action, download, grid, heading, link, listing, notice, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Action, AreaBlock, Block
from tutor.ui.screen import Activity, Intent, Screen

_MISTAKES_SHOWN = 5
_DAMAGED_SHOWN = 30


def _example(mistake: ReportedMistake) -> Action:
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


def mistakes(each_pupils: Iterable[Iterable[ReportedMistake]], say: Translator) -> list[Block]:
    counts = Counter(mistake for own in each_pupils for mistake in dict.fromkeys(own))
    items = [
        _example(mistake) | {"do": Do.PEEK, "label": mistake.described(say), "badge": str(count)}
        for mistake, count in counts.most_common(_MISTAKES_SHOWN)
    ]
    blocks: list[Block] = [
        heading(say("common-mistakes")),
        prose(say("common-mistakes-how"), style="aside"),
        listing(items),
    ]
    return blocks if items else []


def tables(results: Sequence[PupilReport], say: Translator) -> list[Block]:
    """One for each game that anybody has played."""
    head = [say("result-alias"), *(say(f"result-short-{name}") for name in GameReport._fields)]
    played = [
        (place, game)
        for place, game in enumerate(GAMES.values())
        if any(each.games[place] != GameReport() for each in results)
    ]
    if results and not played:
        played = list(enumerate(GAMES.values()))[:1]
    return [
        grid(
            say(game.title),
            head,
            (
                [
                    alias_name(each.alias, say),
                    *("–" if n is None else str(n) for n in each.games[place][:-1]),
                    "✓" if each.games[place].table_test else "–",
                ]
                for each in results
            ),
        )
        for place, game in played
    ]


class CodeReport(Activity):
    """A class's report from pasted result codes."""

    private = True

    def __init__(self) -> None:
        self.route, self.parent = {"teach": "codes"}, {"teach": "menu"}
        self.typed, self.exporting = "", False
        self.results: list[PupilReport] = []
        self.problems: list[Message] = []

    def act(self, intent: Intent) -> None:
        self.typed, self.exporting = intent.fields.get("codes", self.typed), intent.do == Do.EXPORT
        if intent.do not in (Do.CHECK, Do.EXPORT):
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
        if not found:
            self.problems = [Message("codes-none")]

    def screen(self, say: Translator) -> Screen:
        box: AreaBlock = {
            "type": "area",
            "name": "codes",
            "label": say("codes-paste"),
            "value": self.typed,
            "rows": 6,
        }
        screen = Screen("codes", say("codes-title"), lead=[prose(say("codes-how"))], work=[box])
        if self.problems:
            screen.work.append(prose(*map(say, self.problems), style="plain problem"))
        screen.work += tables(self.results, say) + mistakes(
            (each.mistakes for each in self.results), say
        )
        if self.results:
            screen.actions.append(action(say("export-csv"), Do.EXPORT))
        screen.actions.append(action(say("codes-read"), Do.CHECK, primary=True))
        if self.results or self.problems:
            counts = say(
                "codes-found",
                count=len(self.results),
                damaged=sum(each.key == "code-typo" for each in self.problems),
            )
            screen.feedback = notice("note" if self.problems else "right", "", counts)
        if self.exporting:
            name = f"{say.phrase('result-file')}.csv"
            screen.download = download(name, as_csv(self.results, say))
        self.exporting = False
        return screen
