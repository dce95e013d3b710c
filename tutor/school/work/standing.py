"""Where one pupil stands in the work that is set for them, and what is next."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from zlib import crc32

from tutor.i18n import Translator
from tutor.learning.lessons.model import Lesson
from tutor.play.match import LAST_SEED
from tutor.school.store import papers, results
from tutor.school.store.assignments import Assignment
from tutor.school.store.database import Database
from tutor.school.store.papers import Paper
from tutor.school.store.results import Entry
from tutor.school.work.tasks import Mark, QuizTask, Task, tasks_at


@dataclass(frozen=True)
class SetWork:
    """An assignment with its tasks looked up."""

    assignment: Assignment
    tasks: Sequence[Task]

    @property
    def marked_tasks(self) -> list[Task]:
        return [task for task in self.tasks if task.most]

    def title(self, say: Translator) -> str:
        assignment = self.assignment
        if assignment.title:
            return assignment.title
        if assignment.plan:
            return say(f"plan-{assignment.plan}")
        if assignment.exam:
            return say("exam-title", game=say(f"game-{assignment.exam.game}"))
        if not self.tasks:
            return say("work-new")
        first = self.tasks[0].title(say)
        return (
            say("work-and-more", title=first, count=len(self.tasks) - 1)
            if self.tasks[1:]
            else first
        )


def set_work(assignments: Iterable[Assignment], own: Mapping[str, Lesson]) -> list[SetWork]:
    return [SetWork(each, tasks_at(each.tasks, own)) for each in assignments]


@dataclass(frozen=True)
class PupilsWork:
    """One pupil's marks in one assignment, by the task's link. Of two papers, the first counts."""

    work: SetWork
    pupil: int
    marks: Mapping[str, Mark]
    paper: Paper | None

    @property
    def assignment(self) -> Assignment:
        return self.work.assignment

    @property
    def undone(self) -> list[Task]:
        return [task for task in self.work.marked_tasks if self.marks[task.link].done_at is None]

    @property
    def counts(self) -> tuple[int, int]:
        """The tasks done, and the tasks."""
        total = len(self.work.marked_tasks)
        return total - len(self.undone), total

    @property
    def is_waiting(self) -> bool:
        """Whether the pupil has something left to do in it."""
        if self.assignment.exam:
            return not (self.assignment.is_closed or (self.paper and self.paper.handed_in))
        return bool(self.undone)

    @property
    def is_being_sat(self) -> bool:
        return self.paper is not None and self.paper.handed_in is None

    def link_to(self, task: Task) -> str:
        """A quiz that is set starts afresh, on cards that stay the same until it is done."""
        if isinstance(task, QuizTask) and task in self.undone:
            seed = crc32(f"{self.assignment.set_at} {self.pupil} {task.link}".encode()) % LAST_SEED
            return f"{task.link}&seed={seed}"
        return task.link


def work_of(db: Database, pupil: int, works: Sequence[SetWork]) -> list[PupilsWork]:
    """Those that are set for the pupil, and any test that they have begun."""
    has_exams = any(work.assignment.exam for work in works)
    own_papers = papers.of_pupil(db, pupil) if has_exams else []
    first_papers = {paper.assignment: paper for paper in reversed(own_papers)}
    own = [
        work
        for work in works
        if work.assignment.is_for(pupil) or work.assignment.id in first_papers
    ]
    activities = {task.activity for work in own for task in work.marked_tasks}
    entries: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in results.in_activities(db, pupil, activities):
        entries[entry.activity].append(entry)

    def marks(work: SetWork) -> dict[str, Mark]:
        set_at = work.assignment.set_at or 0
        return {task.link: task.mark(entries[task.activity], set_at) for task in work.tasks}

    return [
        PupilsWork(work, pupil, marks(work), first_papers.get(work.assignment.id)) for work in own
    ]


def by_urgency(works: Iterable[PupilsWork], sent: int | None) -> list[PupilsWork]:
    """Those that wait: what she opened last, then tests, then by due date, then the oldest."""

    def urgency(each: PupilsWork) -> tuple[bool, bool, date]:
        assignment = each.assignment
        return assignment.id != sent, assignment.exam is None, assignment.due or date.max

    return sorted((each for each in works if each.is_waiting), key=urgency)
