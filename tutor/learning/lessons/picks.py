"""Questions answered by tapping cards. The engine gives the key and a sentence for each card."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.core.cards import Card, Cards
from tutor.core.deal import Deal
from tutor.core.messages import Message, Text
from tutor.games import GAMES


class Finding(NamedTuple):
    """Whether one card or option belongs to the answer, and why."""

    belongs: bool
    reason: Text | None


def _trump(deal: Deal, card: Card) -> Finding:
    belongs = deal.is_trump(card)
    key = "not-trump" if not belongs else "trump" if card.suit == deal.trump else "other-five"
    return Finding(belongs, Message(f"pick-{key}", card=card, suit=deal.trump))


def _point_card(deal: Deal, card: Card) -> Finding:
    if not deal.is_trump(card):
        return Finding(False, Message("pick-plain-no-points", card=card))
    worth = deal.card_points(card)
    return Finding(
        bool(worth), Message("pick-points" if worth else "pick-no-points", card=card, count=worth)
    )


def _legal(deal: Deal, card: Card) -> Finding:
    refusal = deal.refusal(card)
    return Finding(not refusal, refusal.message if refusal else Message("pick-legal", card=card))


def _winner(deal: Deal, card: Card) -> Finding:
    if card == deal.leading_play().card:
        return Finding(True, Message("pick-wins", card=card))
    return Finding(False, deal.why_beaten(card))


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
    return GAMES[deal.game].has_point_cards and bool(deal.trump)


def offered(question: str, deal: Deal) -> Cards:
    return tuple(play.card for play in deal.trick) if question == "winner" else deal.hands[0]
