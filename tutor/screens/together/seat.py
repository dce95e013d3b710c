"""One player's seat in one deal at a live table."""

import time
from dataclasses import replace

from tutor import bots
from tutor.coach.advice import Advice, advise
from tutor.core.deal import Deal, SeatView
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator
from tutor.play.playthrough import Playthrough
from tutor.play.table import SOLO_PLAYER, Bot, Person, Table
from tutor.school.store import tables
from tutor.school.store.tables import LiveDeal, LiveTable, Sitter
from tutor.school.together import dealing, playing
from tutor.screens.play.at_table import AtTable
from tutor.screens.together.picture import SeatPicture
from tutor.screens.together.player import Player, seat_names
from tutor.ui.blocks import action, folded, notice, prose
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_note
from tutor.ui.narration import guidance
from tutor.ui.presenters import presenter_for
from tutor.ui.scene import Block
from tutor.ui.screen import Intent, Screen
from tutor.ui.tricks import tricks_block

# A page that has been asleep shows only the last of what it missed.
_MOST_POSITIONS_SHOWN = 40


class LiveSeat(AtTable):
    """It plays on a copy of the deal, which `follow` keeps in step with the class file.

    Whichever page first asks for a bot's move makes it, so bots play only while somebody watches.
    """

    def __init__(self, player: Player, table: LiveTable, deal: LiveDeal, seat: int) -> None:
        playthrough = Playthrough(dealing.start_of(deal.record), deal.moves)
        super().__init__(Table(playthrough, [SOLO_PLAYER] * len(table.seats)))
        self.player, self.school, self.seat = player, player.school, seat
        earlier = tables.deals_at(self.school.db, table.id)[: deal.number - 1]
        self.book_before = dealing.scorebook(table.house, [] if table.tournament else earlier)
        self.ledger = presenter_for(table.game).ledger(self.book_before)
        self.advised: tuple[int, Advice] | None = None
        self.was_stalled_by: Sitter | None = None
        self.has_tapped_early = False
        self.follow(table, deal)

    def follow(self, table: LiveTable, deal: LiveDeal) -> None:
        self.live_table, self.live_deal = table, deal
        for place in range(len(self.playthrough.moves), len(deal.moves)):
            # A bot's card comes after a pause, as a person's would.
            if not (self.passed or deal.made_by[place]):
                self.passed = [self.deal]
            self.passed += self.playthrough.make(deal.moves[place])
            self.refused = self.hinted = None
            self.has_tapped_early = False
        self.passed = self.passed[-_MOST_POSITIONS_SHOWN:]
        self.table.players = [self._who_plays(seat) for seat in range(len(table.seats))]

    def _who_plays(self, seat: int) -> Person | Bot:
        if playing.is_bots(self.live_table, seat):
            return Bot(self._bots_move)
        return SOLO_PLAYER if seat == self.seat else Person(str(seat))

    def _bots_move(self, view: SeatView[Deal]) -> str:
        return bots.choose(view, self.live_table.level, self.live_deal.id, self.book_before)

    @property
    def gives_hints(self) -> bool:
        group = self.player.group()
        return not self.live_table.tournament and (group is None or bool(group.gives_hints))

    def advice(self) -> Advice:
        place = len(self.playthrough.moves)
        if not self.advised or self.advised[0] != place:
            self.advised = place, advise(self.deal, book=self.book_before)
        return self.advised[1]

    def own_moves(self) -> list[int]:
        """None can be taken back."""
        return []

    def _submit(self, move: str, player: str) -> bool:
        before, position = len(self.playthrough.moves), self.deal
        steps = self.playthrough.make(move)
        if not playing.store_move(self.school.db, self.live_deal.id, self.playthrough, player):
            self.playthrough.back_to(before)
            return False
        self.passed = [*(self.passed or ([] if player else [position])), *steps]
        self.school.switchboard.wake_table(self.live_table.id, but=self.player.listener)
        return True

    def move(self, move: str) -> None:
        self._submit(move, self.player.sitter.id)

    def _let_bots_move(self) -> None:
        """One choice, and the moves around it that take no thought."""
        with self.school.turn_of(f"table {self.live_table.id}"):
            stored = tables.deal_numbered(self.school.db, self.live_deal.id)
            if stored is None or list(stored.moves) != self.playthrough.moves:
                return
            while isinstance(bot := self.table.in_turn, Bot):
                is_choice = self.deal.phase != "discard" and len(self.deal.legal()) > 1
                if not self._submit(bot.choose(self.table.view(self.deal.turn)), "") or is_choice:
                    return

    def act(self, intent: Intent) -> None:
        table_id, stalled = self.live_table.id, self._stalled_by()
        self.has_tapped_early = intent.do in (Do.TAP, Do.MOVE) and self._waits_for_a_person
        if intent.do == Do.COVER and stalled and intent.value == str(self.deal.turn):
            playing.cover(self.school, table_id, stalled.id, is_covered=True)
        elif intent.do in (Do.TAKE_SEAT, Do.BOTS):
            playing.cover(
                self.school, table_id, self.player.sitter.id, is_covered=intent.do == Do.BOTS
            )
        elif intent.do == Do.DISCARD_PLAIN:
            while (card := self.plain_discard()) and self._submit(card, self.player.sitter.id):
                continue
        elif intent.do in (Do.CELL, Do.UNFOLD):
            self.ledger.act(intent)
        elif intent.do in (Do.MOVE, Do.THINK) or (intent.do == Do.HINT and self.gives_hints):
            super().act(intent)

    @property
    def _waits_for_a_person(self) -> bool:
        return not (self.deal.over or self.to_move or self.waiting)

    def _stalled_by(self) -> Sitter | None:
        group, moved_at = self.player.group(), self.live_deal.moved_at
        idle = group.seconds_since(moved_at) if group else time.time() - moved_at
        sitter = playing.stalled_by(self.school, self.live_table, self.live_deal, idle)
        return None if self.live_deal.turn == self.seat else sitter

    def changed(self) -> bool:
        return self._stalled_by() != self.was_stalled_by

    def names(self, say: Translator) -> list[str]:
        return presenter_for(self.live_table.game).scorer_names(say, self.seat)

    def book(self, say: Translator) -> Scorebook:
        """The game so far, with this deal if it is over."""
        deals = self.book_before.deals + ((self.deal.outcome(),) if self.deal.over else ())
        return replace(self.book_before, names=tuple(self.names(say)), deals=deals)

    def _picture(self, say: Translator) -> SeatPicture:
        before_each_move = zip(self.playthrough.positions, self.live_deal.made_by, strict=False)
        by_stand_in = frozenset(
            len(position.history)
            for position, player in before_each_move
            if position.turn == self.seat and not player
        )
        return SeatPicture(
            say,
            self.seat,
            "move" if self.to_move else "",
            self.marks(),
            guided=True,
            show_points=True,
            by_stand_in=by_stand_in,
        )

    def screen(self, say: Translator) -> Screen:
        picture, passed, self.passed = self._picture(say), self.passed, []
        screen = self.table_screen(f"live-{self.live_deal.id}/{self.seat}", "", say)
        screen.frames = picture.frames(passed)
        screen.stage = [
            replace(picture, hears_early_taps=self._waits_for_a_person).picture(self.deal)
        ]
        if self.deal.over:
            return screen
        if not self.gives_hints:
            screen.actions = [each for each in screen.actions if each["do"] != Do.HINT]
        if self.plain_discard():
            screen.actions.append(action(say("discard-plain"), Do.DISCARD_PLAIN, primary=True))
        in_turn = seat_names(self.live_table.seats, say)[self.deal.turn]
        told = guidance(self.deal.view(self.seat).position) if self.to_move else None
        screen.lead = [
            prose(say(told) if told else say("table-turn-of", name=in_turn), style="task steady")
        ]
        self.was_stalled_by = self._stalled_by()
        if self.has_tapped_early and self._waits_for_a_person:
            screen.feedback = notice("note", "", say("table-not-your-turn", name=in_turn))
        if playing.is_bots(self.live_table, self.seat):
            screen.feedback = notice("note", "", say("table-bot-has-yours"))
            if self.live_table.tournament:
                screen.feedback["texts"] = [*screen.feedback["texts"], say("tournament-bot-costs")]
            screen.actions = [action(say("table-take-back"), Do.TAKE_SEAT, primary=True)]
        elif self.was_stalled_by:
            screen.actions = [
                action(say("table-cover", name=in_turn), Do.COVER, str(self.deal.turn))
            ]
        screen.work += self._extras(say)
        return screen

    def _extras(self, say: Translator) -> list[Block]:
        table, blocks = self.live_table, house_note(self.live_table.house, say)
        names = seat_names(table.seats, say)
        covered = [
            names[n]
            for n, each in enumerate(table.seats)
            if each and each.is_covered and n != self.seat
        ]
        if covered:
            blocks.append(prose(say("table-bot-plays-for", names=covered), style="aside"))
        if self.deal.tricks:
            blocks.append(
                folded(say("last-trick"), tricks_block(self.deal, say, last=1, viewer=self.seat))
            )
        if not table.tournament:
            self.ledger.book = self.book(say)
            blocks.append(folded(say("show-sheet"), *self.ledger.stage(say)))
        return blocks
