"""Marking each line against the truth, and then against the learner's own earlier lines."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from tutor.games.preferenssi.settlement import Number, Values, rounded
from tutor.learning.drills.exercise import Exercise, Line

# Lets 33,3 and 66,6 stand for thirds, and sums of two of them too.
_TOLERANCE = Fraction(1, 7)


@dataclass(frozen=True)
class Mark:
    """The verdict on one line of an exercise.

    `follows` means wrong only because of an earlier line. `slips` all give this very number.
    """

    line: Line
    answer: Number
    verdict: Literal["right", "follows", "wrong"]
    slips: tuple[str, ...] = ()

    @property
    def credited(self) -> bool:
        return self.verdict != "wrong"


def _agrees(answer: Number, exact: Number) -> bool:
    if answer == rounded(exact):
        return True
    return (
        answer != int(answer) and exact != int(exact) and abs(Fraction(answer - exact)) < _TOLERANCE
    )


def mark(exercise: Exercise, answers: Values) -> list[Mark]:
    """`answers` has a number for every line that is asked."""
    as_typed = exercise.worked(answers)
    # A share may be written before rounding and then carried on either way.
    tidied = exercise.worked({name: rounded(answer) for name, answer in answers.items()})
    return [
        _mark(line, answers[line.id], exercise.key, (as_typed, tidied)) for line in exercise.asked
    ]


def _mark(line: Line, answer: Number, key: Values, own: tuple[Values, ...]) -> Mark:
    if _agrees(answer, line.exact(key)):
        return Mark(line, answer, "right")
    ways = [line.exact, line.also] if line.also else [line.exact]
    if any(_agrees(answer, way(values)) for way in ways for values in own):
        return Mark(line, answer, "follows")
    slips = (slip for values in (*own, key) for slip in line.slips(values))
    names = dict.fromkeys(slip.name for slip in slips if _agrees(answer, slip.value))
    return Mark(line, answer, "wrong", tuple(names))
