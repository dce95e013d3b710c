"""One sheet under check: its result, the keeper's own numbers beside it, and why they differ."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.core.house_rules import every_rule
from tutor.core.messages import InputError
from tutor.formats.sheets.boxes import result, whole
from tutor.formats.sheets.preferenssi_reading import rescored
from tutor.games.preferenssi import Sheet
from tutor.games.preferenssi.clubs.conventions import CONVENTION
from tutor.games.preferenssi.records import LARGEST_ENTRY
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.preferenssi.settlement import cell, rounded
from tutor.i18n import Translator, number
from tutor.learning.drills.preferenssi.diagnosis import Diagnosis, OwnBoxes, diagnose
from tutor.learning.drills.preferenssi.sheet_slips import boxes_of, sheet_with
from tutor.learning.drills.work import Work
from tutor.progress.scorekeeper import UNDO_DEPTH, ScorekeeperState
from tutor.screens.score import keeper_screens
from tutor.screens.score.conventions import for_clubs, key_under, rule_boxes
from tutor.screens.score.files import exports
from tutor.screens.score.preferenssi_free_row import FreeRow
from tutor.ui.blocks import action, buttons, folded, form, grid, heading, notice, prose
from tutor.ui.commands import Do
from tutor.ui.house_rules import described, read_house
from tutor.ui.presenters.preferenssi_deals import box_name
from tutor.ui.presenters.preferenssi_findings import differences, findings
from tutor.ui.presenters.preferenssi_ledger import PreferenssiLedger
from tutor.ui.scene import Block, Field, Input
from tutor.ui.screen import Intent, Screen

_MOST_BOXES, _CAUSES_SHOWN = 100, 4


def with_typed(typed: Mapping[str, str], more: Mapping[str, str]) -> dict[str, str]:
    return dict(list({**typed, **more}.items())[:_MOST_BOXES])


class Checked:
    """A sheet as it was `read`, and what has been typed and worked out beside its result.

    One that came `from_file` has no other boxes, so its deals or totals are edited here.
    """

    def __init__(self, read: PreferenssiScorebook, *, from_file: bool) -> None:
        self.read, self.from_file = read, from_file
        self.ledger, self.work = PreferenssiLedger(read), Work()
        self.own_boxes: OwnBoxes = (
            tuple(boxes_of(read.own_totals).items()) if read.own_totals else ()
        )
        self.typed = {cell(*box): str(total) for box, total in self.own_boxes}
        self.entry, self.earlier = ScorekeeperState(), list[PreferenssiScorebook]()
        self.free_row: FreeRow | None = None
        self._diagnosed: tuple[object, Diagnosis] | None = None

    @property
    def game(self) -> PreferenssiScorebook:
        return self.ledger.book

    @property
    def own_texts(self) -> dict[int, str]:
        seats = self.read.sheet.seats
        return {seat: self.typed[f"own-{seat}"] for seat in seats if f"own-{seat}" in self.typed}

    @property
    def is_editing(self) -> bool:
        return self.entry.taps is not None or self.free_row is not None

    def follow(self, earlier: "Checked") -> None:
        """Keeps the work on an earlier reading, but for numbers that the sheet now gives anew."""
        if earlier.game.sheet == self.read.sheet:
            self.work = earlier.work
        if not (self.read.own_totals or self.read.totals) and self.read.names == earlier.read.names:
            names = (
                [cell(*box) for box in boxes_of(self.read.sheet)] if not earlier.read.totals else []
            )
            self.typed |= {name: earlier.typed[name] for name in names if name in earlier.typed}
        if self.read.own_results in ((), earlier.read.own_results):
            self.typed |= {f"own-{seat}": text for seat, text in earlier.own_texts.items()}
            if earlier.read == self.read:
                self.ledger.book = replace(self.read, own_results=earlier.game.own_results)

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        if self.free_row:
            self.free_row.keep_typed(fields)
        else:
            self.typed = with_typed(self.typed, fields)

    def act(self, intent: Intent, say: Translator) -> None:
        game = self.game
        if self.free_row:
            self._change(self.free_row.written_in(game, intent))
            self.free_row = None if intent.do in FreeRow.ENDS else self.free_row
        elif self.entry.taps is not None:
            self._change(keeper_screens.enter(game, self.entry, intent))
        elif intent.do == Do.CORRECT and intent.value in map(str, range(len(game.deals))):
            place = int(intent.value)
            self.free_row = FreeRow.correcting(game.names, place, game.deals[place])
            self.entry.enter(None if self.free_row else [], place)
        elif intent.do == Do.ADD and not game.totals:
            self.entry.enter([])
        elif intent.do == Do.UNDO and self.earlier:
            self._change_deals(self.earlier.pop().under(game.house))
        elif intent.do == Do.CONVENTION:
            self._rescore()
            self.ledger.book = rescored(self.game, {CONVENTION: intent.value})
            rules = every_rule(game.house)
            self.typed = {name: text for name, text in self.typed.items() if name not in rules}
        elif intent.do == Do.RESCORE:
            self._rescore()
        elif intent.do == Do.CHECK:
            self.compare(say)
        else:
            self.ledger.act(intent)

    def _change(self, changed: PreferenssiScorebook | None) -> None:
        if changed is not None:
            self.earlier = [*self.earlier[-UNDO_DEPTH:], self.game]
            self._change_deals(changed)

    def _change_deals(self, changed: PreferenssiScorebook) -> None:
        self.ledger.book, self.ledger.last_touched = replace(self.game, deals=changed.deals), None
        self.entry.enter(None)

    def _rescore(self) -> bool:
        """Whether the rules in the boxes were new."""
        game = self.game
        house = read_house(game.house, self.typed)
        self.ledger.book = rescored(game, every_rule(house))
        return house != game.house

    def _typed_boxes(self, say: Translator) -> OwnBoxes:
        """An empty box is one that the keeper has not given."""
        return tuple(
            (box, whole(text, box_name(*box, self.game.names, say), -LARGEST_ENTRY))
            for box in boxes_of(self.game.sheet)
            if (text := self.typed.get(cell(*box), "").strip())
        )

    def compare(self, say: Translator) -> None:
        """Takes in all that is typed, or none of it."""
        texts = [self._own_text(seat).strip() for seat in self.game.sheet.seats]
        own = tuple(result(text, say("own-result")) for text in texts) if any(texts) else ()
        boxes, before = self._typed_boxes(say), self.game
        self._rescore()
        self.ledger.book, self.ledger.last_touched = replace(self.game, own_results=own), Do.CHECK
        if before.totals:
            emptied = {box: 0 for box in boxes_of(before.totals) if cell(*box) in self.typed}
            totals = sheet_with(boxes_of(before.totals) | emptied | dict(boxes), len(before.names))
            self.ledger.book = replace(self.game, totals=totals)
        else:
            is_whole = len(boxes) == len(boxes_of(before.sheet))
            own_totals = sheet_with(dict(boxes), len(before.names)) if is_whole else None
            self.own_boxes, self.ledger.book = boxes, replace(self.game, own_totals=own_totals)
        if not (own or self.own_boxes) and self.game == before:
            raise InputError("no-number")

    def _own_text(self, seat: int) -> str:
        mine = self.game.own_results[seat] if self.game.own_results else None
        return self.own_texts.get(seat, "" if mine is None else number(rounded(mine)))

    def _diagnosis(self) -> Diagnosis:
        asked = self.game, self.own_boxes
        if self._diagnosed is None or self._diagnosed[0] != asked:
            self._diagnosed = asked, diagnose(*asked)
        return self._diagnosed[1]

    def _boxes(self, shown: Sheet | None, say: Translator) -> Block:
        sheet, names = self.game.sheet, self.game.names
        given = boxes_of(shown) if shown else {}
        rows: list[list[Input]] = [
            [
                {
                    "name": cell(*box),
                    "label": box_name(*box, names, say),
                    "value": self.typed.get(cell(*box), str(given.get(box, ""))),
                }
                for box in boxes_of(sheet)
                if box[1] == seat
            ]
            for seat in sheet.seats
        ]
        head = ("column-pulja", "column-keko", *(f"whists-{side}" for side in sheet.sides))
        return {"type": "boxes", "head": [*map(say, head)], "rows": rows, "names": names}

    def _totals(self, say: Translator) -> list[Block]:
        game = self.game
        if game.totals:
            edit = folded(say("check-edit-totals"), self._boxes(game.totals, say))
            return [edit] if self.from_file else []
        parts = [prose(say("own-totals-how"), style="aside"), self._boxes(None, say)]
        return (
            [heading(say("own-totals")), *parts]
            if self.own_boxes
            else [folded(say("own-totals"), *parts)]
        )

    def _deals(self, say: Translator) -> list[Block]:
        if self.game.totals or not self.from_file:
            return []
        add = buttons(action(say("keeper-add"), Do.ADD))
        return [
            folded(say("check-edit-deals"), *keeper_screens.deal_list(self.ledger, say)[1:], add)
        ]

    def _report(self, screen: Screen, say: Translator) -> None:
        found, blocks = self._diagnosis(), list[Block]()
        told = findings(found, self.game, say)
        for finding in told if not found.is_right else ():
            blocks.append(prose(finding.told, style="plain"))
            causes = [prose(each, style="rule plain") for each in finding.causes]
            blocks += causes[:_CAUSES_SHOWN]
            if rest := causes[_CAUSES_SHOWN:]:
                blocks.append(folded(say("found-more", count=len(rest)), *rest))
        if rows := differences(found, self.game.names, say):
            head = (say("free-row-box"), say("found-yours"), say("found-right"))
            blocks.append(grid(say("found-differences"), head, rows))
        is_news = self.ledger.last_touched not in (Do.CELL, Do.UNFOLD)
        if blocks:
            report: Block = {"type": "section", "blocks": [heading(say("found")), *blocks]}
            screen.work.insert(0, report | {"reveal": is_news})
        if is_news and found.is_right:
            screen.feedback = notice("right", "", told[0].told)
        elif is_news:
            screen.feedback = notice("wrong", "", say("found-differ", count=len(rows)))

    def screen(self, say: Translator) -> Screen:
        ledger, game = self.ledger, self.game
        if self.free_row:
            return self.free_row.screen(say)
        if self.entry.taps is not None:
            return keeper_screens.question(game, self.entry, say)
        rows: list[Field] = [
            {"name": f"own-{seat}", "label": name, "signed": True, "value": self._own_text(seat)}
            for seat, name in enumerate(game.names)
        ]
        screen = Screen(
            key_under("settled", game.house),
            "",
            lead=[
                *ledger.result(say),
                prose(say("scored-by", rules=described(game.house, say)), style="aside"),
            ],
            stage=ledger.stage(say),
            work=[
                form((say("own-results"), rows)),
                *self._totals(say),
                buttons(action(say("compare"), Do.CHECK), action(say("work-it-myself"), Do.MYSELF)),
                *ledger.settlement(say),
                *self._deals(say),
                *for_clubs(game.house, say),
                folded(
                    say("house-rules"),
                    rule_boxes(game.house, self.typed, say),
                    buttons(action(say("check-rescore"), Do.RESCORE)),
                ),
                buttons(*exports(say)),
            ],
            actions=[action(say("check-another" if self.from_file else "edit-entries"), Do.BACK)],
        )
        if self.earlier:
            screen.actions.insert(0, action(say("undo"), Do.UNDO))
        if ended := game.ended_earlier():
            screen.lead.append(prose(say(*ended), say("check-pulja-target"), style="problem"))
        if game.own_results or self.own_boxes:
            self._report(screen, say)
        return screen
