"""Questions answered by tapping cards. The engine gives the key and a sentence for each card."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.core.cards import Card, Cards
from tutor.core.deal import Deal
from tutor.core.messages import Message, Text
from tutor.games.pidro import Pidro
from tutor.games.pidro.rules import is_trump, other_five, points
from tutor.games.preferenssi import Preferenssi


class Finding(NamedTuple):
    belongs: bool
    reason: Text | None


def _trump(deal: Deal, card: Card) -> Finding:
    assert isinstance(deal, Pidro)
    belongs = is_trump(card, deal.trump)
    key = "other-five" if card == other_five(deal.trump) else "trump" if belongs else "not-trump"
    return Finding(belongs, Message(f"pick-{key}", card=card, suit=deal.trump))


def _point_card(deal: Deal, card: Card) -> Finding:
    assert isinstance(deal, Pidro)
    if not is_trump(card, deal.trump):
        return Finding(False, Message("pick-plain-no-points", card=card))
    worth = points(card, deal.trump)
    return Finding(
        bool(worth), Message("pick-points" if worth else "pick-no-points", card=card, count=worth)
    )


def _legal(deal: Deal, card: Card) -> Finding:
    refusal = deal.refusal(card)
    return Finding(not refusal, refusal.message if refusal else Message("pick-legal", card=card))


def _winner(deal: Deal, card: Card) -> Finding:
    assert isinstance(deal, Pidro | Preferenssi)
    best = deal.leading_play().card
    if card == best:
        key = "wins"
    elif card.suit == best.suit:
        key = "lower"
    elif isinstance(deal, Pidro):
        key = "under-five" if card.rank == best.rank else "lower"
    else:
        key = "trumped" if card.suit == deal.trick[0].card.suit else "off-suit"
    return Finding(card == best, Message(f"pick-{key}", card=card))


PICKS: dict[str, Callable[[Deal, Card], Finding]] = {
    "trumps": _trump,
    "point-cards": _point_card,
    "legal": _legal,
    "winner": _winner,
}


def fits(question: str, deal: Deal) -> bool:
    if question == "winner":
        return bool(deal.trick)
    if question == "legal":
        return deal.turn == 0 and deal.phase in ("play", "discard")
    return isinstance(deal, Pidro) and bool(deal.trump)


def offered(question: str, deal: Deal) -> Cards:
    return tuple(play.card for play in deal.trick) if question == "winner" else deal.hands[0]
