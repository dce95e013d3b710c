"""All that is kept of one learner. `codec` turns it into text and back."""

import secrets
import time
from dataclasses import dataclass, field
from typing import Annotated

from tutor.classroom.results import ALIASES
from tutor.core.house_rules import HouseRules
from tutor.formats.saved import MOST_COUNTED, Between, Count, OneOf
from tutor.games import GAMES
from tutor.i18n import DEFAULT_LANGUAGE, LANGUAGES
from tutor.learning.drills.work import Work
from tutor.learning.lessons.loading import course
from tutor.learning.lessons.model import Lesson, Watch
from tutor.learning.result import MASTERY, MOST_STARS, mean_stars
from tutor.play.match import Aid, Match
from tutor.progress.homework import HomeworkRecord
from tutor.progress.places import DrillPlace, QuizPlace, Resumable, Seed, StepPlace
from tutor.progress.scorekeeper import ScorekeeperState

REMEMBERED_SEEDS = 500
OWED_AFTER_A_MISS = 4


def record_name(lesson: Lesson) -> str:
    """A teacher's own lesson is saved under its game too, so that results can count it."""
    return lesson.id if lesson.id in course() else f"{lesson.game}:{lesson.id}"


def step_names(lesson: Lesson) -> list[str]:
    """What each step is saved under. In a teacher's lesson, an id may pass to another step."""
    if lesson.id in course():
        return [step.id for step in lesson.steps]
    return list(lesson.fingerprints)


def now() -> int:
    """Milliseconds since 1970."""
    return int(time.time() * 1000)


def with_seeds(seen: list[int], *seeds: int) -> list[int]:
    return list(dict.fromkeys([*seen, *seeds]))[-REMEMBERED_SEEDS:]


@dataclass
class LessonProgress(Resumable[StepPlace]):
    """One lesson's record: the best stars of each step done.

    `earlier_rating` is what the whole lesson earned before it was given more steps.
    """

    stars: dict[str, Annotated[int, Between(1, MOST_STARS)]] = field(default_factory=dict)
    earlier_rating: Annotated[int, Between(0, MOST_STARS)] = 0

    def done(self, lesson: Lesson) -> int:
        return sum(name in self.stars for name in step_names(lesson))

    def finished(self, lesson: Lesson) -> bool:
        return self.done(lesson) == len(lesson.steps)

    def rating(self, lesson: Lesson) -> int:
        """The lesson's stars: none until every step is done, then their rounded mean."""
        if not self.finished(lesson):
            return self.earlier_rating
        return max(self.earlier_rating, mean_stars(self.marks(lesson)))

    def marks(self, lesson: Lesson) -> list[int]:
        """The stars of the steps done. Watching earns none, unless that is all there is to do."""
        steps = dict(zip(step_names(lesson), lesson.steps, strict=True))
        done = [name for name in steps if name in self.stars]
        worked = [name for name in done if not isinstance(steps[name].task, Watch)]
        return [self.stars[name] for name in worked or done]

    def adopt(self, lesson: Lesson) -> None:
        """Version 1 saved a teacher's steps by id. Those ids are taken to mean today's steps."""
        names = dict(zip((step.id for step in lesson.steps), step_names(lesson), strict=True))
        stars, self.stars = self.stars, {}
        for step, count in stars.items():
            self.earn(names.get(step, step), count)
        for place in self.places:
            place.step = names.get(place.step, place.step)

    def earn(self, step: str, stars: int) -> None:
        self.stars[step] = max(stars, self.stars.get(step, 0))


@dataclass
class Skill(Resumable[DrillPlace]):
    """One drill's record.

    `weak` names the last misconception until it is put right. `seen` are seeds with known answers.
    """

    streak: Annotated[int, Between(0, MASTERY)] = 0
    weak: str = ""
    seen: list[Seed] = field(default_factory=list)


@dataclass
class QuizRecord(Resumable[QuizPlace]):
    """One quiz's record: its best and first scores, and the seeds whose answers were seen.

    Only a table test is ever `passed`.
    """

    best: Count = 0
    first: Count | None = None
    passed: bool = False
    seen: list[Seed] = field(default_factory=list)


@dataclass(frozen=True)
class Sitting:
    """The learner's play in a problem or a shared deal."""

    moves: tuple[str, ...] = ()
    aids: tuple[Aid, ...] = ()
    hinted: bool = False


@dataclass(frozen=True)
class OwnMistake:
    """A move that the coach called a mistake. It is the last move of the `record`."""

    game: str
    record: str
    solved: bool = False


@dataclass
class Progress:
    """One learner's work. The fields' names are those of the format in docs/formats.md."""

    language: Annotated[str, OneOf(tuple(LANGUAGES))] = DEFAULT_LANGUAGE
    lessons: dict[str, LessonProgress] = field(default_factory=dict)
    skills: dict[str, Skill] = field(default_factory=dict)
    quizzes: dict[str, QuizRecord] = field(default_factory=dict)
    mistakes: dict[str, Annotated[int, Between(1, MOST_COUNTED)]] = field(default_factory=dict)
    alias: Annotated[int, Between(0, ALIASES - 1)] | None = None
    draft: str = ""
    other_drafts: list[str] = field(default_factory=list)
    missed: dict[str, Annotated[int, Between(1, OWED_AFTER_A_MISS)]] = field(default_factory=dict)
    reviewed_at: dict[str, Annotated[int, Between(0, 10**15)]] = field(default_factory=dict)
    kept: dict[str, ScorekeeperState] = field(default_factory=dict)
    house: dict[str, HouseRules] = field(default_factory=dict)
    matches: list[Match] = field(default_factory=list)
    sittings: dict[str, Sitting] = field(default_factory=dict)
    own_scoring: dict[str, Work] = field(default_factory=dict)
    own_mistakes: dict[str, OwnMistake] = field(default_factory=dict)
    homework: dict[str, HomeworkRecord] = field(default_factory=dict)

    @property
    def has_results(self) -> bool:
        return (
            any(each.stars for each in self.lessons.values())
            or any(each.first is not None for each in self.quizzes.values())
            or any(each.streak for each in self.skills.values())
        )

    @property
    def is_worth_keeping(self) -> bool:
        has_scores = any(each.states for each in self.kept.values())
        return self.has_results or has_scores or bool(self.draft or self.matches)

    def own_alias(self) -> int:
        """It is drawn when first needed."""
        if self.alias is None:
            self.alias = secrets.randbelow(ALIASES)
        return self.alias

    def of(self, lesson: Lesson) -> LessonProgress:
        return self.lessons.get(record_name(lesson)) or LessonProgress()

    def rules_of(self, game: str) -> HouseRules:
        return self.house.get(game) or GAMES[game].usual_rules

    def choose(self, game: str, rules: HouseRules) -> None:
        if rules != self.rules_of(game):
            self.house[game] = rules

    def become(self, other: "Progress") -> None:
        """In place, since every open activity holds this object."""
        vars(self).update(vars(other))
