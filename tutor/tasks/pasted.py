"""Codes in text that a teacher has pasted, the note beside each, and whose they are."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from tutor.classroom.codes import find_codes
from tutor.classroom.digits import Found
from tutor.classroom.results import PupilReport, ReportedMistake
from tutor.core.messages import InputError
from tutor.tasks.homework_codes import HomeworkReport, TaskReport, find_homework_codes

LONGEST_PASTE, MOST_CODES, MOST_WORKS, LONGEST_NOTE = 200_000, 2000, 60, 120
Report = PupilReport | HomeworkReport
_TIME_OR_DAY = re.compile(r"\d+(?:[.:/-]\d+)+")
_AROUND_NOTES = " .,;:|=>-–—*•\"'"


class Work(NamedTuple):
    """What tells one piece of homework from another: its day, and its tasks with their maxima."""

    set_on: date | None
    tasks: tuple[tuple[str, int], ...]


class Damaged(NamedTuple):
    """A code as it was typed, and its line."""

    line: int
    code: str
    note: str


class _Noted(NamedTuple):
    note: str
    report: Report


def work_in(report: HomeworkReport) -> Work:
    return Work(report.set_on, tuple((mark.name, mark.most) for mark in report.marks))


def name_words(note: str) -> frozenset[str]:
    """Order, letter case, punctuation and a chat's time stamps make no other name."""
    return frozenset(re.findall(r"[^\W_]+", _TIME_OR_DAY.sub(" ", note).casefold()))


def _better(earlier: TaskReport, later: TaskReport) -> TaskReport:
    """A quiz's first score stands."""
    if earlier.points is None:
        return later
    if not earlier.name.startswith("quiz="):
        earlier = max(earlier, later, key=lambda each: (each.points or 0, each.stars))
    return earlier._replace(passed=earlier.passed or later.passed)


def _amount(report: PupilReport) -> int:
    """Nothing in a result code ever shrinks, apart from a skill that is lost again."""
    return sum(
        game.tasks + (game.exit is not None) + (game.final or 0) + game.table_test
        for game in report.games
    )


@dataclass
class PastedPupil:
    """One row of the report: every code that is one pupil's, and the notes beside them."""

    notes: list[str] = field(default_factory=list)
    reports: list[Report] = field(default_factory=list)

    @property
    def note(self) -> str:
        """Without the notes that only repeat a part of another."""
        kept: list[str] = []
        for note in sorted(self.notes, key=lambda each: -len(name_words(each))):
            if note and not any(name_words(note) <= name_words(each) for each in kept):
                kept.append(note)
        return " / ".join(kept)

    @property
    def aliases(self) -> list[int]:
        return list(dict.fromkeys(each.alias for each in self.reports))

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

    @property
    def works(self) -> list[Work]:
        found = dict.fromkeys(work for pupil in self.pupils for work in pupil.homework)
        return sorted(found, key=lambda work: work.set_on or date.min)

    @property
    def namesakes(self) -> list[str]:
        """The notes that stand on more than one row."""
        notes = ((name_words(each.note), each.note) for each in self.pupils if each.note)
        return [same[0] for same in _repeated(notes)]

    @property
    def sharing_a_device(self) -> list[list[str]]:
        return _repeated(
            (alias, each.note) for each in self.pupils if each.note for alias in each.aliases
        )


def _repeated(pairs: Iterable[tuple[object, str]]) -> list[list[str]]:
    notes = defaultdict(list)
    for key, note in pairs:
        notes[key].append(note)
    return [each for each in notes.values() if each[1:]]


def _found_in(text: str) -> list[Found[Report]]:
    found: list[Found[Report]] = []
    rest = list(text)
    for code in find_homework_codes(text):
        found.append(code)
        rest[code.start : code.end] = "\0" * (code.end - code.start)
        if len(found) > MOST_CODES:
            break
    found += find_codes("".join(rest))
    if len(found) > MOST_CODES:
        raise InputError("codes-too-many", limit=MOST_CODES)
    return sorted(found, key=lambda each: each.start)


def _tidy(text: str) -> str:
    note = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    note = note.strip(_AROUND_NOTES)
    if len(note) > LONGEST_NOTE:
        return note[: LONGEST_NOTE - 1] + "…"
    return note if any(c.isalnum() for c in note) else ""


def _notes_on_one_line(gaps: Sequence[str]) -> list[str]:
    """From the texts before, between and after the codes of one line."""
    notes = [_tidy(gap) for gap in gaps]
    if len(gaps) == 2:
        return [" · ".join(filter(None, notes))]
    if not notes[0]:
        return notes[1:]
    # "Maija: CODE, CODE" gives her both.
    for place in range(1, len(notes)):
        notes[place] = notes[place] or notes[place - 1]
    return notes[:-1]


def _notes_beside(text: str, found: Sequence[Found[Report]]) -> list[str]:
    """A code alone on its line takes the line above, as in a chat, or below if all do so."""
    edges = [0, *(edge for code in found for edge in (code.start, code.end)), len(text)]
    gaps = [text[start:end].split("\n") for start, end in zip(edges[::2], edges[1::2], strict=True)]
    notes: list[str] = []
    line = [gaps[0][-1]]
    for place, gap in enumerate(gaps[1:], 1):
        line.append(gap[0])
        if gap[1:] or place == len(found):
            notes += _notes_on_one_line(line)
            line = [gap[-1]]
    # The whole lines of text before each code, and last those after all of them.
    lines = [gap[1:-1] for gap in gaps]
    lines[0], lines[-1] = gaps[0][:-1], gaps[-1][1:]
    between = [[note for note in map(_tidy, each) if note] for each in lines]
    if between[0] or not between[-1]:
        nearby = [each[-1:] for each in between[:-1]]
    else:
        nearby = [each[:1] for each in between[1:]]
    bare = [place for place, note in enumerate(notes) if not note]
    # A title above a list of bare codes is nobody's name.
    is_titled = [place for place in bare if nearby[place]] == [0] and len(found) > 1
    for place in [] if is_titled else bare:
        notes[place] = "".join(nearby[place])
    return notes


def _on_one_device(codes: Sequence[_Noted]) -> list[PastedPupil]:
    """Pupils may share a device, so two different names stay apart. A fuller name is no other."""
    pupils: dict[frozenset[str], PastedPupil] = {}
    names = sorted(
        {name_words(each.note) for each in codes}, key=lambda name: (-len(name), sorted(name))
    )
    owner: dict[frozenset[str], frozenset[str]] = {}
    for name in names:
        fuller = {owner[other] for other in owner if name < other}
        owner[name] = fuller.pop() if len(fuller) == 1 else name
    for note, report in codes:
        pupil = pupils.setdefault(owner[name_words(note)], PastedPupil())
        pupil.notes.append(note)
        pupil.reports.append(report)
    return list(pupils.values())


def _across_devices(pupils: Sequence[PastedPupil]) -> list[PastedPupil]:
    """One name is one pupil, unless it has the same work from two devices: that may be two."""
    by_name = defaultdict(list)
    for place, pupil in enumerate(pupils):
        by_name[name_words(pupil.note) or place].append(pupil)
    rows = []
    for same in by_name.values():
        subjects = [subject for pupil in same for subject in pupil.subjects]
        if len(subjects) > len(set(subjects)):
            rows += same
        else:
            notes = [note for pupil in same for note in pupil.notes]
            rows.append(PastedPupil(notes, [each for pupil in same for each in pupil.reports]))
    return rows


def read_paste(text: str) -> Pasted:
    if len(text) > LONGEST_PASTE:
        raise InputError("text-too-long", limit=LONGEST_PASTE)
    text = "\n".join(text.splitlines()).replace("\N{NO-BREAK SPACE}", " ")
    if not (found := _found_in(text)):
        return Pasted()
    breaks = [each.start() for each in re.finditer("\n", text)]
    by_alias: defaultdict[int, list[_Noted]] = defaultdict(list)
    damaged = []
    for code, note in zip(found, _notes_beside(text, found), strict=True):
        if code.report is None:
            damaged.append(
                Damaged(bisect(breaks, code.start) + 1, text[code.start : code.end], note)
            )
        else:
            by_alias[code.report.alias].append(_Noted(note, code.report))
    pupils = [pupil for codes in by_alias.values() for pupil in _on_one_device(codes)]
    pasted = Pasted(_across_devices(pupils), damaged)
    if len(pasted.works) > MOST_WORKS:
        raise InputError("codes-too-many-works", limit=MOST_WORKS)
    return pasted
