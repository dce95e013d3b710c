"""Tricks: only trumps are played, and a player without any goes out."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.core.cards import Card
from tutor.core.deal import Event, Refusal, Trick
from tutor.core.messages import Message
from tutor.games.pidro.rules import is_trump, trumps

if TYPE_CHECKING:
    from tutor.games.pidro.deal import Pidro


def refuse_card(deal: Pidro, move: str) -> Refusal | None:
    if refusal := deal.refuse_unheld(move, "pidro-15"):
        return refusal
    if is_trump(Card(move), deal.trump):
        return None
    held = trumps(deal.hand, deal.trump)
    message = Message("refuse-not-trump", card=move, suit=deal.trump, cards=held)
    return Refusal("pidro-15", message, held)


def play_card(deal: Pidro, move: str) -> Pidro:
    return deal.with_card_played(move, _next_still_in(deal))


def automatic(deal: Pidro) -> Pidro | None:
    if deal.turn in dict(deal.trick):
        return _collect(deal)
    if not deal.trick and not any(trumps(hand, deal.trump) for hand in deal.hands):
        return replace(deal, phase="over")
    if not trumps(deal.hand, deal.trump):
        event = Event("out", deal.turn, cards=deal.hand)
        return deal.after(event, out=deal.out | {deal.turn}, turn=_next_still_in(deal))
    return None


def _next_still_in(deal: Pidro) -> int:
    return next(seat for seat in deal.clockwise(deal.left_of(deal.turn)) if seat not in deal.out)


def _collect(deal: Pidro) -> Pidro:
    trick = Trick(deal.trick, deal.leading_play().seat)
    return deal.after(
        Event("trick", trick.winner, cards=trick.cards),
        trick=(),
        tricks=(*deal.tricks, trick),
        turn=trick.winner,
    )
