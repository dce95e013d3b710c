"""All that is kept of one learner. `progress_format` turns it into text and back."""

from __future__ import annotations

import time
from dataclasses import dataclass, field

from tutor.core.fields import Fields
from tutor.formats.records.positions import rules_from
from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import PreferenssiRules
from tutor.i18n import DEFAULT_LANGUAGE
from tutor.learning.lessons.loading import course
from tutor.learning.lessons.model import Lesson
from tutor.play.match import Match
from tutor.progress.places import DrillPlace, QuizPlace, Resumable, StepPlace
from tutor.progress.scorekeeper import ScorekeeperState
from tutor.screens.learn.exercise import Work

MOST_COUNTED = 999
MASTERY = 3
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
    stars: dict[str, int] = field(default_factory=dict)

    def done(self, lesson: Lesson) -> int:
        return sum(name in self.stars for name in step_names(lesson))

    def finished(self, lesson: Lesson) -> bool:
        return self.done(lesson) == len(lesson.steps)

    def rating(self, lesson: Lesson) -> int:
        """The lesson's stars: none until every step is done, then their rounded mean."""
        if not self.finished(lesson):
            return 0
        return int(sum(self.stars[name] for name in step_names(lesson)) / len(lesson.steps) + 0.5)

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
    """`weak` names the last slip until it is put right; `seen` are seeds with known answers."""

    streak: int = 0
    weak: str = ""
    seen: list[int] = field(default_factory=list)


@dataclass
class QuizRecord(Resumable[QuizPlace]):
    best: int = 0
    first: int | None = None
    seen: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Sitting:
    """The learner's play in a problem or a shared deal."""

    moves: tuple[str, ...] = ()
    aids: tuple[str, ...] = ()
    hinted: bool = False


@dataclass
class Progress:
    """The fields are explained in docs/formats.md."""

    language: str = DEFAULT_LANGUAGE
    lessons: dict[str, LessonProgress] = field(default_factory=dict)
    skills: dict[str, Skill] = field(default_factory=dict)
    quizzes: dict[str, QuizRecord] = field(default_factory=dict)
    mistakes: dict[str, int] = field(default_factory=dict)
    alias: int | None = None
    draft: str = ""
    other_drafts: list[str] = field(default_factory=list)
    missed: dict[str, int] = field(default_factory=dict)
    reviewed_at: dict[str, int] = field(default_factory=dict)
    kept: dict[str, ScorekeeperState] = field(default_factory=dict)
    house: dict[str, PidroRules | PreferenssiRules] = field(default_factory=dict)
    matches: list[Match] = field(default_factory=list)
    sittings: dict[str, Sitting] = field(default_factory=dict)
    own_scoring: dict[str, Work] = field(default_factory=dict)

    def of(self, lesson: Lesson) -> LessonProgress:
        return self.lessons.get(record_name(lesson)) or LessonProgress()

    def rules_of(self, game: str) -> PidroRules | PreferenssiRules:
        return self.house.get(game) or rules_from(game, Fields({}))

    def choose(self, game: str, rules: PidroRules | PreferenssiRules) -> None:
        if rules != self.rules_of(game):
            self.house[game] = rules

    def become(self, other: Progress) -> None:
        """In place, since every open activity holds this object."""
        vars(self).update(vars(other))

    def note(self, rule: str, slip: str = "") -> None:
        """Counts a mistake, for the teacher's report."""
        name = f"{rule} {slip}".strip()
        self.mistakes[name] = min(MOST_COUNTED, self.mistakes.get(name, 0) + 1)

    def miss(self, rule: str) -> None:
        self.missed[rule] = OWED_AFTER_A_MISS
        self._date(rule)

    def hit(self, rule: str, *, guessable: bool) -> None:
        """A missed rule is cleared by two right answers in a row, or four that could be guesses."""
        if rule not in self.missed:
            return
        self.missed[rule] -= 1 if guessable else 2
        if self.missed[rule] <= 0:
            del self.missed[rule]
        self._date(rule)

    def mark_skill(self, name: str, fault: str = "") -> None:
        """One more faultless example, or a fault that ends the run of them."""
        skill = self.skills.setdefault(name, Skill())
        skill.streak, skill.weak = 0 if fault else min(MASTERY, skill.streak + 1), fault
        self._date(name)

    def _date(self, name: str) -> None:
        """Always later than before, even on a device whose clock is behind."""
        self.reviewed_at[name] = max(now(), self.reviewed_at.get(name, 0) + 1)
