"""A Pidro position. Each phase's rules are in a file of their own."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import ClassVar

from tutor.core.cards import SUITS, Card, Cards, hide
from tutor.core.deal import PASS, Deal, Play, Refusal, ScoreLine
from tutor.core.messages import Message
from tutor.games.pidro import bidding, discard, play
from tutor.games.pidro.rules import PidroRules, is_trump, pair_of, points, strength
from tutor.games.pidro.scoring import Outcome, point_lines, points_taken

_PHASES = {
    "bid": (bidding.refuse_call, bidding.call),
    "suit": (bidding.refuse_suit, bidding.name_suit),
    "discard": (discard.refuse_discard, discard.discard),
    "play": (play.refuse_card, play.play_card),
}


@dataclass(frozen=True, kw_only=True)
class Pidro(Deal):
    """A position in a deal of Pidro.

    `bidder` means nothing while `bid` is 0, and `trump` is empty until it is named.
    """

    game: ClassVar[str] = "pidro"

    rules: PidroRules = field(default_factory=PidroRules)
    totals: tuple[int, ...] = (0, 0)
    stock: Cards = ()
    bid: int = 0
    bidder: int = 0
    taken_over: bool = False
    trump: str = ""
    out: frozenset[int] = frozenset()

    def candidates(self) -> tuple[str, ...]:
        match self.phase:
            case "bid":
                return (PASS, *bidding.bids(self.rules))
            case "suit":
                return SUITS
            case "discard" | "play":
                return self.hand
        return ()

    def refusal(self, move: str) -> Refusal | None:
        if self.over:
            return Refusal("pidro-18", Message("refuse-deal-over"))
        return _PHASES[self.phase][0](self, move)

    def side(self, seat: int) -> tuple[int, ...]:
        return (pair_of(seat), pair_of(seat) + 2)

    def leading_play(self) -> Play:
        return max(self.trick, key=lambda each: strength(each.card, self.trump))

    def is_trump(self, card: Card) -> bool:
        return bool(self.trump) and is_trump(card, self.trump)

    def card_points(self, card: Card) -> int:
        return points(card, self.trump) if self.trump else 0

    def scorer(self, seat: int) -> int:
        return pair_of(seat)

    def spare_cards(self) -> Cards:
        if self.phase != "discard":
            return ()
        return tuple(card for card in self.hand if not self.is_trump(card))

    def why_beaten(self, card: Card) -> Message:
        other_five = card.rank == self.leading_play().card.rank
        return Message("pick-under-five" if other_five else "pick-lower", card=card)

    @property
    def points(self) -> tuple[int, ...]:
        return points_taken(self.tricks, self.trump)

    def outcome(self) -> Outcome:
        bidders = pair_of(self.bidder)
        return Outcome(bidders, self.bid, self.points, self.totals, self.taken_over, self.rules)

    def lines(self) -> tuple[ScoreLine, ...]:
        return point_lines(self.tricks, self.trump) + self.outcome().lines()

    def _masked(self, seat: int) -> Pidro:
        return replace(super()._masked(seat), stock=hide(self.stock))

    def _make(self, move: str) -> Pidro:
        return _PHASES[self.phase][1](self, move)

    def _automatic(self) -> Pidro | None:
        if self.phase == "draw":
            return discard.draw(self)
        return play.automatic(self) if self.phase == "play" else None

    def _is_open(self, seat: int) -> bool:
        return seat in self.out
