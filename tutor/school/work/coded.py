"""Putting pupils' codes into a class's gradebook.

Each mark becomes a result of the kind `CODE`. Its `seed` tells the code that it came in, so that a
code which was given to the wrong pupil can be moved. Its `item` is its assignment, or 0 if it has
none, and the day when the homework was set.
"""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time
from zlib import crc32

from tutor.classroom.results import GameReport, PupilReport
from tutor.games import GAMES
from tutor.learning.lessons.model import Lesson
from tutor.learning.result import Kind, Result
from tutor.school.store import assignments, pupils, results
from tutor.school.store.assignments import Assignment
from tutor.school.store.database import Database
from tutor.school.store.pupils import Pupil
from tutor.tasks.entries import Entry
from tutor.tasks.homework_codes import HomeworkReport, coded_name
from tutor.tasks.kinds import Mark, QuizTask, Task, tasks_at
from tutor.tasks.notes import Report, name_words
from tutor.tasks.pasted import PastedPupil, Work, are_near, work_in
from tutor.tasks.report import known_tasks, tasks_by_name

NO_ASSIGNMENT = "0"
_ALIAS_BITS = 15


def total_name(game: str, field: str) -> str:
    """The activity under which one number of a result code is kept."""
    return f"total={game}-{field}"


def assignment_in(entry: Entry) -> str:
    return entry.item.partition(" ")[0]


def with_codes(own: Mark, task: Task, coded: Sequence[Entry]) -> Mark:
    """The better of the class's mark and the codes'. Of a quiz's tries, the first counts."""
    marks = [
        Mark(each.score, each.at if task.is_done(each.score) else None, each.passed)
        for each in coded
    ]
    marks = [each for each in (own, *marks) if each.points is not None]
    if done := [each for each in marks if each.done_at is not None]:
        first = (
            own
            if isinstance(task, QuizTask) and own in done
            else min(done, key=lambda each: each.done_at or 0)
        )
        return first._replace(passed=any(each.passed for each in marks))
    return max(marks, key=lambda each: each.points or 0, default=own)


def _code_id(report: Report) -> int:
    """It ends in the alias, which also tells that device's later codes."""
    if isinstance(report, HomeworkReport):
        content: object = (report.link_day, report.day, report.marks)
    else:
        content = report.games
    return crc32(json.dumps(content, default=str).encode()) << _ALIAS_BITS | report.alias


def _fits(name: frozenset[str], label: frozenset[str]) -> bool:
    """Whether one is a part of the other. An initial stands for any word that it begins."""

    def is_in(words: frozenset[str], fuller: frozenset[str]) -> bool:
        initials = {each[0] for each in fuller - words}
        return all(each in fuller or each in initials for each in words)

    return bool(name & label) and (is_in(name, label) or is_in(label, name))


def _moment(day: date) -> float:
    return min(datetime.combine(day, time(12)), datetime.now()).timestamp()


class CodeBook:
    """One class's gradebook, as codes see it."""

    def __init__(self, db: Database, class_id: int, own_lessons: Mapping[str, Lesson]) -> None:
        self.db, self.class_id, self.own_lessons = db, class_id, own_lessons
        self.own_tasks = tasks_by_name(own_lessons.values())
        self.everyone = pupils.of_class(db, class_id)
        self.entered = results.from_codes(db, class_id)

    def _given_to(self, ids: Collection[int], bits: int = 64) -> list[Pupil]:
        found = {each.pupil for each in self.entered if each.seed % 2**bits in ids}
        return [each for each in self.everyone if each.id in found]

    def holders(self, row: PastedPupil) -> list[Pupil]:
        """Those who have been given any of these very codes."""
        return self._given_to({_code_id(each) for each in row.reports})

    def fitting(self, row: PastedPupil) -> list[Pupil]:
        """Those whose label fits the row's name."""
        name = name_words(row.name)
        fitting = [each for each in self.everyone if _fits(name, name_words(each.label))]
        return [each for each in fitting if name_words(each.label) == name] or fitting

    def likely_pupil(self, row: PastedPupil) -> Pupil | None:
        """Her earlier choice for these codes stands. Then comes the label, and then the device."""
        holders, fitting = self.holders(row), self.fitting(row)
        on_device = self._given_to(row.aliases, _ALIAS_BITS)
        if holders:
            found = [each for each in holders if each in fitting] or holders
        elif row.name:
            # Another pupil may use the same device, so it only tells namesakes apart.
            found = [each for each in fitting if each in on_device] or fitting
        else:
            found = on_device
        return found[0] if len(found) == 1 else None

    def tasks_of(self, work: Work) -> list[Task]:
        return known_tasks(work, self.own_tasks)

    def assignments_like(self, work: Work) -> list[Assignment]:
        """Those that she has set with the same tasks."""
        names = list(map(coded_name, self.tasks_of(work)))

        def named(given: Assignment) -> list[str]:
            return [
                coded_name(task) for task in tasks_at(given.tasks, self.own_lessons) if task.most
            ]

        given = assignments.of_class(self.db, self.class_id)
        return [each for each in given if each.set_at and names and named(each) == names]

    def likely_assignment(self, work: Work, aliases: Collection[int]) -> Assignment | None:
        """It has this homework's codes, or was set about then and has none of these pupils'."""
        alike = self.assignments_like(work)[::-1]
        items = {each.item for each in self.entered}
        taken = {
            assignment_in(each) for each in self.entered if each.seed % 2**_ALIAS_BITS in aliases
        }
        found = [each for each in alike if f"{each.id} {work.set_on}" in items]
        found += [
            each
            for each in alike
            if str(each.id) not in taken
            and are_near(work.set_on, date.fromtimestamp(each.set_at or 0))
        ]
        return next(iter(found), None)

    def _set_for(self, pupil: int, report: HomeworkReport, given: dict[Work, Assignment]) -> None:
        work = work_in(report)
        if not (links := tuple(task.link for task in self.tasks_of(work))):
            return
        set_at = datetime.combine(report.set_on or report.day, time.min).timestamp()
        found = given.get(work) or Assignment(self.class_id, tasks=links, set_at=set_at)
        if found.pupils is not None and pupil not in found.pupils:
            found = replace(found, pupils=sorted([*found.pupils, pupil]))
        if found != given.get(work):
            given[work] = assignments.save(self.db, found)

    def _results(self, report: HomeworkReport, assignment: Assignment | None) -> Iterator[Result]:
        own = tasks_at(assignment.tasks, self.own_lessons) if assignment else []
        tasks = {coded_name(task): task for task in own}
        for mark in report.marks:
            if mark.points is None:
                continue
            result = Result(
                Kind.CODE,
                mark.name,
                f"{NO_ASSIGNMENT} {report.set_on}",
                mark.points,
                most=mark.most,
            )
            if assignment and (task := tasks.get(mark.name)):
                # A lesson may have gained or lost steps since the code was made.
                points = min(mark.points, task.most)
                points = task.most if mark.is_done and not task.is_done(points) else points
                item = f"{assignment.id} {report.set_on}"
                result = Result(
                    Kind.CODE, task.link, item, points, most=task.most, passed=mark.passed
                )
            yield result

    def enter(
        self, placed: Sequence[tuple[PastedPupil, int | None]], given: dict[Work, Assignment]
    ) -> None:
        """Gives each row's codes to that pupil, or to nobody, and takes them from any other.

        Homework that has no assignment `given` becomes a new one.
        """
        codes = dict.fromkeys((report, pupil) for row, pupil in placed for report in row.reports)
        with self.db.transaction():
            for report, _ in codes:
                results.take_back_code(self.db, self.class_id, _code_id(report))
            for report, pupil in codes:
                if pupil is not None:
                    self._give(pupil, report, given)

    def _give(self, pupil: int, report: Report, given: dict[Work, Assignment]) -> None:
        if isinstance(report, PupilReport):
            day, marks = date.today(), _totals(report)
        else:
            self._set_for(pupil, report, given)
            day, marks = report.day, self._results(report, given.get(work_in(report)))
        for result in marks:
            results.add(self.db, pupil, _moment(day), replace(result, seed=_code_id(report)), {})
        self.db.update("pupils", pupil, has_worked=True)


def _totals(report: PupilReport) -> Iterator[Result]:
    for game, numbers in zip(GAMES, report.games, strict=True):
        for field, number in numbers._asdict().items():
            if number is not None and numbers != GameReport():
                yield Result(Kind.CODE, total_name(game, field), score=number)
