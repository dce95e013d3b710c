"""How the moves of one position compare, over layouts of the cards that the mover cannot see."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import exp, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from tutor.core.cards import Card
from tutor.core.deal import Deal
from tutor.games.scorebook import Scorebook

# Sums of floats that are equal on paper may differ by this much.
TINY = 1e-9


class Asked(NamedTuple):
    """What a weighing is for.

    The coach is `thorough`, and may want a move priced that the bot would not `also` look at.
    `book` is the game so far.
    """

    seed: int = 0
    thorough: bool = False
    also: str = ""
    book: Scorebook | None = None

    def chance(self, stage: object) -> Random:
        """It repeats for the same seed at the same stage of a deal."""
        return Random(f"{self.seed} {stage}")


class Option(NamedTuple):
    """One move's score in each layout, in points or whists.

    A call has the suit or contract that it aims for as its `goal`, and the `chance` of making it.
    A card has the tricks or card points `taken` by the mover's side in each layout.
    """

    scores: Sequence[float]
    goal: str = ""
    chance: float | None = None
    taken: Sequence[float] = ()


@dataclass(frozen=True)
class Weighing:
    """`weights` say how likely each layout is. With `every_layout`, none was left out.

    `for_the_game` means that the game is near its end, and the scores count winning it too.
    """

    options: Mapping[str, Option]
    weights: Sequence[float]
    best: str
    every_layout: bool = False
    for_the_game: bool = False

    def mean(self, values: Sequence[float]) -> float:
        return fmean(values, self.weights)

    def expected(self, move: str) -> float:
        return self.mean(self.options[move].scores)

    def ranked(self) -> list[str]:
        """The moves, from the best to the worst."""
        return sorted(self.options, key=lambda move: (move != self.best, -self.expected(move)))

    def gains(self, move: str, over: str) -> list[float]:
        pairs = zip(self.options[move].scores, self.options[over].scores, strict=True)
        return [own - other for own, other in pairs]

    def noise(self, move: str, other: str) -> float:
        """The standard error of the difference between two moves."""
        if self.every_layout:
            return 0
        gains = self.gains(move, other)
        middle = self.mean(gains)
        return sqrt(self.mean([(gain - middle) ** 2 for gain in gains]) / len(gains))

    def equals(self, move: str) -> list[str]:
        """The other moves that scored the same in every layout."""
        return [
            other
            for other in self.options
            if other != move and all(abs(gain) < TINY for gain in self.gains(move, other))
        ]

    def with_option(self, move: str, option: Option) -> "Weighing":
        return replace(self, options={move: option, **self.options})


def weighed(
    options: Mapping[str, Option],
    favourite: str,
    weights: Sequence[float] = (),
    *,
    every_layout: bool = False,
    for_the_game: bool = False,
) -> Weighing:
    """Of moves that score the same, the `favourite` is the best, or else the first."""
    weights = weights or [1.0] * len(next(iter(options.values())).scores)
    means = {move: fmean(option.scores, weights) for move, option in options.items()}
    highest = max(means.values())
    tied = [move for move, mean in means.items() if mean > highest - TINY]
    best = favourite if favourite in tied else tied[0]
    return Weighing(options, weights, best, every_layout, for_the_game)


def unseen(view: Deal, pack: Iterable[Card]) -> list[Card]:
    seen = {card for event in view.history for card in event.cards}.union(*view.hands)
    return [card for card in pack if card not in seen]


def logistic(odds: float) -> float:
    """From the logarithm of the odds to the probability."""
    return 1 / (1 + exp(-max(-30, min(30, odds))))
