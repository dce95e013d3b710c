"""What one package sets for its pupils, and the score that it reports."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from tutor.authoring.review import review
from tutor.core.messages import InputError
from tutor.games import GAMES
from tutor.i18n import Translator
from tutor.learning.lessons.loading import core_path
from tutor.learning.lessons.model import Lesson, Watch
from tutor.learning.quizzes.catalogue import TABLE_TEST
from tutor.learning.result import MOST_STARS
from tutor.progress.model import Progress, step_names
from tutor.tasks.homework import Homework, HomeworkStanding, tasks_named
from tutor.tasks.kinds import LessonTask, Task


class Outcome(NamedTuple):
    """`score` is out of 100."""

    is_complete: bool = False
    score: int = 0


@dataclass(frozen=True)
class Package:
    """`tasks` are the words of a homework link. With none, it is the whole tutor.

    `lessons` are the texts of the teacher's own.
    """

    language: str
    tasks: str = ""
    lessons: Sequence[str] = ()

    def as_json(self) -> str:
        return json.dumps(asdict(self))

    @cached_property
    def own_lessons(self) -> Mapping[str, Lesson]:
        lessons = (review(text, fully=False).lesson for text in self.lessons)
        return {lesson.id: lesson for lesson in lessons if lesson}

    def homework(self, site_lessons: Mapping[str, Lesson]) -> Homework | None:
        tasks = tasks_named(self.tasks, {**site_lessons, **self.own_lessons})
        if tasks and not any(task.most for task in tasks):
            raise InputError("homework-empty")
        return Homework(tasks) if tasks else None

    def title(self, site_lessons: Mapping[str, Lesson], say: Translator) -> str:
        homework = self.homework(site_lessons)
        return homework.title(say) if homework else "Korttikoulu"


def _lesson_share(lesson: Lesson, progress: Progress) -> Fraction:
    """Its stars. Watching earns none, unless that is all there is to do."""
    steps = dict(zip(step_names(lesson), lesson.steps, strict=True))
    worked = [name for name in steps if not isinstance(steps[name].task, Watch)] or list(steps)
    stars = progress.of(lesson).stars
    return Fraction(sum(stars.get(name, 0) for name in worked), MOST_STARS * len(worked))


def outcome_of(standing: HomeworkStanding) -> Outcome:
    """Each task weighs the same. A table test that is passed, even later, counts in full."""

    def share(task: Task) -> Fraction:
        if isinstance(task, LessonTask):
            return _lesson_share(task.lesson, standing.progress)
        mark = standing.mark(task)
        return Fraction(task.most if mark.passed else min(mark.points or 0, task.most), task.most)

    tasks = standing.homework.marked_tasks
    return Outcome(not standing.undone, 100 * sum(map(share, tasks)) // len(tasks))


def outcome_of_whole_tutor(progress: Progress) -> Outcome:
    """Of the game that has gone further: its core path, and its table test as one more task."""

    def of_game(game: str) -> Outcome:
        quiz = progress.quizzes.get(f"{game}-{TABLE_TEST}")
        passed = bool(quiz and quiz.passed)
        shares = [*(_lesson_share(each, progress) for each in core_path(game)), Fraction(passed)]
        return Outcome(passed, 100 * sum(shares) // len(shares))

    outcomes = [of_game(game) for game in GAMES]
    return Outcome(any(each.is_complete for each in outcomes), max(each.score for each in outcomes))
