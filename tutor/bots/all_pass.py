"""An all-pass is three players each for themselves, so it is played out rather than solved."""

from random import Random
from statistics import fmean

from tutor.bots.advice import Advice, weighed
from tutor.bots.layouts import preferenssi_layouts
from tutor.core.cards import Card, Cards
from tutor.games.preferenssi import Preferenssi
from tutor.games.preferenssi.play import playable
from tutor.games.preferenssi.rules import PACK, SEATS

LAYOUTS = 30
_HEIGHT = {card: card.height for card in PACK}


def _sensible(hand: list[Card], trick: list[Card], hands: list[list[Card]]) -> Card:
    """Hands are sorted from low to high."""
    if not trick:
        outside = [card for other in hands if other is not hand for card in other]
        beatable = (
            card
            for card in hand
            if any(o[-1] == card[-1] and _HEIGHT[o] > _HEIGHT[card] for o in outside)
        )
        return next(beatable, hand[0])
    led = trick[0].suit
    allowed = playable(hand, led, "")
    top = max(_HEIGHT[card] for card in trick if card[-1] == led)
    ducks = [card for card in allowed if card[-1] != led or _HEIGHT[card] < top]
    return ducks[-1] if ducks else allowed[-1 if len(trick) == SEATS - 1 else 0]


def _tricks_after(view: Preferenssi, layout: list[Cards], card: Card) -> int:
    hands = [sorted(hand, key=_HEIGHT.__getitem__) for hand in layout]
    trick, seat, taken = [each for _, each in view.trick], view.turn, view.won[view.turn]
    while True:
        hands[seat].remove(card)
        trick.append(card)
        seat = (seat + 1) % SEATS
        if len(trick) == SEATS:
            winner = max(
                (each for each in trick if each[-1] == trick[0][-1]), key=_HEIGHT.__getitem__
            )
            seat, trick = (seat + trick.index(winner)) % SEATS, []
            taken += seat == view.turn
            if not hands[seat]:
                return taken
        card = _sensible(hands[seat], trick, hands)


def advise(view: Preferenssi, chance: Random, gentle: Advice) -> Advice:
    layouts = [hands for hands, _ in preferenssi_layouts(view, chance, LAYOUTS)]
    expected = {
        card: fmean(_tricks_after(view, hands, Card(card)) for hands in layouts)
        for card in view.legal()
    }
    return weighed(
        gentle, {card: -tricks for card, tricks in expected.items()}, expected, "avoided"
    )
