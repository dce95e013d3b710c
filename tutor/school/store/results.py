"""Every result of every pupil. The gradebook is worked out from these alone."""

import json
from collections.abc import Collection, Mapping, Sequence
from datetime import date, datetime, time
from typing import NamedTuple

from tutor.classroom.results import ReportedMistake
from tutor.core.messages import InputError
from tutor.learning.result import Answered, Kind, Result
from tutor.school.store.database import Database

MOST_RESULTS = 20_000
# An answer in words, by language.
Words = Mapping[str, Sequence[Answered]]


class Entry(NamedTuple):
    """A `Result`, whose it is, and when it came.

    One that version 1 kept only as progress is not `is_dated`: it came at that time or before.
    """

    pupil: int
    at: float
    kind: str
    activity: str
    item: str
    seed: int
    score: int
    most: int
    hints: int
    wrong_tries: int
    counts: bool
    passed: bool
    rule: str
    mistakes: str
    is_dated: bool

    def is_a(self, kind: Kind) -> bool:
        return self.kind == kind.name

    @property
    def reported(self) -> list[ReportedMistake]:
        return [ReportedMistake(*each) for each in json.loads(self.mistakes)]


_COLUMNS = ", ".join(Entry._fields)


def add(
    db: Database, pupil: int, at: float, result: Result, words: Words, *, is_dated: bool = True
) -> None:
    if db.read("SELECT count(*) FROM results WHERE pupil = ?", pupil)[0][0] >= MOST_RESULTS:
        raise InputError("class-results-full", limit=MOST_RESULTS)
    same = {name: value for name, value in vars(result).items() if name in Entry._fields}
    mistakes = [(each.rule, each.misconception) for each in result.mistakes if each.rule]
    row = {
        "pupil": pupil,
        "at": at,
        "kind": result.kind.name,
        "mistakes": json.dumps(mistakes),
        "is_dated": is_dated,
        "words": json.dumps(words, ensure_ascii=False),
    }
    db.insert("results", same | row)


def of_pupil(db: Database, pupil: int, *, since: float = 0) -> list[Entry]:
    """Oldest first."""
    rest = "WHERE pupil = ? AND at >= ? ORDER BY at, id"
    return [Entry(*row) for row in db.read(f"SELECT {_COLUMNS} FROM results {rest}", pupil, since)]


def of_today(db: Database, pupil: int) -> list[Entry]:
    return of_pupil(db, pupil, since=datetime.combine(date.today(), time.min).timestamp())


def in_activities(db: Database, pupil: int, activities: Collection[str]) -> list[Entry]:
    """Oldest first."""
    marks = ", ".join("?" * len(activities))
    rest = f"WHERE pupil = ? AND activity IN ({marks}) ORDER BY +at, id"
    rows = db.read(f"SELECT {_COLUMNS} FROM results {rest}", pupil, *activities)
    return [Entry(*row) for row in rows]


def latest_in_words(
    db: Database, pupil: int, language: str, count: int
) -> list[tuple[Entry, list[Answered]]]:
    """Newest first."""
    rest = "WHERE pupil = ? AND words != '{}' ORDER BY at DESC, id DESC LIMIT ?"
    rows = db.read(f"SELECT {_COLUMNS}, words FROM results {rest}", pupil, count)
    return [
        (Entry(*row[:-1]), [Answered(*each) for each in json.loads(row[-1])[language]])
        for row in rows
    ]


def count_in_class(db: Database, class_id: int) -> int:
    rest = "WHERE pupil IN (SELECT id FROM pupils WHERE class = ?)"
    return int(db.read(f"SELECT count(*) FROM results {rest}", class_id)[0][0])
