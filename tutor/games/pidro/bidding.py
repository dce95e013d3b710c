"""One round of bids, then the trump suit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tutor.core.cards import SUITS
from tutor.core.deal import PASS, Event, Refusal
from tutor.core.messages import Message
from tutor.games.pidro.rules import ALL_POINTS, DOUBLE, LOWEST_BID, PidroRules

if TYPE_CHECKING:
    from tutor.games.pidro.deal import Pidro

_PLAIN_BIDS = tuple(str(bid) for bid in range(LOWEST_BID, ALL_POINTS + 1))


def bids(rules: PidroRules) -> tuple[str, ...]:
    return _PLAIN_BIDS if rules.tournament else (*_PLAIN_BIDS, str(DOUBLE))


def refuse_call(deal: Pidro, move: str) -> Refusal | None:
    is_dealer = deal.turn == deal.dealer
    if move == PASS:
        forced = is_dealer and not deal.bid
        return Refusal("pidro-8", Message("refuse-forced-bid")) if forced else None
    if move not in bids(deal.rules):
        return _refuse_non_bid(move, deal.rules)
    if deal.bid == DOUBLE:
        return Refusal("pidro-7", Message("refuse-over-28"))
    if deal.rules.tournament and int(move) == deal.bid == ALL_POINTS:
        return None if is_dealer else Refusal("pidro-t3", Message("refuse-take-over"))
    if int(move) <= deal.bid:
        return Refusal("pidro-4", Message("refuse-pidro-low-bid", bid=int(move), standing=deal.bid))
    return None


def _refuse_non_bid(move: str, rules: PidroRules) -> Refusal:
    if move == str(DOUBLE):
        return Refusal("pidro-t2", Message("refuse-no-28"))
    if not rules.tournament and move in map(str, range(ALL_POINTS + 1, DOUBLE)):
        return Refusal("pidro-7", Message("refuse-between-14-and-28", bid=int(move)))
    return Refusal("pidro-4", Message("refuse-pidro-not-a-bid"))


def call(deal: Pidro, move: str) -> Pidro:
    bid, bidder = (deal.bid, deal.bidder) if move == PASS else (int(move), deal.turn)
    last = deal.turn == deal.dealer
    return deal.after(
        Event("call", deal.turn, move),
        bid=bid,
        bidder=bidder,
        taken_over=move == str(deal.bid),
        phase="suit" if last else "bid",
        turn=bidder if last else deal.left_of(deal.turn),
    )


def refuse_suit(deal: Pidro, move: str) -> Refusal | None:
    return None if move in SUITS else Refusal("pidro-10", Message("refuse-suit-needed"))


def name_suit(deal: Pidro, move: str) -> Pidro:
    return deal.after(Event("suit", deal.turn, move), trump=move, phase="draw")
