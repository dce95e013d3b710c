"""Every result of every pupil. The gradebook is worked out from these alone."""

import json
from collections.abc import Collection, Mapping, Sequence
from datetime import date, datetime, time

from tutor.core.messages import InputError
from tutor.learning.result import Answered, Kind, Result
from tutor.school.store.database import Database
from tutor.tasks.entries import Entry

MOST_RESULTS = 20_000
# The kind of the rows of `tutor.school.store.mistakes`, which are no results.
UNMARKED = "UNMARKED"
# An answer in words, by language.
Words = Mapping[str, Sequence[Answered]]


_COLUMNS = ", ".join(Entry._fields)
_IN_CLASS = "pupil IN (SELECT id FROM pupils WHERE class = ?)"


def as_row(pupil: int, at: float, result: Result, words: Words) -> dict[str, object]:
    same = {name: value for name, value in vars(result).items() if name in Entry._fields}
    mistakes = [(each.rule, each.misconception) for each in result.mistakes if each.rule]
    row = {
        "pupil": pupil,
        "at": at,
        "kind": result.kind.name,
        "mistakes": json.dumps(mistakes),
        "is_dated": True,
        "words": json.dumps(words, ensure_ascii=False),
    }
    return same | row


def add(
    db: Database, pupil: int, at: float, result: Result, words: Words, *, is_dated: bool = True
) -> None:
    if db.read("SELECT count(*) FROM results WHERE pupil = ?", pupil)[0][0] >= MOST_RESULTS:
        raise InputError("class-results-full", limit=MOST_RESULTS)
    db.insert("results", as_row(pupil, at, result, words) | {"is_dated": is_dated})


def of_pupil(db: Database, pupil: int, *, since: float = 0) -> list[Entry]:
    """Oldest first."""
    rest = "WHERE pupil = ? AND at >= ? AND kind != ? ORDER BY at, id"
    rows = db.read(f"SELECT {_COLUMNS} FROM results {rest}", pupil, since, UNMARKED)
    return [Entry(*row) for row in rows]


def start_of_today() -> float:
    return datetime.combine(date.today(), time.min).timestamp()


def of_today(db: Database, pupil: int) -> list[Entry]:
    return of_pupil(db, pupil, since=start_of_today())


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


def from_codes(db: Database, class_id: int) -> list[Entry]:
    rest = f"WHERE kind = ? AND {_IN_CLASS} ORDER BY at, id"
    return [
        Entry(*row)
        for row in db.read(f"SELECT {_COLUMNS} FROM results {rest}", Kind.CODE.name, class_id)
    ]


def take_back_code(db: Database, class_id: int, code: int) -> None:
    rest = f"WHERE kind = ? AND seed = ? AND {_IN_CLASS}"
    db.write(f"DELETE FROM results {rest}", Kind.CODE.name, code, class_id)


def remove_codes(db: Database, pupil: int, items: Collection[str]) -> None:
    """Whoever sent them."""
    marks = ", ".join("?" * len(items))
    rest = f"WHERE pupil = ? AND kind = ? AND item IN ({marks})"
    db.write(f"DELETE FROM results {rest}", pupil, Kind.CODE.name, *items)


def count_in_class(db: Database, class_id: int) -> int:
    rest = f"WHERE kind != ? AND {_IN_CLASS}"
    return int(db.read(f"SELECT count(*) FROM results {rest}", UNMARKED, class_id)[0][0])
