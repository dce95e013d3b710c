"""Preferenssi by rules of thumb: the cards."""

from tutor.bots.advice import Advice, because
from tutor.core.cards import Card, of_suit, without
from tutor.games.preferenssi import Preferenssi
from tutor.games.preferenssi.play import power
from tutor.games.preferenssi.rules import PACK, SEATS


def advise(view: Preferenssi) -> Advice:
    rising = sorted(map(Card, view.legal()), key=lambda c: (c.suit == view.trump, c.height))
    if len(rising) == 1:
        return because(rising[0], "only-card")
    avoiding = view.contract is None or view.contract.is_misere
    if not view.trick:
        return _lead_to_lose(view, rising) if avoiding else _lead(view, rising)
    led, best = view.trick[0].card.suit, view.leading_play()
    higher = [c for c in rising if power(c, led, view.trump) > power(best.card, led, view.trump)]
    last = len(view.trick) == SEATS - 1
    if avoiding:
        if lower := without(rising, *higher):
            return because(lower[-1], "duck")
        return because(rising[-1], "take-high") if last else because(rising[0], "hope-low")
    if best.seat in view.side(view.turn) and (last or _is_top(view, best.card)):
        return because(rising[0], "partner-leads")
    if not higher:
        return because(rising[0], "cannot-win")
    if last or higher[0].suit != led:
        return because(higher[0], "win-cheaply")
    if tops := [card for card in higher if _is_top(view, card)]:
        return because(tops[0], "top-of-suit")
    return because(rising[0], "wait")


def _unseen(view: Preferenssi, suit: str) -> tuple[Card, ...]:
    gone = (c for event in view.history if event.kind in ("play", "discard") for c in event.cards)
    return without(of_suit(PACK, suit), *view.hand, *gone)


def _is_top(view: Preferenssi, card: Card) -> bool:
    return all(other.height < card.height for other in _unseen(view, card.suit))


def _lead_to_lose(view: Preferenssi, rising: list[Card]) -> Advice:
    beatable = [card for card in rising if not _is_top(view, card)]
    return because(beatable[0], "lead-low") if beatable else because(rising[0], "all-tops")


def _lead(view: Preferenssi, rising: list[Card]) -> Advice:
    trumps = of_suit(rising, view.trump)
    if view.turn == view.declarer and trumps and len(trumps) >= len(_unseen(view, view.trump)) > 0:
        return because(trumps[-1], "draw-trumps")
    plain = without(rising, *trumps) or trumps
    if tops := [card for card in plain if _is_top(view, card)]:
        return because(tops[-1], "top-of-suit")
    longest = max((of_suit(plain, card.suit) for card in plain), key=len)
    return because(longest[0], "long-suit")
