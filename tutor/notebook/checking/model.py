"""An exercise in writing a function: its cases, the engine's answers, and the known slips."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from random import Random

from tutor.core.messages import Message
from tutor.notebook.checking.kinds import Kind

# A function's arguments.
Case = tuple[object, ...]
Slips = Collection[str]
_CASES = 400
_MOST_SLIPS_AT_ONCE = 3


def _size(value: object) -> tuple[int, float]:
    """How many items it has, and then how large its numbers are."""
    if isinstance(value, tuple):
        sizes = [_size(each) for each in value]
        return sum(items for items, _ in sizes), sum(numbers for _, numbers in sizes)
    return 1, abs(value) if isinstance(value, int) else 0


@dataclass(frozen=True)
class Kata:
    """`mistaken(slips, *case)` is the answer of a learner with those slips.

    Each slip is the key of its sentence. Where the answer would hang on a detail that the slip
    leaves open, `mistaken` gives None. `why` is said of a failing case that no slip explains.
    """

    name: str
    parameters: tuple[str, ...]
    kind: Kind
    draw: Callable[[Random], Case]
    answer: Callable[..., object]
    slips: tuple[str, ...]
    mistaken: Callable[..., object]
    example: Case
    why: Callable[..., list[Message]] = lambda *case: []

    @cached_property
    def cases(self) -> list[Case]:
        """The smallest first."""
        chance = Random(self.name)
        return sorted(dict.fromkeys(self.draw(chance) for _ in range(_CASES)), key=_size)

    def diagnosis(self, answers: Sequence[object]) -> list[str]:
        """The fewest slips that give these very answers to all the cases, or none.

        If several sets of slips do, only the slips that are in them all are sure.
        """
        is_constant = all(each == answers[0] for each in answers)
        # Slips that together leave one answer have only cancelled each other out.
        for count in range(1, 1 + (1 if is_constant else _MOST_SLIPS_AT_ONCE)):
            fitting = [s for s in combinations(self.slips, count) if self._explains(s, answers)]
            if fitting:
                return [slip for slip in fitting[0] if all(slip in each for each in fitting)]
        return ["func-constant"] if is_constant else []

    def _explains(self, slips: Slips, answers: Iterable[object]) -> bool:
        explained = 0
        for case, own in zip(self.cases, answers, strict=True):
            if (expected := self.mistaken(slips, *case)) is not None:
                if not self.kind.same(own, expected):
                    return False
                explained += not self.kind.same(own, self.answer(*case))
        return explained > 0
