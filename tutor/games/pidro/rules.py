"""The rule sets, and what a card is worth under a trump suit."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from tutor.core.cards import SAME_COLOUR, Card, Cards
from tutor.core.house_rules import HouseRules

RULE_SETS = ("school", "tournament")
SEATS = 4
DEALT = 9
KEPT = 6
ALL_POINTS = 14
LOWEST_BID = 6
DOUBLE = 28

_POINTS = {"A": 1, "J": 1, "10": 1, "5": 5, "2": 1}


@dataclass(frozen=True)
class PidroRules(HouseRules):
    """Pidro's house rules.

    `name` is the rule set.
    """

    game = "pidro"
    rule_sets = RULE_SETS
    goal = "target"

    name: str = "school"
    target: int = field(default=62, metadata={"least": 1})

    @classmethod
    def of_set(cls, rule_set: str) -> Self:
        return cls(rule_set)

    @property
    def rule_set(self) -> str:
        return self.name

    def lacks(self, rule_number: str) -> bool:
        return rule_number in (("6", "7", "12") if self.tournament else ("t1", "t2", "t3"))

    @property
    def tournament(self) -> bool:
        return self.name == "tournament"


def pair_of(seat: int) -> int:
    return seat % 2


def other_five(trump: str) -> Card:
    return Card("5" + SAME_COLOUR[trump])


def is_trump(card: Card, trump: str) -> bool:
    return card.suit == trump or (card.rank == "5" and card.suit == SAME_COLOUR[trump])


def strength(card: Card, trump: str) -> float:
    """A trump's place in the order: the other five lies between the 4 and the five."""
    return card.height if card.suit == trump else 4.5


def trumps(hand: Iterable[Card], trump: str) -> Cards:
    """The trumps among these cards, highest first."""
    held = (card for card in hand if is_trump(card, trump))
    return tuple(sorted(held, key=lambda card: -strength(card, trump)))


def points(card: Card, trump: str) -> int:
    return _POINTS.get(card.rank, 0) if is_trump(card, trump) else 0
