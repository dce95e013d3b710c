"""Tricks: follow suit, or else trump."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.core.cards import Card, of_suit
from tutor.core.deal import Event, Refusal, Trick
from tutor.core.messages import Message

if TYPE_CHECKING:
    from tutor.games.preferenssi.deal import Preferenssi


def playable(hand: Sequence[Card], led: str, trump: str) -> Sequence[Card]:
    """The suit led, or else trumps, or else anything."""
    return of_suit(hand, led) or of_suit(hand, trump) or hand


def refuse_card(deal: Preferenssi, move: str) -> Refusal | None:
    if refusal := deal.refuse_unheld(move, "preferenssi-15"):
        return refusal
    if not deal.trick:
        return None
    led = deal.trick[0].card.suit
    if move in (allowed := playable(deal.hand, led, deal.trump)):
        return None
    held = tuple(sorted(allowed, key=lambda card: card.height))
    key = "refuse-follow-suit" if held[0].suit == led else "refuse-must-trump"
    return Refusal("preferenssi-15", Message(key, suit=led, cards=held), held)


def power(card: Card, led: str, trump: str) -> tuple[bool, bool, int]:
    """The card with the greatest power wins the trick."""
    return (card.suit == trump, card.suit == led, card.height)


def play_card(deal: Preferenssi, move: str) -> Preferenssi:
    return deal.with_card_played(move, deal.left_of(deal.turn))


def automatic(deal: Preferenssi) -> Preferenssi | None:
    if len(deal.trick) == len(deal.hands):
        trick = Trick(deal.trick, deal.leading_play().seat)
        event = Event("trick", trick.winner, cards=trick.cards)
        return deal.after(event, trick=(), tricks=(*deal.tricks, trick), turn=trick.winner)
    return None if deal.hand else replace(deal, phase="over")
