"""Codes in text that a teacher has pasted, the note beside each, and whose they are."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from tutor.classroom.codes import find_codes
from tutor.classroom.digits import Found
from tutor.classroom.results import PupilReport, ReportedMistake
from tutor.core.messages import InputError
from tutor.tasks.homework_codes import (
    HomeworkReport,
    TaskReport,
    find_homework_codes,
    find_unprefixed_codes,
)
from tutor.tasks.notes import Note, Report, name_words, notes_beside

LONGEST_PASTE, MOST_CODES, MOST_WORKS = 200_000, 2000, 60
MOST_FROM_A_DEVICE = 200
# The same tasks, set within so many days, may be one piece of homework whose link was made twice.
DAYS_APART = 6
_FINDERS: Sequence[Callable[[str], Iterable[Found[Report]]]] = (
    find_homework_codes,
    find_unprefixed_codes,
    find_codes,
)


class Work(NamedTuple):
    """What tells one piece of homework from another: its day, and its tasks with their maxima."""

    set_on: date | None
    tasks: tuple[tuple[str, int], ...]


class Damaged(NamedTuple):
    """A code as it was typed, and its line."""

    line: int
    code: str
    name: str


class _Noted(NamedTuple):
    note: Note
    report: Report


def work_in(report: HomeworkReport) -> Work:
    return Work(report.set_on, tuple((mark.name, mark.most) for mark in report.marks))


def are_near(day: date | None, other: date | None) -> bool:
    return day is None or other is None or abs((day - other).days) <= DAYS_APART


def _better(earlier: TaskReport, later: TaskReport) -> TaskReport:
    """A quiz's first score stands."""
    if earlier.points is None:
        return later
    if not earlier.name.startswith("quiz="):
        earlier = max(earlier, later, key=lambda each: (each.points or 0, each.stars))
    return earlier._replace(passed=earlier.passed or later.passed)


def _quiz_scores(report: Report) -> dict[tuple[Work, str], int]:
    if not isinstance(report, HomeworkReport):
        return {}
    quizzes = (mark for mark in report.marks if mark.name.startswith("quiz="))
    return {
        (work_in(report), mark.name): mark.points for mark in quizzes if mark.points is not None
    }


def _amount(report: PupilReport) -> int:
    """Nothing in a result code ever shrinks, apart from a skill that is lost again."""
    return sum(
        game.tasks + (game.exit is not None) + (game.final or 0) + game.table_test
        for game in report.games
    )


@dataclass
class PastedPupil:
    """One row of the report: every code that is one pupil's, and the notes beside them."""

    notes: list[Note] = field(default_factory=list)
    reports: list[Report] = field(default_factory=list)

    @property
    def name(self) -> str:
        """The fullest that they were given."""
        return max((each.name for each in self.notes), key=lambda name: len(name_words(name)))

    @property
    def note(self) -> str:
        said = (each.remark for each in self.notes if each.remark not in ("", self.name))
        remarks = " / ".join(dict.fromkeys(said))
        return " · ".join(filter(None, [self.name, remarks]))

    @property
    def aliases(self) -> list[int]:
        return list(dict.fromkeys(each.alias for each in self.reports))

    def could_have_sent(self, report: Report) -> bool:
        """A quiz has only one first score, so another is another pupil's."""
        scores = _quiz_scores(report)
        earlier = (score for each in self.reports for score in _quiz_scores(each).items())
        return all(scores.get(quiz, points) == points for quiz, points in earlier)

    @property
    def totals(self) -> PupilReport | None:
        """The latest of their result codes."""
        own = [each for each in reversed(self.reports) if isinstance(each, PupilReport)]
        return max(own, key=_amount, default=None)

    @cached_property
    def homework(self) -> dict[Work, HomeworkReport]:
        found: dict[Work, HomeworkReport] = {}
        own = (each for each in self.reports if isinstance(each, HomeworkReport))
        for report in sorted(own, key=lambda each: each.day):
            earlier = found.get(work_in(report), report)
            marks = tuple(map(_better, earlier.marks, report.marks))
            found[work_in(report)] = replace(report, marks=marks)
        return found

    @property
    def mistakes(self) -> list[ReportedMistake]:
        reports: list[Report | None] = [*self.homework.values(), self.totals]
        return list(dict.fromkeys(each for one in reports if one for each in one.mistakes))

    @property
    def subjects(self) -> set[Work | None]:
        return {
            work_in(each) if isinstance(each, HomeworkReport) else None for each in self.reports
        }


@dataclass(frozen=True)
class Pasted:
    """The pupils, in the order of their first codes, and the codes that could not be read."""

    pupils: Sequence[PastedPupil] = ()
    damaged: Sequence[Damaged] = ()

    @cached_property
    def works(self) -> list[Work]:
        found = dict.fromkeys(work for pupil in self.pupils for work in pupil.homework)
        return sorted(found, key=lambda work: work.set_on or date.min)

    @property
    def namesakes(self) -> list[str]:
        """The names that stand on more than one row."""
        names = ((name_words(each.name), each.name) for each in self.pupils if each.name)
        return [same[0] for same in _repeated(names)]

    @property
    def sharing_a_device(self) -> list[list[str]]:
        named = (each for each in self.pupils if each.name)
        return _repeated((alias, each.note) for each in named for alias in each.aliases)

    @property
    def is_doubtful(self) -> bool:
        """Whether the names could be those above the codes or those below."""
        return any(note.is_doubtful for each in self.pupils for note in each.notes)


def _repeated(pairs: Iterable[tuple[object, str]]) -> list[list[str]]:
    notes = defaultdict(list)
    for key, note in pairs:
        notes[key].append(note)
    return [each for each in notes.values() if each[1:]]


def _found_in(text: str) -> list[Found[Report]]:
    found: list[Found[Report]] = []
    rest = list(text)
    for find in _FINDERS:
        for code in islice(find("".join(rest)), MOST_CODES + 1):
            found.append(code)
            rest[code.start : code.end] = "\0" * (code.end - code.start)
    if len(found) > MOST_CODES:
        raise InputError("codes-too-many", limit=MOST_CODES)
    return sorted(found, key=lambda each: each.start)


def _on_one_device(codes: Sequence[_Noted]) -> list[PastedPupil]:
    """Pupils may share a device, so two different names stay apart. A fuller name is no other."""
    pupils: dict[frozenset[str], list[PastedPupil]] = {}
    names = sorted(
        {name_words(each.note.name) for each in codes}, key=lambda name: (-len(name), sorted(name))
    )
    owner: dict[frozenset[str], frozenset[str]] = {}
    for name in names:
        fuller = {owner[other] for other in owner if name < other}
        owner[name] = fuller.pop() if len(fuller) == 1 else name
    for note, report in codes:
        rows = pupils.setdefault(owner[name_words(note.name)], [])
        pupil = next((each for each in rows if each.could_have_sent(report)), None)
        if pupil is None:
            rows.append(pupil := PastedPupil())
        pupil.notes.append(note)
        pupil.reports.append(report)
    return [pupil for rows in pupils.values() for pupil in rows]


def _across_devices(pupils: Sequence[PastedPupil]) -> list[PastedPupil]:
    """One name is one pupil, unless it has the same work from two devices: that may be two."""
    by_name = defaultdict(list)
    for place, pupil in enumerate(pupils):
        by_name[name_words(pupil.name) or place].append(pupil)
    rows = []
    for same in by_name.values():
        subjects = [subject for pupil in same for subject in pupil.subjects]
        if len(subjects) > len(set(subjects)):
            rows += same
        else:
            notes = [note for pupil in same for note in pupil.notes]
            rows.append(PastedPupil(notes, [each for pupil in same for each in pupil.reports]))
    return rows


def _under_one_day(pupils: Sequence[PastedPupil], works: Sequence[Work]) -> list[PastedPupil]:
    """A link that was made again, for a pupil who was away, is no new homework."""
    doers: dict[Work, set[int]] = {}
    days: dict[Work, date | None] = {}
    for work in works:
        own = {place for place, pupil in enumerate(pupils) if work in pupil.homework}
        alike = (each for each in doers if each.tasks == work.tasks and not own & doers[each])
        first = next((each for each in alike if are_near(each.set_on, work.set_on)), work)
        doers.setdefault(first, set()).update(own)
        days[work] = first.set_on

    def redated(report: Report) -> Report:
        if isinstance(report, PupilReport):
            return report
        return replace(report, set_on=days[work_in(report)], link_day=report.set_on)

    return [PastedPupil(each.notes, list(map(redated, each.reports))) for each in pupils]


def read_paste(text: str) -> Pasted:
    if len(text) > LONGEST_PASTE:
        raise InputError("text-too-long", limit=LONGEST_PASTE)
    text = "\n".join(text.splitlines()).replace("\N{NO-BREAK SPACE}", " ")
    if not (found := _found_in(text)):
        return Pasted()
    breaks = [each.start() for each in re.finditer("\n", text)]
    by_alias: defaultdict[int, list[_Noted]] = defaultdict(list)
    damaged = []
    for code, note in zip(found, notes_beside(text, found), strict=True):
        if code.report is None:
            damaged.append(
                Damaged(bisect(breaks, code.start) + 1, text[code.start : code.end], note.name)
            )
        else:
            by_alias[code.report.alias].append(_Noted(note, code.report))
    if any(len(codes) > MOST_FROM_A_DEVICE for codes in by_alias.values()):
        raise InputError("codes-too-many-of-one", limit=MOST_FROM_A_DEVICE)
    pupils = [pupil for codes in by_alias.values() for pupil in _on_one_device(codes)]
    pupils = _across_devices(pupils)
    if len(works := Pasted(pupils).works) > MOST_WORKS:
        raise InputError("codes-too-many-works", limit=MOST_WORKS)
    return Pasted(_under_one_day(pupils, works), damaged)
