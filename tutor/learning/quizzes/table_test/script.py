"""A table test's questions in order, and what passing takes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random

from tutor.games import GAMES
from tutor.learning.drills.exercise import Exercise
from tutor.learning.lessons.model import Step

# One question in so many may be missed, if it is then answered rightly on new cards.
_QUESTIONS_A_SLIP = 6


@dataclass(frozen=True)
class Question:
    """A step, or a score to write out.

    `blame` gives the rule's number for a wrong choice or a misconception that belongs to another
    rule than the question's own.
    """

    task: Step | Exercise
    blame: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Round:
    """Questions on one deal. `rules` has the numbers that each tests, the chief one first."""

    make: Callable[[Random], Sequence[Question]]
    rules: tuple[tuple[int, ...], ...]


def single(make: Callable[[Random], Question], *rules: int) -> Round:
    return Round(lambda chance: [make(chance)], (rules,))


@dataclass(frozen=True)
class Script:
    """One game's test. It keeps to the usual rules, which the core path teaches."""

    game: str
    rounds: tuple[Round, ...]

    @property
    def _places(self) -> list[tuple[Round, int]]:
        return [(each, place) for each in self.rounds for place in range(len(each.rules))]

    def _rule_id(self, number: int) -> str:
        return f"{self.game}-{number}"

    @property
    def length(self) -> int:
        return len(self._places)

    @property
    def slips_allowed(self) -> int:
        return self.length // _QUESTIONS_A_SLIP

    @property
    def tested(self) -> set[str]:
        return {self._rule_id(n) for each in self.rounds for rules in each.rules for n in rules}

    def order(self, right: Sequence[bool], *, second_chances: bool = True) -> list[int]:
        """The questions to ask: all, and then those missed if passing is still possible."""
        missed = [index for index, was in enumerate(right[: self.length]) if not was]
        again = missed if second_chances and len(missed) <= self.slips_allowed else []
        return [*range(self.length), *again]

    def passed(self, right: Sequence[bool]) -> bool:
        missed = right[: self.length].count(False)
        return len(right) == self.length + missed and all(right[self.length :])

    def rule(self, index: int) -> str:
        made_in, place = self._places[index]
        return self._rule_id(made_in.rules[place][0])

    def question(self, index: int, seed: object) -> Question:
        made_in, place = self._places[index]
        question = _made(made_in, f"{self.game} {self.rounds.index(made_in)} {seed}")[place]
        if not isinstance(step := question.task, Step):
            return question
        situation = replace(step.situation, house=GAMES[self.game].usual_rules)
        return replace(question, task=replace(step, rules=(self.rule(index),), situation=situation))


@lru_cache(maxsize=8)
def _made(made_in: Round, seed: str) -> Sequence[Question]:
    return made_in.make(Random(seed))
