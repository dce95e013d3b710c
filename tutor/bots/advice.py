"""A move with its reason."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from tutor.core.messages import Fact, Message, tenths


class Advice(NamedTuple):
    """A move and the reason for it.

    `expected` has, for each card, the tricks or points that the mover's side can expect.
    """

    move: str
    reason: Message
    expected: Mapping[str, float] = {}


def because(move: str, key: str, **facts: Fact) -> Advice:
    return Advice(move, Message(f"why-{key}", **facts))


def in_ten(outcomes: Sequence[bool]) -> int:
    return round(10 * fmean(outcomes))


def weighed(
    gentle: Advice, scores: Mapping[str, float], expected: Mapping[str, float], unit: str
) -> Advice:
    """The best card by `scores`. Where the rule of thumb is as good, its reason is the clearer."""
    best = max(scores, key=lambda card: (round(scores[card], 6), card == gentle.move))
    if best == gentle.move:
        return gentle._replace(expected=expected)
    own, other = round(expected[best], 1), round(expected[gentle.move], 1)
    if own == other or (own < other) != (unit == "avoided"):
        return Advice(best, Message("why-safer", card=gentle.move), expected)
    figures = {"own": tenths(own), "other": tenths(other)}
    return Advice(
        best,
        Message("why-average", unit=Message(f"unit-{unit}"), card=gentle.move, **figures),
        expected,
    )
