"""Mistakes that earn no mark: those in a question for all, and in scoring a live deal.

They are rows of `results` under a kind of their own, which only today's commonest mistakes read.
"""

import json
import time
from collections.abc import Iterable

from tutor.classroom.results import ReportedMistake
from tutor.learning.result import Kind, Mistake, Result
from tutor.school.store import results
from tutor.school.store.database import Database
from tutor.school.store.results import UNMARKED
from tutor.tasks.entries import Entry

_OWN_ROW = "pupil = ? AND activity = '' AND kind = ?"


def _read(db: Database, condition: str, *values: object) -> list[ReportedMistake]:
    """Today's, oldest first."""
    rest = f"WHERE {condition} AND at >= ? ORDER BY at, id"
    columns = ", ".join(Entry._fields)
    rows = db.read(f"SELECT {columns} FROM results {rest}", *values, results.start_of_today())
    return [mistake for row in rows for mistake in Entry(*row).reported]


def of_today(db: Database, pupil: int) -> list[ReportedMistake]:
    """In marked tasks too."""
    return _read(db, "pupil = ?", pupil)


def note(db: Database, pupil: int, mistakes: Iterable[Mistake]) -> None:
    """A pupil has one such row, which holds the mistakes of one day."""
    made = [ReportedMistake(each.rule, each.misconception) for each in mistakes if each.rule]
    with db.transaction():
        if not (made and db.has("pupils", pupil)):
            return
        made += _read(db, _OWN_ROW, pupil, UNMARKED)
        db.write(f"DELETE FROM results WHERE {_OWN_ROW}", pupil, UNMARKED)
        blank = results.as_row(pupil, time.time(), Result(Kind.QUESTION, "", counts=False), {})
        noted = {"kind": UNMARKED, "mistakes": json.dumps(sorted(set(made)))}
        db.insert("results", blank | noted)
