"""One table as the teacher sees it: its seats, moving its players, and its finished deals."""

from functools import partial

from tutor.core.messages import InputError
from tutor.i18n import Translator
from tutor.school.store import tables
from tutor.school.store.tables import LiveDeal, LiveTable, Sitter
from tutor.school.together import class_tables, dealing, playing, tournament
from tutor.screens.classes.desk import Desk, Question, class_link
from tutor.screens.leading.together import TogetherScreen
from tutor.screens.together.player import scorer_names, table_name
from tutor.screens.together.sheet import TableSheet
from tutor.ui.blocks import action, buttons, heading, listing, prose
from tutor.ui.commands import Do
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import Action, Block, StepRow
from tutor.ui.screen import Intent, Screen


def replay_link(label: str, table: LiveTable, deal: LiveDeal, say: Translator) -> Action:
    names = scorer_names(table.game, deal.players, say)
    summary = presenter_for(table.game).summary(dealing.outcome_of(deal), names, say)
    return class_link(label, "replay", deal=deal.id) | {"icon": "cards", "detail": summary}


class TablePage(TogetherScreen):
    """While she is `moving` a player, it lists the seats that they can go to."""

    def __init__(self, desk: Desk, number: str) -> None:
        super().__init__(desk, "table", id=number)
        table = tables.numbered(self.db, number)
        if table is None or table.class_id != self.group.id:
            raise InputError("gone")
        self.table: LiveTable = table
        self.moving: Sitter | None = None
        has_real_cards = table.tournament and not tables.latest_deal(self.db, table.id)
        self.sheet = TableSheet(self.school, table) if has_real_cards else None
        self.parent = {
            "class": "tournament" if table.is_closed and table.tournament else "together"
        }

    def is_gone(self) -> bool:
        table = tables.numbered(self.db, self.table.id)
        self.table = table or self.table
        if self.sheet:
            self.sheet.table = self.table
        return super().is_gone() or table is None

    def snapshot(self) -> object:
        deal = tables.latest_deal(self.db, self.table.id)
        return (
            self.table,
            deal and (deal.id, deal.turn),
            self.school.switchboard.players_at(self.table.id),
        )

    def respond(self, intent: Intent) -> None:
        moving, self.moving = self.moving, None
        sitter = next((each for each in self.table.sitters if each.id == intent.value), None)
        if (
            intent.do == Do.SEAT
            and moving
            and intent.value in (seats := self._seats_to_go_to(moving))
        ):
            table, seat = seats[intent.value]
            self._move(moving, table, seat)
        elif intent.do == Do.SWITCH and self.table.number:
            self.moving = sitter
        elif intent.do in (Do.COVER, Do.TAKE_SEAT) and sitter and not self.sheet:
            playing.cover(self.school, self.table.id, sitter.id, is_covered=intent.do == Do.COVER)
        elif self.sheet:
            self.sheet.act(intent)

    def _move(self, moving: Sitter, table: LiveTable, seat: int) -> None:
        move = partial(class_tables.move, self.school, self.group.id, moving, table.id, seat)
        if class_tables.shows_second_hand(self.school, self.group.id, moving, table, seat):
            self.question = Question(lambda say: say("move-sure"), "move-pupil", move)
        else:
            move()

    def _seats_to_go_to(self, moving: Sitter) -> dict[str, tuple[LiveTable, int]]:
        return {
            f"{table.id}.{seat}": (table, seat)
            for table in class_tables.hers(self.school, self.group.id)
            for seat in range(len(table.seats))
            if seat != table.seat_of(moving.id)
        }

    def _choosing_seat(self, moving: Sitter, say: Translator) -> Screen:
        by_table: dict[str, list[Action]] = {}
        for value, (table, seat) in self._seats_to_go_to(moving).items():
            place = action(self.names(table.seats, say)[seat], Do.SEAT, value)
            by_table.setdefault(table_name(table, say), []).append(place)
        work: list[Block] = []
        for name, places in by_table.items():
            work += [heading(name), buttons(*places)]
        told = prose(say.phrase("move-how", name=self.names([moving], say)[0]), style="plain")
        return Screen("moving", "", [told], work=work, actions=[action(say("cancel"), Do.KEEP)])

    def _seat_rows(self, say: Translator) -> list[StepRow]:
        table, here = self.table, self.school.switchboard.players_at(self.table.id)
        deal, rows = tables.latest_deal(self.db, table.id), []
        for seat, (sitter, name) in enumerate(
            zip(table.seats, self.names(table.seats, say), strict=True)
        ):
            notes = {
                "in-turn": deal and deal.turn == seat,
                "pupil-away": deal and sitter and sitter.id not in here,
                "seat-covered": sitter and sitter.is_covered,
            }
            tools = (
                [action(say("move-pupil"), Do.SWITCH, sitter.id)] if sitter and table.number else []
            )
            if sitter and deal:
                do, label = (
                    (Do.TAKE_SEAT, "seat-give-back")
                    if sitter.is_covered
                    else (Do.COVER, "seat-cover")
                )
                tools.append(action(say(label), do, sitter.id))
            label = " · ".join(
                [name, *(say(key) for key, holds in notes.items() if holds and not table.is_closed)]
            )
            rows.append(StepRow(label=label, problems=[], tools=[] if table.is_closed else tools))
        return rows

    def draw(self, say: Translator) -> Screen:
        table = self.table
        if self.moving:
            return self._choosing_seat(self.moving, say)
        screen = self.sheet.screen(say) if self.sheet else Screen("", "")
        screen.lead.insert(0, heading(table_name(table, say)))
        if self.sheet and self.sheet.entry.taps is not None:
            return screen
        screen.work.append({"type": "steps", "steps": self._seat_rows(say)})
        finished = [
            replay_link(say("replay-deal", deal=deal.number), table, deal, say)
            for deal in tables.deals_at(self.db, table.id)
            if deal.is_over
        ]
        if finished and tournament.is_under_wraps(self.school, table):
            screen.work.append(prose(say("tournament-under-wraps"), style="aside"))
            return screen
        screen.work += [heading(say("replay-finished")), listing(finished)] if finished else []
        return screen
