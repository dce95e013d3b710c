"""What a learner did with one task, whatever its kind. `tutor.progress.recording` saves it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

MOST_STARS = 3
# The run of faultless examples that masters a drill.
MASTERY = 3


def mean_stars(stars: Sequence[int]) -> int:
    """To the nearest star, halves up."""
    return int(sum(stars) / len(stars) + 0.5)


class Kind(Enum):
    """What the task was, and so what a result's `activity`, `item` and `score` are."""

    STEP = "a lesson, one of its steps, and stars"
    QUESTION = "a quiz, the rule that was asked, and 1 for a right answer"
    QUIZ = "a quiz, no item, and its right answers"
    EXAMPLE = "a drill, the example's seed, and 1 for a faultless one"
    PROBLEM = "a game, one of its problems, and stars"
    CODE = "a task's link, its assignment, and the points that a pupil's code gave"


@dataclass(frozen=True)
class Mistake:
    """One wrong answer: the rule broken, the misconception shown and the drill that trains it.

    Each is empty where the answer does not tell.
    """

    rule: str = ""
    misconception: str = ""
    skill: str = ""


@dataclass(frozen=True)
class Result:
    """One answer, or one finished task. A `score` of 0 means that it was not solved.

    `rule` is the one that the task tests. `wrong_tries` came before this answer, each as a result
    of its own. A result `counts` unless the learner had seen the task's answers before.
    In a quiz, `seed` tells one try from another, and `most` is the number of its questions.
    """

    kind: Kind
    activity: str
    item: str = ""
    score: int = 0
    rule: str = ""
    mistakes: tuple[Mistake, ...] = ()
    hints: int = 0
    wrong_tries: int = 0
    counts: bool = True
    guessable: bool = False
    passed: bool = False
    seed: int = 0
    most: int = 0


class Answered(NamedTuple):
    """An answer in words, for the teacher. `told` is what the learner heard of a wrong one."""

    asked: str
    given: str
    told: str = ""
