"""The one question that a class is being asked, and its votes."""

import json
import time
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from tutor.school.store.database import Database

# A question or a pause that she forgets to end must not keep the class from its homework.
LONGEST_HOLD = 20 * 60


class Poll(NamedTuple):
    """`subject` is what `tutor.school.together.asking` makes the question from."""

    id: int
    subject: Mapping[str, object]
    asked_at: float
    is_revealed: bool

    @property
    def has_lapsed(self) -> bool:
        return time.time() > self.asked_at + LONGEST_HOLD


def current(db: Database, class_id: int) -> Poll | None:
    rows = db.read("SELECT id, subject, asked_at, is_revealed FROM polls WHERE class = ?", class_id)
    found = (Poll(number, json.loads(text), at, bool(shown)) for number, text, at, shown in rows)
    return next((poll for poll in found if not poll.has_lapsed), None)


def end(db: Database, class_id: int) -> None:
    db.write("DELETE FROM polls WHERE class = ?", class_id)


def ask(db: Database, class_id: int, subject: Mapping[str, object]) -> None:
    """The class cannot answer while it is paused, so that ends."""
    with db.transaction():
        end(db, class_id)
        db.insert(
            "polls", {"class": class_id, "subject": json.dumps(subject), "asked_at": time.time()}
        )
        db.update("classes", class_id, paused_until=time.time())


def vote(db: Database, poll: int, pupil: int, given: str) -> None:
    """It can be changed until the answer is revealed."""
    db.write(
        "INSERT OR REPLACE INTO votes SELECT polls.id, pupils.id, ? FROM polls, pupils"
        " WHERE polls.id = ? AND NOT is_revealed AND pupils.id = ?",
        given,
        poll,
        pupil,
    )


def vote_of(db: Database, poll: int, pupil: int) -> str:
    rows = db.read("SELECT given FROM votes WHERE poll = ? AND pupil = ?", poll, pupil)
    return rows[0][0] if rows else ""


def votes(db: Database, poll: int) -> dict[int, str]:
    """By pupil."""
    rows = db.read("SELECT pupil, given FROM votes WHERE poll = ?", poll)
    return {row[0]: row[1] for row in rows}


def tally(db: Database, poll: int) -> Counter[str]:
    return Counter(given for (given,) in db.read("SELECT given FROM votes WHERE poll = ?", poll))
