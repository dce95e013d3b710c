"""Where a learner is in a lesson, a drill or a quiz, and the work left half done there."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Annotated, Generic, Protocol, TypeVar

from tutor.core.fields import Fields
from tutor.core.house_rules import HouseRules
from tutor.formats.saved import Between, Count, OneOf
from tutor.games import RULES
from tutor.learning.drills.work import Work
from tutor.play.match import LAST_SEED

LEVELS = ("worked", "half", "alone")
# A drill counts on from the seed in a link.
Seed = Annotated[int, Between(0, 2 * LAST_SEED)]


def _rule_id(saved: object) -> str:
    return Fields({"rule": saved}).choice("rule", RULES)


@dataclass
class DrillPlace:
    """One example of a drill. It keeps the rules that it was begun under."""

    house: HouseRules
    seed: Seed = 1
    level: Annotated[str, OneOf(LEVELS)] = LEVELS[0]
    work: Work = field(default_factory=Work)
    finished: bool = False

    @property
    def name(self) -> Hashable:
        return self.seed, self.level, self.house

    @property
    def under_way(self) -> bool:
        return not self.finished and (self.work.page > 0 or any(self.work.answers.values()))


@dataclass
class QuizPlace:
    """One try at a quiz. `counts` is false for a seed whose answers were seen before.

    `written` is a half-written score in a table test.
    """

    house: HouseRules
    seed: Seed
    rules: list[Annotated[str, _rule_id]]
    right: list[bool] = field(default_factory=list)
    counts: bool = True
    written: Work = field(default_factory=Work)

    @property
    def name(self) -> Hashable:
        return self.seed, self.house

    @property
    def finished(self) -> bool:
        return len(self.right) >= len(self.rules)

    @property
    def under_way(self) -> bool:
        return bool(self.right) and not self.finished


@dataclass
class StepPlace:
    """One step of a lesson, or with an empty `step` the lesson's end.

    `typed` is an answer not yet checked. A step that is a drill or a quiz keeps that `inner` work.
    """

    step: str = ""
    answers: tuple[str, ...] = ()
    slips: Count = 0
    hints: Count = 0
    typed: str = ""
    inner: DrillPlace | QuizPlace | None = None
    finished: bool = False

    @property
    def name(self) -> Hashable:
        return self.step

    @property
    def under_way(self) -> bool:
        if self.inner:
            return self.inner.under_way
        return not self.finished and bool(self.answers or self.slips or self.hints or self.typed)


class _Place(Protocol):
    @property
    def name(self) -> Hashable: ...

    @property
    def under_way(self) -> bool: ...


Place = TypeVar("Place", bound=_Place)


@dataclass(kw_only=True)
class Resumable(Generic[Place]):
    """A record that remembers unfinished work.

    `place` is where the learner was last. Work left half done is `parked`, oldest first.
    """

    place: Place | None = None
    parked: list[Place] = field(default_factory=list)

    @property
    def places(self) -> list[Place]:
        return [*self.parked, self.place] if self.place else list(self.parked)

    @property
    def under_way(self) -> list[Place]:
        return [each for each in self.places if each.under_way]

    def find(self, name: Hashable) -> Place | None:
        return next((each for each in self.places if each.name == name), None)

    def take_up(self, place: Place) -> None:
        self.parked = [each for each in self.under_way if each.name != place.name]
        self.place = place
