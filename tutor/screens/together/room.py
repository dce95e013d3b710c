"""What a link to a table opens. It finds the table anew at every turn, and shows what fits."""

from collections.abc import Mapping

from tutor.core.messages import InputError, Message
from tutor.games import GAMES
from tutor.i18n import Translator
from tutor.school.store import tables, tournaments
from tutor.school.store.tables import LiveDeal, LiveTable
from tutor.school.store.tournaments import Tournament
from tutor.school.together import playing, tournament
from tutor.screens.together.deal_end import DealEnd
from tutor.screens.together.lobby import Lobby
from tutor.screens.together.player import Player, as_seen_from, seat_names
from tutor.screens.together.seat import LiveSeat
from tutor.screens.together.sheet import TableSheet
from tutor.screens.together.standings import clock
from tutor.screens.together.waiting import BetweenRounds, Filling, link_to_table
from tutor.ui.blocks import action, buttons, folded, link, notice, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block
from tutor.ui.screen import Activity, Intent, Screen
from tutor.ui.sharing import copyable
from tutor.ui.task_rules import link_part, rules_in_link

# The link to whichever table the teacher has seated a pupil at.
TEACHERS_TABLE = {"tables": "mine"}


class _NoTable(Activity):
    """The table has closed, or the player has no seat."""

    def screen(self, say: Translator) -> Screen:
        home = link(say("home"), primary=True)
        return Screen("no-table", say("together"), [prose(say("table-none"))], actions=[home])


class TableRoom(Activity):
    """With no `name`, it is the teacher's table for this pupil, wherever she moves them."""

    def __init__(self, player: Player, name: str = "", game: str = "") -> None:
        self.player, self.school, self.name = player, player.school, name
        self.route = {"table": name, "game": game} if name else TEACHERS_TABLE
        self.parent = {"tables": game} if name else {}
        self.table: LiveTable | None = None
        self.seat: LiveSeat | None = None
        self.inner: Activity = _NoTable()
        self.refusal: Message | None = None
        self._follow()

    @classmethod
    def sitting_down(cls, player: Player, asked: Mapping[str, str]) -> "TableRoom | Lobby":
        """A table that is there already keeps its own game and rules.

        One who gets no seat is shown the other tables.
        """
        db, name, group = player.school.db, " ".join(asked["table"].split()), player.group()
        if existing := tables.named(db, player.class_id, name):
            house = existing.house
        elif (game := asked.get("game", "")) in GAMES and name:
            house = player.progress.rules_of(game)
            in_link = rules_in_link(house, asked)
            is_free = not (group and game in group.chosen_rules)
            house = in_link if is_free and link_part(in_link) else house
        else:
            raise InputError("link-unknown")
        try:
            playing.sit_down(player.school, player.class_id, name, house, player.sitter)
        except InputError as error:
            return Lobby(player, house.game, error.message)
        return cls(player, name, house.game)

    def _find(self) -> LiveTable | None:
        own = tables.of_player(self.school.db, self.player.class_id, self.player.sitter.id)
        return next((table for table in own if table.name == self.name), None)

    def _tournament(self) -> Tournament | None:
        """The one that is running, or the one that was until a moment ago."""
        class_id = self.player.class_id
        latest = tournaments.of_class(self.school.db, class_id)[:1] if class_id else []
        others_since = any(each.number for each in tables.open_in(self.school.db, class_id))
        return next((each for each in latest if not (each.is_over and others_since)), None)

    def _follow(self) -> None:
        table = self.table = self._find()
        self.player.listener.table = table.id if table else None
        if isinstance(self.inner, DealEnd) and self._lingers_on_last_game(table):
            self.inner.table_has_gone_on = table is not None
            return
        deal = tables.latest_deal(self.school.db, table.id) if table else None
        if table and deal:
            self._follow_deal(table, deal)
            return
        self.seat = None
        if table is None:
            self._show_standings()
        elif not table.tournament:
            self.inner = Filling(self.player, table)
        elif isinstance(self.inner, TableSheet) and self.inner.table.id == table.id:
            self.inner.table = table
        else:
            self.inner = TableSheet(self.school, table)

    def _lingers_on_last_game(self, table: LiveTable | None) -> bool:
        """One who is still scoring or reading a result is not pulled into the next game."""
        if self.seat is None or (table and self.seat.live_table.id == table.id):
            return False
        shown = tables.deal_numbered(self.school.db, self.seat.live_deal.id)
        return bool(shown and shown.is_last and self.player.sitter.id not in shown.ready)

    def _show_standings(self) -> None:
        shown = None if self.name else self._tournament()
        if shown is None:
            self.inner = _NoTable()
        elif not (isinstance(self.inner, BetweenRounds) and self.inner.tournament.id == shown.id):
            self.inner = BetweenRounds(self.player, shown)

    def _follow_deal(self, table: LiveTable, latest: LiveDeal) -> None:
        me, seat, deal = self.player.sitter.id, self.seat, latest
        place = table.seat_of(me)
        assert place is not None
        if seat and (seat.live_table.id, seat.seat) == (table.id, place):
            own = (
                latest
                if seat.live_deal.id == latest.id
                else tables.deal_numbered(self.school.db, seat.live_deal.id)
            )
            deal = own if own and me not in own.ready else latest
        if seat is None or (seat.live_deal.id, seat.seat) != (deal.id, place):
            seat = self.inner = self.seat = LiveSeat(self.player, table, deal, place)
        seat.follow(table, deal)
        if not deal.is_over:
            return
        if table.tournament and deal.is_last and me in deal.ready:
            self._show_standings()
            return
        if not isinstance(self.inner, DealEnd):
            self.inner = DealEnd(seat)
        self.inner.table_has_gone_on = deal.id != latest.id

    def _deal_if_all_are_ready(self) -> None:
        end = self.inner
        if isinstance(end, DealEnd) and end.is_ready and not end.waited_for():
            playing.deal_next(self.school, end.seat.live_table, end.seat.live_deal)

    @property
    def play_state(self) -> str:
        return self.seat.play_state if self.seat else ""

    def changed(self) -> bool:
        """A heartbeat also moves on what waits only for time to pass, or for somebody to leave."""
        if (
            not self.name
            and (group := self.player.group())
            and not isinstance(self.inner, LiveSeat)
        ):
            tournament.move_on_if_due(self.school, group)
        self._deal_if_all_are_ready()
        return self.inner.changed()

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        self.inner.keep_typed(fields)

    def act(self, intent: Intent) -> None:
        """A tap is for what the page showed. The class file refuses a move that is out of date."""
        self.refusal = None
        if intent.do == Do.LEAVE and self.table and self.name:
            playing.leave(self.school, self.table.id, self.player.sitter.id)
            self.onward = self.parent
            return
        try:
            self.inner.act(intent)
            self._follow()
            self._deal_if_all_are_ready()
        except InputError as error:
            self.refusal = error.message

    def screen(self, say: Translator) -> Screen:
        self._follow()
        table, seat = self.table, self.seat
        screen = self.inner.screen(as_seen_from(seat.seat, seat.live_table, say) if seat else say)
        if table is None and seat and isinstance(self.inner, DealEnd):
            screen.title = self._title(seat.live_table, say)
        elif table and not isinstance(self.inner, BetweenRounds):
            screen.title = self._title(table, say)
            if isinstance(self.inner, TableSheet) and self.inner.entry.taps is None:
                screen.lead = self._where_to_sit(table, say)
            elif not screen.then:
                screen.work += self._table_menu(table, say)
        if self.refusal:
            screen.feedback = notice("refused", "", say(self.refusal))
        return screen

    def _title(self, table: LiveTable, say: Translator) -> str:
        name = (
            say("table-number", number=table.number)
            if table.number
            else say(GAMES[table.game].title)
        )
        return say("deal-title", game=name, deal=self.seat.live_deal.number) if self.seat else name

    def _where_to_sit(self, table: LiveTable, say: Translator) -> list[Block]:
        told = say("table-real-seats", number=table.number, names=seat_names(table.seats, say))
        running = tournaments.numbered(self.school.db, table.tournament)
        return [
            prose(told, style="rule"),
            *([prose(clock(running, say), style="aside")] if running else []),
        ]

    def _table_menu(self, table: LiveTable, say: Translator) -> list[Block]:
        leave = action(say("table-leave"), Do.LEAVE)
        if isinstance(self.inner, Filling):
            return [buttons(leave)]
        choices = [leave] if self.name else []
        if isinstance(self.inner, LiveSeat) and not playing.is_bots(table, self.inner.seat):
            choices.insert(0, action(say("table-bot-for-me"), Do.BOTS))
        blocks: list[Block] = [buttons(*choices)] if choices else []
        if self.name and None in table.seats:
            blocks.append(copyable(link_to_table(self.player, table), say("table-link"), say))
        return [folded(say("table-menu"), *blocks)] if blocks else []
