"""One class's marks as tables, for the screen and for a spreadsheet alike."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from tutor.classroom.results import GameReport
from tutor.games import GAMES
from tutor.i18n import Translator, alphabetical
from tutor.i18n.dates import day_of
from tutor.learning.quizzes.catalogue import TABLE_TEST
from tutor.school.school import School
from tutor.school.store import assignments, papers, results
from tutor.school.store.classes import Class
from tutor.school.store.papers import Paper
from tutor.school.store.pupils import Pupil
from tutor.school.work.attempts import Attempt, attempts_in, skills_in
from tutor.school.work.coded import NO_ASSIGNMENT, assignment_in, total_name
from tutor.school.work.exams import GRADES
from tutor.school.work.standing import PupilsWork, SetWork, set_work, work_of
from tutor.tasks.kinds import LessonTask, Task, activity_title, tasks_at
from tutor.tasks.plans import catalogue


@dataclass(frozen=True)
class Cell:
    """One pupil's number, or None if they have none yet. `out_of` stands where columns cannot.

    `state` is done, passed, not-passed, late, missing, begun or not-set, or else empty.
    """

    number: int | None = None
    state: str = ""
    out_of: int | None = None


@dataclass(frozen=True)
class Column:
    """A cell for each pupil. `unit` names what the numbers count, and `most` is their maximum."""

    title: str
    unit: str
    most: int | None
    cells: Sequence[Cell]

    def measure(self, say: Translator) -> str:
        return say.phrase(f"unit-{self.unit}", most=self.most or 0)


def _state(own: PupilsWork, done_at: float | None, *, is_begun: bool) -> str:
    if done_at is not None:
        return "late" if own.assignment.is_late(done_at) else "done"
    if own.assignment.is_closed or own.assignment.is_late(time.time()):
        return "missing"
    return "begun" if is_begun else ""


def task_cell(own: PupilsWork, task: Task) -> Cell:
    mark = own.marks[task.link]
    state = _state(own, mark.done_at, is_begun=mark.points is not None)
    if state == "done" and task.link.endswith(TABLE_TEST):
        state = "passed" if mark.passed else "not-passed"
    return Cell(mark.points, state)


def whole_cell(own: PupilsWork) -> Cell:
    """A test's points, or how many of the tasks are done."""
    if own.assignment.exam:
        paper = own.paper
        if paper and paper.handed_in:
            return Cell(paper.points, _state(own, paper.started, is_begun=True))
        return Cell(None, _state(own, None, is_begun=paper is not None))
    marks = [own.marks[task.link] for task in own.work.marked_tasks]
    done_at = None if own.undone else max((mark.done_at or 0 for mark in marks), default=0)
    is_begun = any(mark.points is not None for mark in marks)
    return Cell(own.counts[0] if is_begun else None, _state(own, done_at, is_begun=is_begun))


def grade_cell(own: PupilsWork) -> Cell:
    exam, points = own.assignment.exam, whole_cell(own).number
    return Cell(exam.grade(points) if exam and points is not None else None)


class Gradebook:
    """Its rows are these pupils."""

    def __init__(
        self, school: School, group: Class, say: Translator, rows: Sequence[Pupil]
    ) -> None:
        self.db, self.group, self.say = school.db, group, say
        self.own_lessons = school.own_lessons(group.teacher)
        self.pupils = rows
        given = (each for each in assignments.of_class(self.db, group.id) if each.set_at)
        works = set_work(given, self.own_lessons)
        self.works = [each for each in works if each.assignment.exam or each.marked_tasks]

    @cached_property
    def _own_work(self) -> list[dict[int, PupilsWork]]:
        each_pupils = (work_of(self.db, pupil.id, self.works) for pupil in self.pupils)
        return [{each.assignment.id: each for each in own} for own in each_pupils]

    def _column(
        self, work: SetWork, title: str, unit: str, most: int, cell: Callable[[PupilsWork], Cell]
    ) -> Column:
        own = (each.get(work.assignment.id) for each in self._own_work)
        cells = [cell(each) if each else Cell(state="not-set") for each in own]
        return Column(title, unit, most, cells)

    def dated_title(self, work: SetWork) -> str:
        """The same plan may be set twice, even in one day."""

        def dated(each: SetWork) -> str:
            return f"{each.title(self.say)}, {day_of(each.assignment.set_at or 0)}"

        namesakes = [each for each in self.works if dated(each) == dated(work)]
        return f"{dated(work)} ({namesakes.index(work) + 1})" if namesakes[1:] else dated(work)

    def whole_columns(self, work: SetWork) -> list[Column]:
        title, exam, tasks = self.dated_title(work), work.assignment.exam, work.marked_tasks
        if exam:
            return [
                self._column(work, title, "points", len(exam.rules), whole_cell),
                self._column(work, title, "grade", GRADES[-1], grade_cell),
            ]
        if len(tasks) == 1:
            return [replace(self.task_columns(work)[0], title=title)]
        return [self._column(work, title, "tasks", len(tasks), whole_cell)]

    def task_columns(self, work: SetWork) -> list[Column]:
        return [
            self._column(
                work, task.title(self.say), task.unit, task.most, partial(task_cell, task=task)
            )
            for task in work.marked_tasks
        ]

    def by_task(self) -> Iterator[Column]:
        """Each assignment as a whole, and then each of its tasks."""
        for work in self.works:
            yield from self.whole_columns(work)
            if len(work.marked_tasks) > 1:
                for column in self.task_columns(work):
                    yield replace(column, title=f"{work.title(self.say)}: {column.title}")
        yield from self.totals()

    def totals(self) -> list[Column]:
        """The best of what codes have said outside the assignments.

        That is a result code's numbers, and the steps of a lesson that the class does not have.
        """
        say, entries = self.say, results.from_codes(self.db, self.group.id)
        kinds = {
            (total_name(game, field), ""): (
                f"{say(f'game-{game}')}: {say.phrase(f'result-{field}')}",
                "coded",
                0,
            )
            for game in GAMES
            for field in GameReport._fields
        }
        best: dict[tuple[str, str, int], int] = {}
        for each in entries:
            place = (each.activity, each.item, each.pupil)
            best[place] = max(each.score, best.get(place, 0))
            if assignment_in(each) == NO_ASSIGNMENT:
                title = f"{say('own-lesson')}, {day_of(each.at)}"
                kinds.setdefault((each.activity, each.item), (title, LessonTask.unit, each.most))
        columns = (
            Column(*kind, [Cell(best.get((*name, pupil.id))) for pupil in self.pupils])
            for name, kind in kinds.items()
        )
        return [each for each in columns if any(cell.number is not None for cell in each.cells)]

    def by_skill(self) -> list[Column]:
        """The skills that anybody has tried, in the order in which they are taught."""
        each_pupils = [
            skills_in(results.of_pupil(self.db, pupil.id), papers.of_pupil(self.db, pupil.id))
            for pupil in self.pupils
        ]
        links = [link for game in GAMES for kind in catalogue(game).values() for link in kind]
        tried = [link for link in links if any(link in skills for skills in each_pupils)]

        def cell(counts: tuple[int, int] | None) -> Cell:
            return Cell(counts[0], out_of=counts[1]) if counts else Cell()

        return [
            Column(
                f"{self.say(f'game-{task.game}')}: {task.title(self.say)}",
                "unaided",
                None,
                [cell(skills.get(task.link)) for skills in each_pupils],
            )
            for task in tasks_at(tried, {})
        ]

    def papers(self, pupil: Pupil) -> list[tuple[SetWork, Paper, list[str]]]:
        """Each with its test, and with notes on it. Oldest first."""
        works = {each.assignment.id: each for each in self.works}
        found, counted = [], set()
        for paper in papers.of_pupil(self.db, pupil.id):
            notes = {
                "attempt-unfinished": not paper.handed_in,
                "paper-second": paper.assignment in counted,
            }
            counted.add(paper.assignment)
            if work := works.get(paper.assignment):
                found.append((work, paper, [self.say.phrase(key) for key in notes if notes[key]]))
        return found

    def attempts(self, pupil: Pupil) -> list[tuple[str, Attempt]]:
        """Each with the name of what was attempted, oldest first."""
        return [
            (activity_title(each.first.activity, each.first.kind, self.own_lessons, self.say), each)
            for each in attempts_in(results.of_pupil(self.db, pupil.id))
        ]


def by_label(everyone: Sequence[Pupil]) -> list[Pupil]:
    return sorted(everyone, key=lambda each: (not each.label, alphabetical(each.label)))
