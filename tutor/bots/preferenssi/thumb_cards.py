"""Preferenssi by rules of thumb: the cards."""

from tutor.core.cards import Card, of_suit, without
from tutor.games.preferenssi import Preferenssi
from tutor.games.preferenssi.play import power
from tutor.games.preferenssi.rules import PACK, SEATS


def move_for(view: Preferenssi) -> str:
    rising = sorted(map(Card, view.legal()), key=lambda c: (c.suit == view.trump, c.height))
    if len(rising) == 1:
        return rising[0]
    avoiding = view.avoids_tricks(view.turn)
    if view.contract and view.contract.is_misere and not avoiding:
        return _against_misere(view, rising)
    if not view.trick:
        return _lead_to_lose(view, rising) if avoiding else _lead(view, rising)
    led, best = view.trick[0].card.suit, view.leading_play()
    higher = [c for c in rising if power(c, led, view.trump) > power(best.card, led, view.trump)]
    last = len(view.trick) == SEATS - 1
    if avoiding:
        if lower := without(rising, *higher):
            return lower[-1]
        return rising[-1] if last else rising[0]
    if best.seat in view.side(view.turn) and (last or is_top(view, best.card)):
        return rising[0]
    if not higher:
        return rising[0]
    if last or higher[0].suit != led:
        return higher[0]
    if tops := [card for card in higher if is_top(view, card)]:
        return tops[0]
    return rising[0]


def still_out(view: Preferenssi, suit: str) -> tuple[Card, ...]:
    """The cards of a suit that the other two may still hold, from low to high."""
    gone = (c for event in view.history if event.kind in ("play", "discard") for c in event.cards)
    return without(of_suit(PACK, suit), *view.hand, *gone)


def is_top(view: Preferenssi, card: Card) -> bool:
    return all(other.height < card.height for other in still_out(view, card.suit))


def twins(view: Preferenssi, card: Card) -> list[Card]:
    """The other cards in hand that are equal to this one, since no live card lies between."""
    live = (*still_out(view, card.suit), *of_suit((each for _, each in view.trick), card.suit))
    return [
        other
        for other in without(of_suit(view.hand, card.suit), card)
        if all((each.height > card.height) == (each.height > other.height) for each in live)
    ]


def _against_misere(view: Preferenssi, rising: list[Card]) -> str:
    """Low cards are the weapons, so they are spent only where the declarer may have to win."""
    if not view.trick:
        return _lead_to_lose(view, rising)
    led, best = view.trick[0].card.suit, view.leading_play()
    lower = [card for card in of_suit(rising, led) if card.height < best.card.height]
    if best.seat == view.declarer:
        return (lower or rising)[-1]
    is_settled = view.declarer in dict(view.trick) or is_top(view, best.card)
    return rising[-1] if is_settled or rising[0].suit != led else (lower or rising[:1])[-1]


def _lead_to_lose(view: Preferenssi, rising: list[Card]) -> str:
    beatable = [card for card in rising if not is_top(view, card)]
    return beatable[0] if beatable else rising[0]


def _lead(view: Preferenssi, rising: list[Card]) -> str:
    trumps = of_suit(rising, view.trump)
    if (
        view.turn == view.declarer
        and trumps
        and len(trumps) >= len(still_out(view, view.trump)) > 0
    ):
        return trumps[-1]
    plain = without(rising, *trumps) or trumps
    if tops := [card for card in plain if is_top(view, card)]:
        return tops[-1]
    longest = max((of_suit(plain, card.suit) for card in plain), key=len)
    return longest[0]
