"""Homework that a link names, and where a learner stands in it. See docs/homework.md."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from tutor.authoring.review import lesson_in
from tutor.core.messages import InputError, excerpt
from tutor.i18n import Translator
from tutor.learning.lessons.model import Lesson
from tutor.progress.codes import commonest
from tutor.progress.homework import HomeworkRecord, Tally, quiz_seed, tally_name
from tutor.progress.model import Progress, QuizRecord, now
from tutor.tasks.homework_codes import (
    FIRST_DAY,
    LAST_DAY,
    MOST_TASKS,
    HomeworkReport,
    TaskReport,
    coded_name,
    is_codable,
)
from tutor.tasks.kinds import LessonTask, QuizTask, Task, task_at
from tutor.tasks.plans import plans, title_of

# In a homework link, this word stands for the lesson that the link itself carries.
OWN = "own"
_lesson_in = lru_cache(20)(lesson_in)


def word_for(link: str) -> str:
    """What a homework link calls the task."""
    return OWN if link.startswith(f"{OWN}=") else link.replace("=", ".")


def tasks_named(words: str, own_lessons: Mapping[str, Lesson], own_code: str = "") -> list[Task]:
    """Each word is a ready plan, a lesson's id, a task such as `drill.pidro-count`, or `own`."""
    tasks: dict[str, Task] = {}
    for word in dict.fromkeys(re.findall(r"[^\s,;+]+", words)):
        if word == OWN and own_code:
            link = f"{OWN}={own_code}"
            tasks[link] = LessonTask(_lesson_in(own_code), link)
            continue
        for link in plans().get(word) or [
            word.replace(".", "=") if "." in word else f"lesson={word}"
        ]:
            task = task_at(link, own_lessons)
            if task is None or not is_codable(task):
                raise InputError("homework-unknown", name=excerpt(word))
            tasks[link] = task
    if len(tasks) > MOST_TASKS:
        raise InputError("homework-too-long", limit=MOST_TASKS)
    return list(tasks.values())


@dataclass(frozen=True)
class Homework:
    """Tasks, and the day that tells this setting of them from another."""

    tasks: Sequence[Task]
    set_on: date | None = None

    @property
    def marked_tasks(self) -> list[Task]:
        return [task for task in self.tasks if task.most]

    @property
    def route(self) -> dict[str, str]:
        links = tuple(task.link for task in self.tasks)
        plan = next((name for name, each in plans().items() if each == links), "")
        route = {"homework": plan or " ".join(map(word_for, links))}
        if self.set_on:
            route["set"] = self.set_on.isoformat()
        for link in links:
            if word_for(link) == OWN:
                route[OWN] = link.partition("=")[2]
        return route

    @property
    def name(self) -> str:
        """What it is saved under."""
        named = " ".join([*(task.link for task in self.tasks), str(self.set_on)])
        return f"{crc32(named.encode()):08x}"

    def title(self, say: Translator) -> str:
        return title_of(self.tasks, say)


def read_day(asked: Mapping[str, str]) -> date | None:
    if "set" not in asked:
        return None
    with suppress(ValueError):
        if FIRST_DAY <= (day := date.fromisoformat(asked["set"])) <= LAST_DAY:
            return day
    raise InputError("homework-damaged")


def read_homework(asked: Mapping[str, str], own_lessons: Mapping[str, Lesson]) -> Homework:
    tasks = tasks_named(asked.get("homework", ""), own_lessons, asked.get(OWN, ""))
    if not any(task.most for task in tasks):
        raise InputError("homework-damaged")
    return Homework(tasks, read_day(asked))


@dataclass(frozen=True)
class HomeworkStanding:
    """One learner's marks in one piece of homework."""

    homework: Homework
    progress: Progress

    @property
    def record(self) -> HomeworkRecord:
        return self.progress.homework.get(self.homework.name) or HomeworkRecord("")

    @property
    def days_untouched(self) -> int:
        """Since it last advanced."""
        return date.today().toordinal() - self.record.day

    def take_up(self) -> None:
        """From now on the results of its tasks count for it."""
        homework, records = self.homework, self.progress.homework
        new = HomeworkRecord(urlencode(homework.route), day=date.today().toordinal())
        record = records.setdefault(homework.name, new)
        others = (each.opened for each in records.values() if each is not record)
        record.opened = max(now(), max(others, default=0) + 1)
        for task in homework.marked_tasks:
            record.tallies.setdefault(tally_name(task.earned_by, task.activity), Tally())

    def mark(self, task: Task) -> TaskReport:
        if isinstance(task, LessonTask):
            saved = self.progress.of(task.lesson)
            done = saved.done(task.lesson)
            stars = saved.rating(task.lesson) if task.is_done(done) else 0
            return TaskReport(coded_name(task), task.most, done or None, stars)
        tally = self.record.tallies.get(tally_name(task.earned_by, task.activity), Tally())
        return TaskReport(coded_name(task), task.most, tally.points, passed=tally.passed)

    @property
    def undone(self) -> list[Task]:
        return [task for task in self.homework.marked_tasks if not self.mark(task).is_done]

    @property
    def counts(self) -> tuple[int, int]:
        """The tasks done, and the tasks."""
        total = len(self.homework.marked_tasks)
        return total - len(self.undone), total

    def answered_in(self, quiz: Task) -> int:
        """The questions answered so far in the try that its link opens."""
        record = self.progress.quizzes.get(quiz.activity) or QuizRecord()
        seed = self.seed_for(quiz.link)
        tries = [each for each in record.under_way if each.seed == seed]
        if not tries and seed in record.seen:
            tries = record.under_way
        return len(tries[-1].right) if tries else 0

    def link_to(self, task: Task) -> str:
        """A quiz that is set starts afresh, on cards that stay the same until it is done."""
        if not (isinstance(task, QuizTask) and task in self.undone):
            return task.link
        return f"{task.link}&seed={self.seed_for(task.link)}"

    def seed_for(self, quiz_link: str) -> int:
        return quiz_seed(self.homework.name, self.progress.own_alias(), quiz_link)

    def report(self) -> HomeworkReport:
        return HomeworkReport(
            self.progress.own_alias(),
            self.homework.set_on,
            date.fromordinal(self.record.day),
            tuple(map(self.mark, self.homework.marked_tasks)),
            commonest(self.record.mistakes),
        )


def taken_up(progress: Progress, own_lessons: Mapping[str, Lesson]) -> list[HomeworkStanding]:
    """The last opened first. Homework whose lesson is no longer offered here is left out."""
    standings = []
    for record in sorted(progress.homework.values(), key=lambda each: -each.opened):
        with suppress(InputError):
            homework = read_homework(dict(parse_qsl(record.link)), own_lessons)
            standings.append(HomeworkStanding(homework, progress))
    return standings
