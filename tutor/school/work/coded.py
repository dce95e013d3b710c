"""Putting pupils' codes into a class's gradebook.

Each mark becomes a result of the kind `CODE`. Its `seed` tells whose code it was, so that a code
which was given to the wrong pupil can be moved. Its `item` is its assignment, and the day when
the homework was set.
"""

from collections.abc import Iterator, Mapping, Sequence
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
from tutor.tasks.kinds import Mark, QuizTask, Task, task_at, tasks_at
from tutor.tasks.pasted import PastedPupil, Report, Work, name_words, work_in
from tutor.tasks.report import is_done, tasks_by_name

# A homework link that is made this soon after an assignment with the same tasks is for it.
_DAYS_APART = 6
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


def _sender(alias: int, pasted: PastedPupil) -> int:
    """The alias alone would not do, since pupils may share a device."""
    return crc32(" ".join(sorted(name_words(pasted.note))).encode()) << _ALIAS_BITS | alias


def _moment(day: date) -> float:
    return min(datetime.combine(day, time(12)), datetime.now()).timestamp()


class CodeBook:
    """One class's gradebook, as codes see it."""

    def __init__(self, db: Database, class_id: int, own_lessons: Mapping[str, Lesson]) -> None:
        self.db, self.class_id, self.own_lessons = db, class_id, own_lessons
        self.own_tasks = tasks_by_name(own_lessons.values())
        self.everyone = pupils.of_class(db, class_id)
        self.entered = results.from_codes(db, class_id)
        # For each assignment that has codes, the day when their homework was set.
        self.days = dict(each.item.partition(" ")[::2] for each in self.entered)

    def likely_pupil(self, pasted: PastedPupil) -> Pupil | None:
        """Whom such a code was given to before, or else the one pupil whose label fits the note."""
        senders = {_sender(alias, pasted) for alias in pasted.aliases}
        before = {each.pupil for each in self.entered if each.seed in senders}
        name = name_words(pasted.note)
        if not name:
            before |= {
                each.pupil for each in self.entered if each.seed % 2**_ALIAS_BITS in pasted.aliases
            }
        labels = {each: name_words(each.label) for each in self.everyone if name_words(each.label)}
        for found in (
            [each for each in self.everyone if each.id in before],
            [each for each, label in labels.items() if label == name],
            [each for each, label in labels.items() if name and (label < name or name < label)],
        ):
            if found:
                return None if found[1:] else found[0]
        return None

    def tasks_of(self, work: Work) -> list[Task] | None:
        """None if it has a teacher's lesson that is not among hers."""
        found = [self.own_tasks.get(name) or task_at(name, {}) for name, _ in work.tasks]
        return [task for task in found if task] if all(found) else None

    def assignment_for(self, work: Work) -> Assignment | None:
        """It has the same tasks, and has this homework's codes or was set just before it."""
        names = [name for name, _ in work.tasks]
        unclaimed = []
        for each in assignments.of_class(self.db, self.class_id):
            tasks = tasks_at(each.tasks, self.own_lessons)
            if not each.set_at or [coded_name(task) for task in tasks if task.most] != names:
                continue
            if self.days.get(str(each.id)) == str(work.set_on):
                return each
            apart = (work.set_on - date.fromtimestamp(each.set_at)).days if work.set_on else 0
            if str(each.id) not in self.days and 0 <= apart <= _DAYS_APART:
                unclaimed.append(each)
        return unclaimed[-1] if unclaimed else None

    def _results(self, report: HomeworkReport, given: Assignment) -> Iterator[Result]:
        tasks = [task for task in tasks_at(given.tasks, self.own_lessons) if task.most]
        for task, mark in zip(tasks, report.marks, strict=True):
            if mark.points is None:
                continue
            points = min(mark.points, task.most)
            if is_done(mark) and not task.is_done(points):
                points = task.most
            item = f"{given.id} {report.set_on}"
            yield Result(Kind.CODE, task.link, item, points, most=task.most, passed=mark.passed)

    def _set_for(self, pupil: int, report: HomeworkReport) -> Assignment | None:
        work = work_in(report)
        if (tasks := self.tasks_of(work)) is None:
            return None
        found = self.assignment_for(work)
        if found is None:
            set_at = datetime.combine(report.set_on or report.day, time.min).timestamp()
            links = tuple(task.link for task in tasks)
            found = assignments.save(self.db, Assignment(self.class_id, tasks=links, set_at=set_at))
        if found.pupils is not None and pupil not in found.pupils:
            found = assignments.save(self.db, replace(found, pupils=sorted([*found.pupils, pupil])))
        self.days[str(found.id)] = str(work.set_on)
        return found

    def _marks_in(self, report: Report, pupil: int) -> list[Result]:
        if isinstance(report, PupilReport):
            return list(_totals(report))
        assignment = self._set_for(pupil, report)
        return list(self._results(report, assignment)) if assignment else []

    def enter(self, placed: Sequence[tuple[PastedPupil, int | None]]) -> None:
        """Gives each row's codes to that pupil, or to nobody, and takes them from any other."""
        with self.db.transaction():
            for pasted, pupil in placed:
                for report in pasted.reports:
                    sender = _sender(report.alias, pasted)
                    results.take_back_codes(self.db, self.class_id, sender, keeper=pupil)
                    if pupil is not None:
                        self._give(pupil, sender, report)

    def _give(self, pupil: int, sender: int, report: Report) -> None:
        """A mark that is there already is not entered again."""
        day = report.day if isinstance(report, HomeworkReport) else date.today()
        for result in self._marks_in(report, pupil):
            earlier = results.in_activities(self.db, pupil, [result.activity])
            mark = (sender, result.item, result.score, result.passed)
            if mark not in ((each.seed, each.item, each.score, each.passed) for each in earlier):
                results.add(self.db, pupil, _moment(day), replace(result, seed=sender), {})
        self.db.update("pupils", pupil, has_worked=True)


def _totals(report: PupilReport) -> Iterator[Result]:
    for game, numbers in zip(GAMES, report.games, strict=True):
        for field, number in numbers._asdict().items():
            if number is not None and numbers != GameReport():
                yield Result(Kind.CODE, total_name(game, field), score=number)
