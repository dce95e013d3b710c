"""Cards and their notation."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import Self

from tutor.core.display import Drawn
from tutor.core.messages import InputError, excerpt

SUITS = ("S", "C", "D", "H")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_HEIGHTS = {rank: height for height, rank in enumerate(RANKS, 2)}
SYMBOLS = {"S": "♠", "C": "♣", "D": "♦", "H": "♥"}
SAME_COLOUR = {"S": "C", "C": "S", "D": "H", "H": "D"}

# Phones add a variation selector after a suit symbol.
_LETTERS = str.maketrans("♠♣♦♥♤♧♢♡", "SCDHSCDH", "\ufe0e\ufe0f")


class Card(str, Drawn):
    """A card is its own notation: `Card("10H") == "10H"`."""

    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        code = normalise(text)
        if code[:-1] not in RANKS or code[-1] not in SUITS:
            raise InputError("bad-card", value=excerpt(text))
        return super().__new__(cls, code)

    def __reduce__(self) -> tuple[object, ...]:
        """For `pickle`, past the check that would refuse a hidden card."""
        return _unchecked, (str(self),)

    @property
    def suit(self) -> str:
        return self[-1]

    @property
    def rank(self) -> str:
        return self[:-1]

    @property
    def height(self) -> int:
        """2 to 14, ace high."""
        return _HEIGHTS[self[:-1]]


def _unchecked(code: str) -> Card:
    return str.__new__(Card, code)


Cards = tuple[Card, ...]


class Fan(tuple[Card, ...], Drawn):
    """Cards that draw themselves in a notebook."""

    __slots__ = ()


def normalise(text: str) -> str:
    """Upper case, with letters for suit symbols and 10 for T."""
    return re.sub(r"^T(?=[SCDH]$)", "10", text.strip().translate(_LETTERS).upper())


def tokens(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def cards(text: str) -> Cards:
    """Read cards such as `"AS 10h 7♦"`."""
    return Fan(Card(token) for token in tokens(text))


def of_suit(hand: Iterable[Card], suit: str | None) -> Cards:
    return tuple(card for card in hand if card[-1] == suit)


def without(hand: Iterable[Card], *gone: str) -> Cards:
    return tuple(card for card in hand if card not in gone)


def require_distinct(dealt: Iterable[Card]) -> None:
    for card, count in Counter(dealt).items():
        if count > 1:
            raise InputError("card-twice", card=card)


PACK: Cards = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)
# Stands in a seat's view for a card that the seat cannot see.
HIDDEN = _unchecked("??")


def hide(hand: Cards) -> Cards:
    return (HIDDEN,) * len(hand)
