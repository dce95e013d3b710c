"""The second deal, and getting down to six cards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.core.cards import Card, without
from tutor.core.deal import Event, Refusal
from tutor.core.messages import Message
from tutor.games.pidro.rules import KEPT, SEATS, is_trump, other_five, points, trumps

if TYPE_CHECKING:
    from tutor.games.pidro.deal import Pidro


def packets(deal: Pidro, trumps_held: Sequence[int]) -> list[tuple[int, int]]:
    """The second deal: each seat in its turn, and how many cards it gets from the stock."""
    if not deal.rules.tournament:
        return [(seat, len(deal.stock) // SEATS) for seat in deal.clockwise(deal.dealer)]
    order = deal.clockwise(deal.left_of(deal.dealer))
    fills = [(seat, max(0, KEPT - trumps_held[seat])) for seat in order[:-1]]
    return [*fills, (deal.dealer, len(deal.stock))]


def draw(deal: Pidro) -> Pidro:
    if deal.rules.tournament:
        deal = _drop_plain_cards(deal)
    for seat, count in packets(deal, [len(trumps(hand, deal.trump)) for hand in deal.hands]):
        deal = _give(deal, seat, count)
    return next_to_discard(deal)


def _drop_plain_cards(deal: Pidro) -> Pidro:
    for seat in deal.clockwise(deal.left_of(deal.dealer)):
        kept = trumps(deal.hands[seat], deal.trump)
        dropped = Event("drop", seat, cards=without(deal.hands[seat], *kept), secret=True)
        deal = deal.after(dropped, hands=deal.hands_with(seat, kept))
    return deal


def _give(deal: Pidro, seat: int, count: int) -> Pidro:
    packet = deal.stock[:count]
    return deal.after(
        Event("draw", seat, cards=packet, secret=True),
        hands=deal.hands_with(seat, deal.hands[seat] + packet),
        stock=deal.stock[count:],
    )


def next_to_discard(deal: Pidro) -> Pidro:
    for seat in deal.clockwise(deal.left_of(deal.dealer)):
        if len(deal.hands[seat]) > KEPT:
            return replace(deal, phase="discard", turn=seat)
    return replace(deal, phase="play", turn=deal.bidder)


def refuse_discard(deal: Pidro, move: str) -> Refusal | None:
    if refusal := deal.refuse_unheld(move, "pidro-13"):
        return refusal
    card, held = Card(move), trumps(deal.hand, deal.trump)
    if card not in held:
        return None
    if len(held) <= KEPT:
        key = "refuse-keep-other-five" if card == other_five(deal.trump) else "refuse-keep-trumps"
        message = Message(key, card=card, suit=deal.trump)
        return Refusal("pidro-13", message, held)
    if points(card, deal.trump):
        sellable = tuple(each for each in held if not points(each, deal.trump))
        return Refusal(
            "pidro-13", Message("refuse-sell-points", card=card, cards=sellable), sellable
        )
    return None


def discard(deal: Pidro, move: str) -> Pidro:
    card = Card(move)
    sold = is_trump(card, deal.trump)
    event = Event("sell" if sold else "discard", deal.turn, cards=(card,), secret=not sold)
    return next_to_discard(deal.after(event, hands=deal.hands_without(card)))
