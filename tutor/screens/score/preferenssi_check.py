"""Check my sheet: last night's totals or deals, settled and explained."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import cast

from tutor.core.house_rules import every_rule
from tutor.core.messages import InputError, Message
from tutor.formats.sheets.boxes import result
from tutor.formats.sheets.preferenssi_reading import read_boxes, read_preferenssi, rescored
from tutor.formats.sheets.reading import located
from tutor.formats.sheets.tables import Row
from tutor.games.preferenssi import PreferenssiRules, Sheet
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.preferenssi.settlement import rounded
from tutor.i18n import Translator, number, words
from tutor.learning.drills.preferenssi.diagnosis import diagnose
from tutor.learning.drills.preferenssi.settling import settlement_exercise
from tutor.learning.drills.work import Work
from tutor.progress.model import Progress
from tutor.screens.learn.exercise import ExerciseActivity
from tutor.screens.score.files import export, exports, upload
from tutor.ui.blocks import action, buttons, folded, form, notice, prose
from tutor.ui.commands import Do
from tutor.ui.house_rules import described, house_rows, read_house
from tutor.ui.presenters.preferenssi_ledger import PreferenssiLedger
from tutor.ui.scene import Block, Field, Input
from tutor.ui.screen import Activity, Intent, Screen

_BOX_MODES = ("3", "4")
MODES = (*_BOX_MODES, "text")
_FILE = "file"
_MOST_BOXES = 50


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


def _kept(typed: Mapping[str, str], more: Mapping[str, str]) -> dict[str, str]:
    return dict(list({**typed, **more}.items())[:_MOST_BOXES])


def _house_form(house: PreferenssiRules, typed: Mapping[str, str], say: Translator) -> Block:
    rows = [row | {"value": typed.get(row["name"], row["value"])} for row in house_rows(house, say)]
    return form(("", rows))


@dataclass
class _Checked:
    """A sheet as it was `read`, and what has been typed and worked out beside its result."""

    read: PreferenssiScorebook
    ledger: PreferenssiLedger
    typed: dict[str, str] = field(default_factory=dict)
    work: Work = field(default_factory=Work)

    @property
    def own_texts(self) -> dict[int, str]:
        seats = self.read.sheet.seats
        return {seat: self.typed[f"own-{seat}"] for seat in seats if f"own-{seat}" in self.typed}

    def follow(self, earlier: "_Checked") -> None:
        """Keeps the work on an earlier reading, but for results that the sheet now gives anew."""
        if earlier.ledger.book.sheet == self.read.sheet:
            self.work = earlier.work
        if self.read.own_results in ((), earlier.read.own_results):
            self.typed = {f"own-{seat}": text for seat, text in earlier.own_texts.items()}
            if earlier.read == self.read:
                self.ledger.book = replace(self.read, own_results=earlier.ledger.book.own_results)


class SheetCheck(Activity):
    """What is typed here is never saved, since it may hold real names."""

    private = True

    def __init__(self, progress: Progress) -> None:
        self.route = {"check": "preferenssi"}
        self.progress = progress
        self.house = cast(PreferenssiRules, progress.rules_of("preferenssi"))
        self.mode = MODES[0]
        self.typed = {f"player-{seat}": name for seat, name in enumerate("ABCD")}
        # The last sheet from each source: a mode, or a file.
        self.checked: dict[str, _Checked] = {}
        self.source = ""
        self.editing = True
        self.own_try: ExerciseActivity | None = None
        self.problem: Message | None = None
        self.wanted_file = ""

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        if self.own_try:
            self.own_try.keep_typed(fields)
        elif self.editing:
            self.typed = _kept(self.typed, fields)
        else:
            self.checked[self.source].typed = _kept(self.checked[self.source].typed, fields)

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
        elif intent.do == Do.UPLOAD:
            self._open(_FILE, read_preferenssi(intent.file))
        elif intent.do == Do.CHECK:
            self.house = cast(PreferenssiRules, read_house(self.house, self.typed))
            if self.mode == "text":
                text = self.typed.get("text", "").encode(errors="replace")
                self._open(self.mode, read_preferenssi(text, self.house))
            else:
                self._open(self.mode, self._read_boxes())

    def _open(self, source: str, game: PreferenssiScorebook) -> None:
        checked, earlier = (
            _Checked(game, PreferenssiLedger(game)),
            self.checked.get(source),
        )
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

    def _explore(self, checked: _Checked, intent: Intent) -> None:
        ledger = checked.ledger
        match intent.do:
            case Do.BACK:
                self._edit(checked)
            case Do.RESCORE:
                self._rescore(checked)
            case Do.CHECK:
                self._compare(checked, intent.fields)
            case Do.MYSELF:
                exercise = settlement_exercise(ledger.book.sheet)
                self.own_try = ExerciseActivity(exercise, checked.work, names=ledger.book.names)
            case Do.EXPORT:
                self.wanted_file = intent.value
            case _:
                ledger.act(intent)

    def _edit(self, checked: _Checked) -> None:
        self.editing = True
        if self.source in _BOX_MODES:
            self.typed |= {f"result-{seat}": text for seat, text in checked.own_texts.items()}
        if self.source != _FILE and checked.ledger.book.house != checked.read.house:
            self.typed |= every_rule(checked.ledger.book.house)

    def _rescore(self, checked: _Checked) -> bool:
        """Whether the rules in the boxes were new."""
        game = checked.ledger.book
        house = read_house(game.house, checked.typed)
        checked.ledger.book = rescored(game, every_rule(house))
        return house != game.house

    def _compare(self, checked: _Checked, typed: Mapping[str, str]) -> None:
        new_rules, ledger = self._rescore(checked), checked.ledger
        texts = [typed.get(f"own-{seat}", "").strip() for seat in ledger.book.sheet.seats]
        if any(texts):
            ledger.last_touched = Do.CHECK
            own = tuple(result(text, words(self.progress.language)("own-result")) for text in texts)
            ledger.book = replace(ledger.book, own_results=own)
        elif not new_rules:
            raise InputError("no-number")

    def screen(self, say: Translator) -> Screen:
        if self.own_try:
            screen = self.own_try.screen(say)
            done = self.own_try.finished
            screen.actions.insert(0, action(say("next" if done else "skip"), Do.NEXT, primary=done))
        elif self.editing:
            screen = self._entries(say)
        else:
            screen = self._settled(self.checked[self.source], say)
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
            f"entries-{self.mode}",
            "",
            lead=[{"type": "tabs", "label": say("check-mode"), "tabs": modes}, intro],
            work=[
                entries,
                upload(say),
                folded(
                    say("house-rules"),
                    _house_form(self.house, self.typed, say),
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

    def _settled(self, checked: _Checked, say: Translator) -> Screen:
        ledger, game = checked.ledger, checked.ledger.book
        own = game.own_results or (None,) * len(game.names)
        rows: list[Field] = [
            {
                "name": f"own-{seat}",
                "label": name,
                "signed": True,
                "value": checked.own_texts.get(seat, "" if mine is None else number(rounded(mine))),
            }
            for seat, (name, mine) in enumerate(zip(game.names, own, strict=True))
        ]
        tools = buttons(action(say("compare"), Do.CHECK), action(say("work-it-myself"), Do.MYSELF))
        screen = Screen(
            "settled",
            "",
            lead=[
                *ledger.result(say),
                prose(say("scored-by", rules=described(game.house, say)), style="aside"),
            ],
            stage=ledger.stage(say),
            work=[
                *ledger.settlement(say),
                form((say("own-results"), rows)),
                tools,
                folded(
                    say("house-rules"),
                    _house_form(game.house, checked.typed, say),
                    buttons(action(say("check-rescore"), Do.RESCORE)),
                ),
                buttons(*exports(say)),
            ],
            actions=[action(say("edit-entries"), Do.BACK)],
        )
        if ended := game.ended_earlier():
            screen.lead.append(prose(say(*ended), say("check-pulja-target"), style="problem"))
        if game.own_results and ledger.last_touched not in (Do.CELL, Do.UNFOLD):
            found = diagnose(game.sheet, game.names, game.own_results)
            screen.feedback = notice(
                "wrong" if found else "right", "", *map(say, found or [Message("found-nothing")])
            )
        screen.download, self.wanted_file = export(game, self.wanted_file, say), ""
        return screen
