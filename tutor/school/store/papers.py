"""Pupils' tries at tests."""

import json
import secrets
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.school.store.database import Database, Row
from tutor.school.store.results import Words


class PaperAnswer(NamedTuple):
    """An answer as it was `given`. It is marked at once, and no later release changes that."""

    given: str
    is_right: bool
    rule: str
    words: Words


@dataclass
class Paper:
    """One pupil's try at a test. The `seed` of its cards is told to no page.

    `answers` are by the question's place in the test, from 0.
    """

    id: int = 0
    assignment: int = 0
    pupil: int = 0
    seed: int = field(default_factory=lambda: secrets.randbits(62))
    started: float = field(default_factory=time.time)
    handed_in: float | None = None
    answers: dict[int, PaperAnswer] = field(default_factory=dict)

    @property
    def points(self) -> int:
        return sum(answer.is_right for answer in self.answers.values())


def _read(row: Row) -> Paper:
    number, assignment, pupil, seed, started, handed_in, text = row
    answers = {int(place): PaperAnswer(*each) for place, each in json.loads(text).items()}
    return Paper(number, assignment, pupil, seed, started, handed_in, answers)


def of_pupil(db: Database, pupil: int) -> list[Paper]:
    """Oldest first. Only a pupil who was merged from two can have two for one test."""
    return [
        _read(row) for row in db.read("SELECT * FROM papers WHERE pupil = ? ORDER BY id", pupil)
    ]


def marked_in(db: Database, class_id: int, *, since: float = 0) -> list[Paper]:
    """Those of the class's closed tests, oldest first. Of a pupil's two, only the first counts."""
    statement = (
        "SELECT * FROM papers WHERE id IN (SELECT min(id) FROM papers WHERE assignment IN"
        " (SELECT id FROM assignments WHERE class = ? AND is_closed) GROUP BY assignment, pupil)"
        " AND handed_in >= ? ORDER BY id"
    )
    return [_read(row) for row in db.read(statement, class_id, since)]


def count_for(db: Database, assignment: int) -> tuple[int, int]:
    """How many pupils have begun it, and how many of those have handed it in."""
    rows = db.read("SELECT pupil, handed_in FROM papers WHERE assignment = ?", assignment)
    return len({pupil for pupil, _ in rows}), len({pupil for pupil, handed_in in rows if handed_in})


def sitting_in(db: Database, class_id: int) -> set[int]:
    """The pupils who are in the middle of a test."""
    statement = (
        "SELECT pupil FROM papers WHERE handed_in IS NULL"
        " AND pupil IN (SELECT id FROM pupils WHERE class = ?)"
    )
    return {pupil for (pupil,) in db.read(statement, class_id)}


def begin(db: Database, assignment: int, pupil: int) -> None:
    """Nothing happens unless the test is open, and the pupil has no paper in it."""
    paper = Paper()
    db.write(
        "INSERT INTO papers (assignment, pupil, seed, started, answers)"
        " SELECT assignments.id, pupils.id, ?3, ?4, '{}' FROM assignments, pupils"
        " WHERE assignments.id = ?1 AND pupils.id = ?2 AND NOT is_closed"
        " AND NOT EXISTS (SELECT * FROM papers WHERE assignment = ?1 AND pupil = ?2)",
        assignment,
        pupil,
        paper.seed,
        paper.started,
    )


def save(db: Database, paper: Paper) -> None:
    """One that has been handed in, or collected, stays as it is."""
    db.write(
        "UPDATE papers SET answers = ?, handed_in = ? WHERE id = ? AND handed_in IS NULL",
        json.dumps(paper.answers, ensure_ascii=False),
        paper.handed_in,
        paper.id,
    )


def collect(db: Database, assignment: int) -> None:
    statement = "UPDATE papers SET handed_in = ? WHERE assignment = ? AND handed_in IS NULL"
    db.write(statement, time.time(), assignment)
