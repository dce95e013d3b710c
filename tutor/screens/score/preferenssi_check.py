"""Check my sheet: last night's totals or deals, settled and explained."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import cast

from tutor.core.fields import Fields
from tutor.core.house_rules import every_rule
from tutor.core.messages import InputError, Message
from tutor.formats.sheets.export import as_csv
from tutor.formats.sheets.preferenssi_reading import read_boxes, read_preferenssi
from tutor.formats.sheets.reading import located
from tutor.formats.sheets.tables import Row
from tutor.games.preferenssi import PreferenssiRules, Sheet
from tutor.games.preferenssi.clubs.conventions import CONVENTION, scoring_rules
from tutor.games.preferenssi.records import read_scoring
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.preferenssi.settlement import to_settle
from tutor.i18n import Translator, words
from tutor.learning.drills.preferenssi.settling import settlement_exercise
from tutor.learning.drills.work import Work
from tutor.progress.model import Progress
from tutor.screens.learn.exercise import ExerciseActivity
from tutor.screens.score.conventions import convention_of, for_clubs, key_under, rule_boxes
from tutor.screens.score.files import export, upload
from tutor.screens.score.preferenssi_checked import Checked, with_typed
from tutor.ui.blocks import action, folded, notice, prose
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_note, read_house
from tutor.ui.scene import Block, Input
from tutor.ui.screen import Activity, Intent, Screen

_BOX_MODES = ("3", "4")
MODES = (*_BOX_MODES, "text")
_FILE = "file"


def _columns(players: int) -> dict[str, str]:
    """The boxes of a player's row: each one's label key, by its name."""
    sides = {side: f"whists-{side}" for side in Sheet.blank(players).sides}
    return {
        "player": "player",
        "pulja": "column-pulja",
        "keko": "column-keko",
        **sides,
        "result": "own-result",
    }


class SheetCheck(Activity):
    """What is typed here may hold real names, so only its own tab keeps it, for a reload."""

    private = True

    def __init__(self, progress: Progress) -> None:
        self.route = {"check": "preferenssi"}
        self.progress = progress
        self.house = cast(PreferenssiRules, progress.rules_of("preferenssi"))
        self.mode = MODES[0]
        self.typed = {f"player-{seat}": name for seat, name in enumerate("ABCD")}
        # The last sheet from each source: a mode, or a file.
        self.checked: dict[str, Checked] = {}
        self.source = ""
        self.editing = True
        self.own_try: ExerciseActivity | None = None
        self.problem: Message | None = None
        self.wanted_file = ""

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        if self.own_try:
            self.own_try.keep_typed(fields)
        elif self.editing:
            self.typed = with_typed(self.typed, fields)
        else:
            self.checked[self.source].keep_typed(fields)

    def memo(self) -> str:
        sheets = {
            source: {
                "csv": as_csv(each.game, words("en")).decode(),
                "typed": each.typed,
                "compared": bool(each.game.own_results or each.own_boxes),
            }
            for source, each in self.checked.items()
        }
        shown = {"mode": self.mode, "source": self.source, "editing": self.editing}
        return json.dumps({**shown, **self.house.setting(), "typed": self.typed, "sheets": sheets})

    def recall(self, memo: Fields) -> None:
        def texts(fields: Fields) -> dict[str, str]:
            typed = fields.within("typed")
            return with_typed({}, {name: typed.text(name) for name in typed.table})

        self.mode, self.house, self.typed = (
            memo.choice("mode", MODES),
            read_scoring(memo),
            texts(memo),
        )
        for source in memo.within("sheets").table.keys() & {*MODES, _FILE}:
            sheet = memo.within("sheets").within(source)
            checked = Checked(
                read_preferenssi(sheet.text("csv").encode()), from_file=source == _FILE
            )
            self.checked[source], checked.typed = checked, texts(sheet)
            # A box may have been left with a slip of the finger in it.
            with suppress(InputError):
                if sheet.flag("compared"):
                    checked.compare(words(self.progress.language))
        self.source = memo.choice("source", ("", *self.checked))
        self.editing = memo.flag("editing") or not self.source

    def act(self, intent: Intent) -> None:
        self.problem = None
        self.keep_typed(intent.fields)
        try:
            if self.own_try:
                self._try(self.own_try, intent)
            elif self.editing:
                self._enter(intent)
            else:
                self._explore(self.checked[self.source], intent)
        except InputError as error:
            self.problem = located(error)

    def _try(self, own_try: ExerciseActivity, intent: Intent) -> None:
        own_try.act(intent)
        if intent.do == Do.NEXT:
            self.own_try = None
            if own_try.finished:
                self.checked[self.source].work = Work()

    def _enter(self, intent: Intent) -> None:
        if intent.do == Do.MODE and intent.value in MODES:
            self.mode = intent.value
        elif intent.do == Do.RETURN and self.source:
            self.editing = False
        elif intent.do == Do.CONVENTION:
            self._take_rules(scoring_rules(self._typed_rules(), {CONVENTION: intent.value}))
        elif intent.do == Do.UPLOAD:
            convention = {CONVENTION: convention_of(self.house)}
            unstated = scoring_rules(PreferenssiRules(), convention)
            self._open(_FILE, read_preferenssi(intent.file, unstated))
        elif intent.do == Do.CHECK:
            self.house = self._typed_rules()
            if self.mode == "text":
                text = self.typed.get("text", "").encode(errors="replace")
                self._open(self.mode, read_preferenssi(text, self.house))
            else:
                self._open(self.mode, self._read_boxes())

    def _typed_rules(self) -> PreferenssiRules:
        return cast(PreferenssiRules, read_house(self.house, self.typed))

    def _take_rules(self, house: PreferenssiRules) -> None:
        shown = every_rule(self.house)
        self.typed = {name: text for name, text in self.typed.items() if name not in shown}
        self.house = house

    def _open(self, source: str, game: PreferenssiScorebook) -> None:
        checked, earlier = Checked(game, from_file=source == _FILE), self.checked.get(source)
        if earlier and (source != _FILE or earlier.read.names == game.names):
            checked.follow(earlier)
        if source in _BOX_MODES:
            # These modes have boxes of their own for the results.
            checked.ledger.book = game
            checked.typed = {
                f"own-{seat}": self.typed.get(f"result-{seat}", "") for seat in game.sheet.seats
            }
        self.checked[source], self.source, self.editing = checked, source, False

    def _read_boxes(self) -> PreferenssiScorebook:
        columns, say = _columns(int(self.mode)), words(self.progress.language)
        rows = [Row(0, tuple(map(say, columns.values())))]
        typed = [
            [self.typed.get(f"{column}-{seat}", "").strip() for column in columns]
            for seat in range(int(self.mode))
        ]
        if not any(cell for cells in typed for cell in cells[1:]):
            raise InputError("no-number")
        rows += [Row(seat, tuple(cells)) for seat, cells in enumerate(typed, 1)]
        return read_boxes(rows, self.house)

    def _explore(self, checked: Checked, intent: Intent) -> None:
        game = checked.game
        if intent.do == Do.BACK and not checked.is_editing:
            self._edit(checked)
        elif intent.do == Do.MYSELF:
            exercise = settlement_exercise(to_settle(game.sheet, game.house))
            self.own_try = ExerciseActivity(exercise, checked.work, names=game.names)
        elif intent.do == Do.EXPORT:
            self.wanted_file = intent.value
        else:
            checked.act(intent, words(self.progress.language))

    def _edit(self, checked: Checked) -> None:
        self.editing = True
        if self.source in _BOX_MODES:
            self.typed |= {f"result-{seat}": text for seat, text in checked.own_texts.items()}
        if self.source != _FILE and checked.game.house != checked.read.house:
            self._take_rules(checked.game.house)

    def screen(self, say: Translator) -> Screen:
        if self.own_try:
            screen = self.own_try.screen(say)
            done = self.own_try.finished
            screen.actions.insert(0, action(say("next" if done else "skip"), Do.NEXT, primary=done))
        elif self.editing:
            screen = self._entries(say)
        else:
            checked = self.checked[self.source]
            screen = checked.screen(say)
            screen.download, self.wanted_file = export(checked.game, self.wanted_file, say), ""
        if self.problem:
            screen.feedback = notice("refused", "", say(self.problem))
        screen.title = say("check-sheet")
        return screen

    def _entries(self, say: Translator) -> Screen:
        modes = [
            action(say(f"check-mode-{mode}"), Do.MODE, mode) | {"pressed": mode == self.mode}
            for mode in MODES
        ]
        if self.mode == "text":
            example = say.phrase("check-example").replace(" / ", "\n")
            entries: Block = {
                "type": "area",
                "name": "text",
                "label": say("deals"),
                "placeholder": example,
                "value": self.typed.get("text", ""),
            }
        else:
            entries = self._boxes(say)
        intro = prose(say("check-intro-text" if self.mode == "text" else "check-intro-totals"))
        actions = [action(say("settle"), Do.CHECK, primary=True)]
        if self.source == _FILE:
            actions.insert(0, action(say("check-return"), Do.RETURN))
        return Screen(
            key_under(f"entries-{self.mode}", self.house),
            "",
            lead=[{"type": "tabs", "label": say("check-mode"), "tabs": modes}, intro],
            work=[
                entries,
                upload(say),
                *for_clubs(self.house, say),
                *house_note(self.house, say),
                folded(
                    say("house-rules"),
                    rule_boxes(self.house, self.typed, say),
                    prose(say("check-own-rules"), style="aside"),
                ),
            ],
            actions=actions,
        )

    def _boxes(self, say: Translator) -> Block:
        columns = _columns(int(self.mode))
        rows: list[list[Input]] = [
            [
                {
                    "name": name,
                    "label": f"{say(label)} {seat + 1}",
                    "value": self.typed.get(name, ""),
                    "text": column == "player",
                }
                for column, label in columns.items()
                for name in [f"{column}-{seat}"]
            ]
            for seat in range(int(self.mode))
        ]
        return {"type": "boxes", "head": [*map(say, columns.values())], "rows": rows}
