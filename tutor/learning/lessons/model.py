"""What a lesson is made of."""

from dataclasses import dataclass
from typing import NamedTuple

from tutor.core.cards import Cards
from tutor.core.deal import Deal, DealOutcome, ScoreLine
from tutor.core.house_rules import HouseRules
from tutor.core.messages import Message, Text, Written
from tutor.games import preferenssi
from tutor.learning.lessons.goals import Goal


@dataclass(frozen=True)
class Situation:
    """What a step shows: a position, a finished deal's outcome, a sheet, or both of the last two.

    `plain` hides the bid, for steps that come before bidding is taught.
    """

    deal: Deal | None = None
    outcome: DealOutcome | None = None
    sheet: preferenssi.Sheet | None = None
    plain: bool = False
    house: HouseRules | None = None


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
class Answer:
    """A number that the engine has worked out. It is typed, unless there are `options`."""

    value: int
    lines: tuple[ScoreLine, ...] = ()
    options: tuple[tuple[int, Message], ...] = ()
    reasons: tuple[Text, ...] = ()


class Option(NamedTuple):
    """One choice in a multiple-choice step."""

    text: Text
    right: bool
    why: Text | None = None


@dataclass(frozen=True)
class Options:
    """Choose the right option, or with `many` all the right ones."""

    options: tuple[Option, ...]
    many: bool = False


@dataclass(frozen=True)
class Order:
    """Tap bids or cards from the lowest up. `items` are in that order."""

    items: tuple[str, ...]
    of_cards: bool = False


@dataclass(frozen=True)
class Embedded:
    """A built-in drill or quiz. With a `seed`, everyone gets the same one."""

    kind: str
    id: str
    seed: int | None = None


@dataclass(frozen=True)
class Moment:
    """One stop in a narrated deal: the moves up to it, what is said, and the cards to look at."""

    moves: tuple[str, ...]
    text: Text
    look: Cards = ()


@dataclass(frozen=True)
class Watch:
    """Step through a narrated deal. Nothing is marked."""

    moments: tuple[Moment, ...]


Task = Embedded | Moves | Pick | Ask | Answer | Options | Order | Watch


@dataclass(frozen=True)
class Trap:
    """An expected wrong answer. `rule` is the one that refuses it, if it is illegal."""

    answer: tuple[str, ...]
    text: Text | None = None
    rule: str | None = None
    misconception: str = ""


@dataclass(frozen=True)
class Step:
    """One screen of a lesson, or one question of a quiz. docs/lessons.md explains the fields."""

    id: str
    text: Text
    situation: Situation
    task: Task | None = None
    rules: tuple[str, ...] = ()
    solution: tuple[str, ...] = ()
    hint: Text | None = None
    look: Cards = ()
    done: Text | None = None
    traps: tuple[Trap, ...] = ()
    show: tuple[str, ...] = ()
    seat: int = 0
    reminder: Text | None = None
    introduces: tuple[str, ...] = ()
    phase: str = ""
    calls: tuple[str, ...] = ()
    boxes: tuple[str, ...] = ()

    @property
    def is_marked(self) -> bool:
        return self.task is not None and not isinstance(self.task, Watch)


@dataclass(frozen=True)
class Lesson:
    """A lesson's title and steps."""

    id: str
    game: str
    title: Written
    steps: tuple[Step, ...]
    house: HouseRules
    core: bool = False
    part: int = 0
    fingerprints: tuple[str, ...] = ()

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(self.title)

    @property
    def tasks(self) -> int:
        return sum(step.is_marked for step in self.steps)

    @property
    def rules(self) -> list[str]:
        """The rules that it teaches and tests: those of its marked steps."""
        named = (rule for step in self.steps if step.is_marked for rule in step.rules)
        return list(dict.fromkeys(named))
