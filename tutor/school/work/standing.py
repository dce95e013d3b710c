"""Where one pupil stands in the work that is set for them, and what is next."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from zlib import crc32

from tutor.i18n import Translator
from tutor.learning.lessons.model import Lesson
from tutor.learning.result import Kind
from tutor.play.match import LAST_SEED
from tutor.school.store import papers, results
from tutor.school.store.assignments import Assignment
from tutor.school.store.database import Database
from tutor.school.store.papers import Paper
from tutor.school.work.coded import assignment_in, with_codes
from tutor.tasks.entries import Entry
from tutor.tasks.kinds import Mark, QuizTask, Task, tasks_at
from tutor.tasks.plans import title_of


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
        return title_of(self.tasks, say) if self.tasks else say("work-new")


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
            return f"{task.link}&seed={_seed(self.assignment, self.pupil, task)}"
        return task.link


def _seed(assignment: Assignment, pupil: int, quiz: Task) -> int:
    return crc32(f"{assignment.set_at} {pupil} {quiz.link}".encode()) % LAST_SEED


def _tried_for(entry: Entry, quiz: Task, given: Sequence[Assignment]) -> Assignment | None:
    """A quiz may be set many times, and a try counts for one of them.

    That is the one whose cards it had, or else the last that was set before it.
    """
    holding = [each for each in given if quiz.link in each.tasks and (each.set_at or 0) <= entry.at]
    by_cards = (each for each in holding if entry.seed == _seed(each, entry.pupil, quiz))
    return next(iter([*by_cards, *reversed(holding)]), None)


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
    activities = {
        name for work in own for task in work.marked_tasks for name in (task.activity, task.link)
    }
    entries: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in results.in_activities(db, pupil, activities):
        entries[entry.activity].append(entry)

    given = [work.assignment for work in own]

    def mark(assignment: Assignment, task: Task) -> Mark:
        found = entries[task.activity]
        if isinstance(task, QuizTask):
            tries = (each for each in found if each.is_a(Kind.QUIZ))
            found = [each for each in tries if _tried_for(each, task, given) is assignment]
        coded = [each for each in entries[task.link] if assignment_in(each) == str(assignment.id)]
        return with_codes(task.mark(found, assignment.set_at or 0), task, coded)

    def marks(work: SetWork) -> dict[str, Mark]:
        return {task.link: mark(work.assignment, task) for task in work.tasks}

    return [
        PupilsWork(work, pupil, marks(work), first_papers.get(work.assignment.id)) for work in own
    ]


def by_urgency(works: Iterable[PupilsWork], sent: int | None) -> list[PupilsWork]:
    """Those that wait: what she opened last, then tests, then by due date, then the oldest."""

    def urgency(each: PupilsWork) -> tuple[bool, bool, date]:
        assignment = each.assignment
        return assignment.id != sent, assignment.exam is None, assignment.due or date.max

    return sorted((each for each in works if each.is_waiting), key=urgency)
