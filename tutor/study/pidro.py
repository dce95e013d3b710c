"""Following a remembered Pidro deal. The piles after the hands are the trumps that each drew.

Only trumps are played, so after the second deal a known hand is its trumps alone.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from random import Random

from tutor import solver
from tutor.bots.pidro.layouts import Layouts
from tutor.bots.weighing import unseen
from tutor.core.cards import HIDDEN, PACK, Card, Cards, without
from tutor.core.messages import InputError, Message
from tutor.games.pidro import Pidro, PidroRules
from tutor.games.pidro.discard import next_to_discard
from tutor.games.pidro.rules import DEALT, KEPT, SEATS, trumps
from tutor.play.playthrough import Playthrough
from tutor.study.follower import DRAWN, OUT, Follower, Potential, turned_up

_STOCK = len(PACK) - SEATS * DEALT
# A real deal may have more, but a slip in entering it is far likelier.
_MOST_SOLD = 3


def _unseen(deal: Pidro) -> list[Card]:
    return unseen(deal, trumps(PACK, deal.trump))


def _deduced(deal: Pidro) -> Pidro:
    """The last unknown hand has the trumps that are left, and once none are, no hand has any."""
    left = tuple(_unseen(deal))
    room = [hand.count(HIDDEN) for hand in deal.hands if HIDDEN in hand]
    if left and not (len(room) == 1 and len(left) <= room[0]):
        return deal
    return replace(deal, hands=tuple(left if HIDDEN in hand else hand for hand in deal.hands))


def _unfolded(deal: Pidro) -> Pidro:
    """The rules would put an unknown hand out, so each is lent a trump meanwhile."""
    deal = _deduced(deal)
    lent = [turned_up(hand, _unseen(deal)[0]) if HIDDEN in hand else hand for hand in deal.hands]
    return replace(replace(deal, hands=tuple(lent)).unfold()[-1], hands=deal.hands)


class PidroFollower(Follower[Pidro]):
    """What an unknown hand sold is not entered: such trumps stay unseen."""

    limits = (DEALT,) * 2 * SEATS

    def _start(self) -> Pidro:
        analysis, rules = self.analysis, self.analysis.house
        assert isinstance(rules, PidroRules)
        if not analysis.hands[0]:
            raise InputError("study-own-hand-empty")
        self.at_lead: Pidro | None = None
        return Pidro(
            hands=tuple(hand or (HIDDEN,) * DEALT for hand in analysis.hands),
            stock=(HIDDEN,) * _STOCK,
            dealer=analysis.dealer,
            turn=(analysis.dealer + 1) % SEATS,
            rules=rules,
        )

    def lacks_to_weigh(self) -> Message | None:
        is_short = self.deal.phase in ("bid", "suit") and len(self.deal.hand) < DEALT
        return Message("study-needs-all-cards") if is_short else None

    def wanted_piles(self) -> Sequence[int]:
        known = [SEATS + seat for seat in range(SEATS) if self.is_known(seat)]
        return known if self.deal.phase == "draw" else ()

    def offered(self) -> Sequence[str]:
        deal = self.deal
        if deal.phase == "draw":
            return (DRAWN,)
        if deal.phase == "play" and not self.is_known(deal.turn):
            return (*_unseen(deal), OUT)
        return deal.candidates()

    def _after(self, move: str) -> Pidro:
        deal = self.deal
        if deal.phase in ("bid", "suit"):
            return deal.steps(move)[0]
        if move == DRAWN:
            deal = next_to_discard(replace(deal, hands=self._after_the_draw(), stock=()))
        elif move == OUT:
            deal = replace(deal, hands=deal.hands_with(deal.turn, ()))
        else:
            if not self.is_known(deal.turn):
                deal = replace(deal, hands=deal.hands_with(deal.turn, turned_up(deal.hand, move)))
            deal = deal.steps(move)[0]
        if move in (DRAWN, OUT):
            self._require_room_for_trumps(deal)
        if deal.phase == "play" and self.at_lead is None:
            self.at_lead = _deduced(deal)
        return _unfolded(deal)

    def _require_room_for_trumps(self, deal: Pidro) -> None:
        """Every trump is in some hand, unless an unknown one that kept six of them sold it."""
        room, left = sum(hand.count(HIDDEN) for hand in deal.hands), _unseen(deal)
        played = Counter(event.seat for event in deal.history if event.kind == "play")
        may_have_sold = any(
            played[seat] + deal.hands[seat].count(HIDDEN) == KEPT
            for seat, dealt in enumerate(self.analysis.hands)
            if not dealt
        )
        if len(left) > room + (_MOST_SOLD if may_have_sold else 0):
            raise InputError("study-trumps-unplaced", cards=left)

    def _after_the_draw(self) -> tuple[Cards, ...]:
        analysis, hands = self.analysis, []
        for dealt, drawn in zip(analysis.hands, analysis.later, strict=True):
            own = trumps((*dealt, *drawn), self.deal.trump)
            hands.append(own if dealt else (HIDDEN,) * KEPT)
        return tuple(hands)

    def _trumps_of(self, chance: Random) -> list[Cards]:
        """All that each seat has had."""
        deal = self.deal
        [held] = Layouts(deal).sample(chance, 1)
        gone = [event for event in deal.history if event.kind in ("play", "sell")]
        every = [
            (*hand, *(event.cards[0] for event in gone if event.seat == seat))
            for seat, hand in enumerate(held)
        ]
        if sum(map(len, every)) < len(trumps(PACK, deal.trump)) or max(map(len, every)) > DEALT:
            raise InputError("study-trumps-missing")
        return every

    def laid_out(self, chance: Random) -> Playthrough:
        analysis, has_drawn = self.analysis, DRAWN in self.moves
        known = self._trumps_of(chance) if has_drawn else list(analysis.hands)
        rest = without(PACK, *chain(*known))
        pile, hands = chance.sample(rest, len(rest)), []
        for hand in known:
            count = DEALT - len(hand)
            hands.append((*hand, *pile[:count]))
            del pile[:count]
        start = replace(PidroFollower(replace(analysis, moves=())).deal, stock=tuple(pile))
        playthrough = Playthrough(replace(start, hands=tuple(hands)))
        for move in self.moves:
            if move not in (DRAWN, OUT):
                playthrough.make(move)
            while has_drawn and (spare := playthrough.deal.spare_cards()):
                playthrough.make(spare[0])
        return playthrough

    @property
    def has_potential(self) -> bool:
        return self.at_lead is not None and HIDDEN not in chain(*self.at_lead.hands)

    def potential(self) -> Potential:
        deal = self.at_lead
        assert deal is not None
        as_bidder = (replace(deal, bidder=seat, turn=seat).unfold()[-1] for seat in range(SEATS))
        by_seat = [[solver.solve(each).value] for each in as_bidder]
        return Potential([deal.trump], by_seat, Message("study-potential-pidro"))
