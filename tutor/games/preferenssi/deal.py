"""A Preferenssi position. Each phase's rules are in a file of their own."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import ClassVar

from tutor.core.cards import Cards, hide
from tutor.core.deal import PASS, Deal, Play, Refusal, ScoreLine
from tutor.core.messages import Message
from tutor.games.preferenssi import auction, declaring, play
from tutor.games.preferenssi.contracts import LADDER, Contract
from tutor.games.preferenssi.rules import SEATS, PreferenssiRules, defenders_of
from tutor.games.preferenssi.scoring import Outcome

_PHASES = {
    "bid": (auction.refuse_call, auction.call),
    "discard": (declaring.refuse_discard, declaring.discard),
    "contract": (declaring.refuse_contract, declaring.name_contract),
    "whist": (declaring.refuse_whist, declaring.whist),
    "play": (play.refuse_card, play.play_card),
}


@dataclass(frozen=True, kw_only=True)
class Preferenssi(Deal):
    """During the auction `declarer` holds the standing `bid`. An all-pass has neither."""

    game: ClassVar[str] = "preferenssi"

    house: PreferenssiRules = field(default_factory=PreferenssiRules)
    talon: Cards = ()
    bid: Contract | None = None
    declarer: int | None = None
    contract: Contract | None = None
    whisters: tuple[int, ...] = ()

    @property
    def forehand(self) -> int:
        return self.left_of(self.dealer)

    @property
    def trump(self) -> str:
        return self.contract.trump if self.contract else ""

    @property
    def won(self) -> tuple[int, ...]:
        return tuple(sum(trick.winner == seat for trick in self.tricks) for seat in range(SEATS))

    def candidates(self) -> tuple[str, ...]:
        match self.phase:
            case "bid":
                return auction.CALLS
            case "contract":
                return LADDER
            case "whist":
                return (declaring.WHIST, PASS)
            case "discard" | "play":
                return self.hand
        return ()

    def refusal(self, move: str) -> Refusal | None:
        if self.over:
            rule = "preferenssi-1" if self.tricks else "preferenssi-12"
            return Refusal(rule, Message("refuse-deal-over"))
        return _PHASES[self.phase][0](self, move)

    def side(self, seat: int) -> tuple[int, ...]:
        if self.declarer is None or self.declarer == seat:
            return (seat,)
        return defenders_of(self.declarer)

    def avoids_tricks(self, seat: int) -> bool:
        return self.contract is None or (self.contract.is_misere and seat == self.declarer)

    def leading_play(self) -> Play:
        led = self.trick[0].card.suit
        return max(self.trick, key=lambda each: play.power(each.card, led, self.trump))

    def outcome(self) -> Outcome:
        tricks = self.won if self.tricks else None
        return Outcome(self.declarer, self.contract, self.whisters, tricks, self.house)

    def lines(self) -> tuple[ScoreLine, ...]:
        return self.outcome().lines()

    def _masked(self, seat: int) -> Preferenssi:
        return replace(super()._masked(seat), talon=hide(self.talon))

    def _make(self, move: str) -> Preferenssi:
        return _PHASES[self.phase][1](self, move)

    def _automatic(self) -> Preferenssi | None:
        if self.phase == "draw":
            return declaring.take_talon(self)
        return play.automatic(self) if self.phase == "play" else None

    def _is_open(self, seat: int) -> bool:
        if not (self.contract and self.contract.is_misere) or seat == self.declarer:
            return False
        return self.declarer != self.forehand or bool(self.trick or self.tricks)
