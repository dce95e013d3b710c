"""Homework codes, which name the work and say how it went. The format is in docs/homework.md."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from hashlib import shake_128
from importlib.resources import files
from typing import NamedTuple
from zlib import crc32

from tutor.classroom.codes import CODED_MISTAKES, CODED_RULES, SLIPS
from tutor.classroom.digits import ANY_CASE, DIGIT_BITS, GAP, GROUP, Found, number_in, written
from tutor.classroom.results import ALIASES, ReportedMistake
from tutor.learning.lessons.loading import MOST_STEPS, course
from tutor.learning.quizzes.catalogue import TABLE_TEST
from tutor.tasks.kinds import LessonTask, Task

VERSION = 1
PREFIX = "KT"
MOST_TASKS = 40
_ALIAS_BITS, _DAY_BITS, _LESSON_BITS, _MISTAKE_BITS, _CHECK_BITS = 15, 14, 20, 7, 24
FIRST_DAY = date(2026, 1, 1)
LAST_DAY = FIRST_DAY + timedelta(2**_DAY_BITS - 1)
_GROUP_BITS = GROUP * DIGIT_BITS
_LEAST_GROUPS, _MOST_GROUPS = 3, 130
_OWN_LESSON = "own"
_MOST_CODED = 512
_START = re.compile(rf"(?<![A-Z0-9]){PREFIX}", ANY_CASE)
_WITHOUT_PREFIX = re.compile(r"(?<![A-Z0-9-])[A-Z0-9]{5}(?:-[A-Z0-9]{5}){2,}", ANY_CASE)
# A long code may have been broken across lines, and quoted in a reply.
_NEXT_GROUP = re.compile(rf"(?:{GAP}|[\s>]){{0,6}}([A-Z0-9]{{{GROUP}}})", ANY_CASE)
_BROKEN = re.compile(
    rf"{PREFIX}(?:[-–][A-Z0-9–-]{{5,}}|(?: ?[A-Z]*[0-9][A-Z0-9]*){{3,}})", ANY_CASE
)


class TaskReport(NamedTuple):
    """One task's mark. `points` is None until it is begun. A finished lesson has `stars`."""

    name: str
    most: int
    points: int | None = None
    stars: int = 0
    passed: bool = False

    @property
    def is_done(self) -> bool:
        """By the task's length when the code was made."""
        if self.points is None or self.is_failed_test:
            return False
        return self.name.startswith("quiz=") or self.points >= self.most

    @property
    def is_failed_test(self) -> bool:
        return self.name.endswith(TABLE_TEST) and self.points is not None and not self.passed


@dataclass(frozen=True)
class HomeworkReport:
    """How one pupil's homework went, as of the `day` when it last advanced.

    Once pasted, it may be filed under another link's day. `link_day` is then its own code's.
    """

    alias: int
    set_on: date | None
    day: date
    marks: tuple[TaskReport, ...]
    mistakes: tuple[ReportedMistake, ...] = ()
    link_day: date | None = None


@cache
def coded_links() -> tuple[str, ...]:
    """Codes hold places in this list, so new tasks go only at its end."""
    return (_OWN_LESSON, *(files(__package__) / "coded.txt").read_text("utf-8").split())


def _is_own_lesson(task: Task) -> bool:
    return isinstance(task, LessonTask) and task.lesson.id not in course()


def is_codable(task: Task) -> bool:
    return not task.most or _is_own_lesson(task) or task.link in coded_links()


def coded_name(task: Task) -> str:
    """A teacher's own lesson is known by its steps, since its id depends on how it was shared."""
    if isinstance(task, LessonTask) and _is_own_lesson(task):
        return (
            f"{_OWN_LESSON}={crc32(' '.join(task.lesson.fingerprints).encode()) % 2**_LESSON_BITS}"
        )
    return task.link


def _fixed(number: int, width: int) -> str:
    return f"{number:0{width}b}"


def _short(number: int) -> str:
    """Elias's gamma code of the next number up: the smaller the number, the fewer the bits."""
    bits = f"{number + 1:b}"
    return "0" * (len(bits) - 1) + bits


class _Reader:
    """Raises `ValueError` when the bits run out."""

    def __init__(self, bits: str) -> None:
        self.left = bits

    def fixed(self, width: int) -> int:
        if width > len(self.left):
            raise ValueError("The code ends early.")
        taken, self.left = self.left[:width], self.left[width:]
        return int(taken, 2)

    def short(self) -> int:
        return self.fixed(2 * self.left.index("1") + 1) - 1


def _check(bits: str) -> int:
    return crc32(bits.encode()) % (1 << _CHECK_BITS)


def _mask(width: int) -> int:
    """Hides runs of zeros, which are hard to copy by hand."""
    return int.from_bytes(shake_128(PREFIX.encode()).digest(width // 8 + 1)) % (1 << width)


def encode(report: HomeworkReport) -> str:
    day = min(max(report.day, report.set_on or FIRST_DAY), LAST_DAY)
    parts = [
        _short(VERSION),
        _fixed(report.alias, _ALIAS_BITS),
        _fixed((day - FIRST_DAY).days, _DAY_BITS),
        _short((day - report.set_on).days + 1 if report.set_on else 0),
        _short(len(report.marks) - 1),
    ]
    previous = 0
    for mark in report.marks:
        kind, _, name = mark.name.partition("=")
        place = 0 if kind == _OWN_LESSON else coded_links().index(mark.name)
        # Tasks mostly follow each other in the list, and then take one bit each.
        parts.append(_short((place - previous - 1) % _MOST_CODED))
        if kind == _OWN_LESSON:
            parts.append(_fixed(int(name), _LESSON_BITS))
        missing = mark.most + 1 if mark.points is None else max(0, mark.most - mark.points)
        parts += [_short(mark.most), _short(missing), _fixed(mark.stars or mark.passed, 2)]
        previous = place
    parts.append(_short(len(report.mistakes[:CODED_MISTAKES])))
    for rule, slip in report.mistakes[:CODED_MISTAKES]:
        places = CODED_RULES.index(rule), SLIPS.index(slip)
        parts += [_fixed(place, _MISTAKE_BITS) for place in places]
    bits = "".join(parts)
    bits += "0" * (-(len(bits) + _CHECK_BITS) % _GROUP_BITS)
    bits += _fixed(_check(bits), _CHECK_BITS)
    return written(PREFIX, int(bits, 2) ^ _mask(len(bits)), len(bits) // DIGIT_BITS)


def _read_marks(reader: _Reader) -> Iterator[TaskReport]:
    place = 0
    for _ in range(reader.short() + 1):
        place = (place + reader.short() + 1) % _MOST_CODED
        name = coded_links()[place]
        if name == _OWN_LESSON:
            name = f"{name}={reader.fixed(_LESSON_BITS)}"
        most, missing, extra = reader.short(), reader.short(), reader.fixed(2)
        if not 0 < most <= MOST_STEPS:
            raise ValueError("No task has so many points.")
        points = None if missing > most else most - missing
        if name.startswith("quiz="):
            yield TaskReport(name, most, points, passed=bool(extra))
        else:
            yield TaskReport(name, most, points, stars=extra)


def _read(reader: _Reader) -> HomeworkReport | None:
    if reader.short() != VERSION:
        return None
    alias = reader.fixed(_ALIAS_BITS)
    day = FIRST_DAY + timedelta(reader.fixed(_DAY_BITS))
    age = reader.short()
    marks = tuple(_read_marks(reader))
    mistakes = tuple(
        ReportedMistake(
            CODED_RULES[reader.fixed(_MISTAKE_BITS)], SLIPS[reader.fixed(_MISTAKE_BITS)]
        )
        for _ in range(reader.short())
    )
    is_sound = alias < ALIASES and age <= (day - FIRST_DAY).days + 1 and len(marks) <= MOST_TASKS
    if not (is_sound and all(each.rule for each in mistakes)):
        return None
    return HomeworkReport(alias, day - timedelta(age - 1) if age else None, day, marks, mistakes)


def _decode(number: int, width: int) -> HomeworkReport | None:
    bits = _fixed(number ^ _mask(width), width)
    if int(bits[-_CHECK_BITS:], 2) == _check(bits[:-_CHECK_BITS]):
        with suppress(ValueError, IndexError):
            return _read(_Reader(bits[:-_CHECK_BITS]))
    return None


def _code_at(text: str, start: int) -> Found[HomeworkReport] | None:
    """Words may follow a code, so it ends where its checksum first holds."""
    end, number = start + len(PREFIX), 0
    for count in range(1, _MOST_GROUPS + 1):
        group = _NEXT_GROUP.match(text, end)
        if not group or (digits := number_in(group[1])) is None:
            break
        end, number = group.end(), number << _GROUP_BITS | digits
        if count >= _LEAST_GROUPS and (report := _decode(number, count * _GROUP_BITS)):
            return Found(start, end, report)
    broken = _BROKEN.match(text, start)
    return Found(*broken.span(), None) if broken else None


def find_homework_codes(text: str) -> Iterator[Found[HomeworkReport]]:
    place = 0
    while start := _START.search(text, place):
        found = _code_at(text, start.start())
        place = found.end if found else start.end()
        if found:
            yield found


def find_unprefixed_codes(text: str) -> Iterator[Found[HomeworkReport]]:
    """Sound ones whose first two letters were not copied."""
    for groups in _WITHOUT_PREFIX.finditer(text):
        if (found := _code_at(PREFIX + groups[0], 0)) and found.report:
            yield Found(groups.start(), groups.start() + found.end - len(PREFIX), found.report)
