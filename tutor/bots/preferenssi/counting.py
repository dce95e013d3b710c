"""Counting a Preferenssi hand's tricks at sight, as the lessons teach.

A holding is one suit's cards as bits, from the 7 up, and a shape is a hand's four holdings.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import takewhile

from tutor.core.cards import SUITS, Card, Cards, of_suit
from tutor.games.preferenssi.rules import PACK

Shape = Sequence[int]
# Each card's suit, by its place in `SUITS`, and its bit there.
PLACE = {card: (SUITS.index(card.suit), 1 << card.height - 7) for card in PACK}
_QUEEN, _KING, _ACE = 32, 64, 128
_SAFE_IN_MISERE = (7, 9, 11, 13)
NO_TRUMP = len(SUITS)


def shape_of(hand: Iterable[Card]) -> list[int]:
    shape = [0] * len(SUITS)
    for card in hand:
        suit, bit = PLACE[card]
        shape[suit] |= bit
    return shape


def strain_of(trump: str) -> int:
    return SUITS.index(trump) if trump else NO_TRUMP


@cache
def _honours(held: int) -> float:
    """Tricks from ace, king and queen, where enough small cards guard them."""
    length = held.bit_count()
    return {
        _ACE | _KING | _QUEEN: 3,
        _ACE | _KING: 2,
        _ACE | _QUEEN: 1.5,
        _ACE: 1,
        _KING | _QUEEN: 1 + 0.5 * (length > 2),
        _KING: 0.5 * (length > 1),
        _QUEEN: 0.25 * (length > 2),
    }.get(held & (_ACE | _KING | _QUEEN), 0)


def _tricks(held: int, long_card: float) -> float:
    return min(held.bit_count(), _honours(held) + long_card * max(0, held.bit_count() - 3))


_AS_SIDE_SUIT = [_tricks(held, 0.5) for held in range(256)]
# Short trumps, or none, let the defenders run their own suits.
_MORE_AS_TRUMPS = [
    _tricks(held, 1) - _AS_SIDE_SUIT[held] - (held.bit_count() < 4) for held in range(256)
]
_WITHOUT_TRUMPS = -2


def tricks_by_strain(shape: Shape) -> list[float]:
    """With each suit as trumps, and then with none."""
    plain = sum([_AS_SIDE_SUIT[held] for held in shape])
    return [*[plain + _MORE_AS_TRUMPS[held] for held in shape], plain + _WITHOUT_TRUMPS]


def likely_tricks(hand: Cards, trump: str) -> float:
    return tricks_by_strain(shape_of(hand))[strain_of(trump)]


def quick_count(hand: Cards, trump: str) -> int:
    """As the lessons count: aces, the kings and queens that follow them, and trumps past three."""
    tops = sum(
        len(list(takewhile(hand.__contains__, (rank + suit for rank in "AKQ")))) for suit in SUITS
    )
    return tops + max(0, len(of_suit(hand, trump)) - 3)


def is_stopped(held: int) -> bool:
    """Whether the others cannot run this suit: it has the ace, or the king and queen."""
    return _honours(held) >= 1


def defence_of(shape: Shape, strain: int) -> float:
    return sum(
        max(_honours(held), held.bit_count() - 2) if suit == strain else min(2, _honours(held))
        for suit, held in enumerate(shape)
    )


def defensive_tricks(hand: Cards, trump: str) -> float:
    return defence_of(shape_of(hand), strain_of(trump))


def risky_in_misere(hand: Cards) -> list[Card]:
    risky: list[Card] = []
    for suit in SUITS:
        rising = sorted(of_suit(hand, suit), key=lambda card: card.height)
        risky += [
            card
            for card, limit in zip(rising, _SAFE_IN_MISERE, strict=False)
            if card.height > limit
        ]
    return risky


@cache
def misere_danger(held: int) -> int:
    """By how many ranks in all the cards of a holding are too high to be safe."""
    heights = [7 + place for place in range(8) if held >> place & 1]
    return sum(max(0, own - safe) for own, safe in zip(heights, _SAFE_IN_MISERE, strict=False))
