"""The tasks that can be set, each known by its link, and how each is marked."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from tutor.games import GAMES
from tutor.i18n import Translator
from tutor.learning import durations
from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.lessons.loading import course
from tutor.learning.lessons.model import Lesson
from tutor.learning.quizzes.catalogue import TABLE_TEST, Quiz, quiz_named
from tutor.learning.result import MASTERY, Kind
from tutor.progress.homework import Tally
from tutor.progress.model import record_name, step_names
from tutor.tasks.entries import Entry

# A worked example and a half-done one take about as long as one more alone.
_EXAMPLES_TO_MASTERY = MASTERY + 1
_quiz_seconds = cache(durations.quiz_seconds)


class Mark(NamedTuple):
    """How one pupil did in one task. `points` is None until they have begun."""

    points: int | None = None
    done_at: float | None = None
    passed: bool = False


class Task(ABC):
    """One thing to do. Its results are kept under `activity`, and can earn at `most` so many."""

    link: str
    game: str
    activity = ""
    most = 0
    # What its points count, and the icon of its kind.
    unit = ""
    icon = ""
    # The kind of result that earns its points.
    earned_by = Kind.STEP

    @abstractmethod
    def title(self, say: Translator) -> str: ...

    def seconds(self) -> float:
        return 0

    def mark(self, entries: Sequence[Entry], set_at: float) -> Mark:
        """From one pupil's results in its activity, oldest first."""
        return Mark()

    def is_done(self, points: int | None) -> bool:
        return points is not None and points >= self.most


class LessonTask(Task):
    """A point for each step done, whenever that was."""

    unit, icon = "steps", "course"

    def __init__(self, lesson: Lesson, link: str = "") -> None:
        self.lesson, self.link, self.game = lesson, link or f"lesson={lesson.id}", lesson.game
        self.activity, self.most = record_name(lesson), len(lesson.steps)

    def title(self, say: Translator) -> str:
        return say(self.lesson.title)

    def seconds(self) -> float:
        return sum(map(durations.step_seconds, self.lesson.steps))

    def mark(self, entries: Sequence[Entry], set_at: float) -> Mark:
        steps = [each for each in entries if each.is_a(Kind.STEP)]
        left = set(step_names(self.lesson))
        for step in steps:
            if step.score:
                left.discard(step.item)
            if not left:
                return Mark(self.most, step.at)
        return Mark(self.most - len(left) if steps else None)


class DrillTask(Task):
    """The longest run of faultless examples without help, since it was set."""

    unit, icon, most = "in-a-row", "sums", MASTERY
    earned_by = Kind.EXAMPLE

    def __init__(self, drill_id: str) -> None:
        self.activity, self.link, self.game = drill_id, f"drill={drill_id}", DRILLS[drill_id].game

    def title(self, say: Translator) -> str:
        return say(f"drill-{self.activity}")

    def seconds(self) -> float:
        return _EXAMPLES_TO_MASTERY * durations.example_seconds(self.activity)

    def mark(self, entries: Sequence[Entry], set_at: float) -> Mark:
        examples = [each for each in entries if each.is_a(Kind.EXAMPLE) and each.at >= set_at]
        tally = Tally()
        for example in examples:
            tally = tally.after_example(example.score, counts=example.counts)
            if self.is_done(tally.points):
                return Mark(tally.points, example.at)
        return Mark(tally.points)


class QuizTask(Task):
    """The first whole try on new cards since it was set. A table test can be passed later too."""

    unit, icon = "right", "star"
    earned_by = Kind.QUIZ

    def __init__(self, quiz: Quiz) -> None:
        self.quiz, self.link, self.game = quiz, f"quiz={quiz.id}", quiz.game
        self.activity, self.most = quiz.id, quiz.length

    def title(self, say: Translator) -> str:
        return self.quiz.title(say)

    def seconds(self) -> float:
        return _quiz_seconds(self.quiz)

    def mark(self, entries: Sequence[Entry], set_at: float) -> Mark:
        tries = [
            each for each in entries if each.is_a(Kind.QUIZ) and each.counts and each.at >= set_at
        ]
        if not tries:
            return Mark()
        passed = self.quiz.kind == TABLE_TEST and any(each.passed for each in tries)
        return Mark(tries[0].score, tries[0].at, passed)

    def is_done(self, points: int | None) -> bool:
        return points is not None


class OpenTask(Task):
    """Playing the bots, or keeping a real game's score. It has no end, and no mark."""

    NAMES: Mapping[str, tuple[str, str]] = {
        "games": ("play", "cards"),
        "keep": ("keeper", "pencil"),
    }

    def __init__(self, kind: str, game: str) -> None:
        self.link, self.game = f"{kind}={game}", game
        self.name, self.icon = self.NAMES[kind]

    def title(self, say: Translator) -> str:
        return say(self.name)


@lru_cache(500)
def _built_in(link: str) -> Task | None:
    kind, _, name = link.partition("=")
    if kind == "lesson" and name in course():
        return LessonTask(course()[name])
    if kind == "drill" and name in DRILLS:
        return DrillTask(name)
    if kind == "quiz" and (quiz := quiz_named(name)):
        return QuizTask(quiz)
    return OpenTask(kind, name) if kind in OpenTask.NAMES and name in GAMES else None


def task_at(link: str, own_lessons: Mapping[str, Lesson]) -> Task | None:
    kind, _, name = link.partition("=")
    if kind == "lesson" and name in own_lessons:
        return LessonTask(own_lessons[name])
    return _built_in(link)


def tasks_at(links: Sequence[str], own_lessons: Mapping[str, Lesson]) -> list[Task]:
    return [task for link in links if (task := task_at(link, own_lessons))]


def minutes(tasks: Sequence[Task]) -> int:
    seconds = sum(task.seconds() for task in tasks)
    return max(1, round(seconds / 60)) if seconds else 0


def activity_title(activity: str, kind: str, own: Mapping[str, Lesson], say: Translator) -> str:
    """What a result's activity is called. A stage's quiz has the id of its lesson."""
    if kind == Kind.PROBLEM.name:
        return f"{say(f'game-{activity}')}: {say.phrase('problems')}"
    way = {Kind.STEP.name: "lesson", Kind.EXAMPLE.name: "drill"}.get(kind, "quiz")
    task = task_at(f"{way}={activity.rpartition(':')[2]}", own)
    return f"{say(f'game-{task.game}')}: {task.title(say)}" if task else say("own-lesson")
