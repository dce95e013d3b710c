"""What a lesson is made of."""

from dataclasses import dataclass

from tutor import pidro, preferenssi
from tutor.cards import Cards
from tutor.game import Deal
from tutor.lessons.goals import Goal
from tutor.messages import Text, Written


@dataclass(frozen=True)
class Situation:
    """What a step shows: a position, a finished deal's outcome, a sheet, or both of the last two.

    `plain` hides the bid, for steps that come before bidding is taught.
    """

    deal: Deal | None = None
    outcome: pidro.Outcome | preferenssi.Outcome | None = None
    sheet: preferenssi.Sheet | None = None
    plain: bool = False


@dataclass(frozen=True)
class Moves:
    """Make moves until the goal is decided. Opponents prefer `replies`, where legal."""

    goal: Goal
    replies: tuple[str, ...] = ()


@dataclass(frozen=True)
class Pick:
    """Tap the cards that the engine finds for a question in `picks.PICKS`."""

    question: str


@dataclass(frozen=True)
class Ask:
    """Give the number or the player that the engine finds for a question in `asks`."""

    question: str
    seat: int = 0
    against: int | None = None


@dataclass(frozen=True)
class Trap:
    """An expected wrong answer. `rule` is the one that refuses it, if it is illegal."""

    answer: tuple[str, ...]
    text: Text | None = None
    rule: str | None = None


@dataclass(frozen=True)
class Step:
    id: str
    text: Text
    situation: Situation
    task: Moves | Pick | Ask | None = None
    rules: tuple[str, ...] = ()
    solution: tuple[str, ...] = ()
    hint: Text | None = None
    look: Cards = ()
    done: Text | None = None
    traps: tuple[Trap, ...] = ()
    show: tuple[str, ...] = ()
    seat: int = 0


@dataclass(frozen=True)
class Lesson:
    id: str
    game: str
    title: Written
    steps: tuple[Step, ...]
    core: bool = False

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(self.title)

    @property
    def tasks(self) -> int:
        return sum(step.task is not None for step in self.steps)
