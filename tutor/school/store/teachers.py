"""Teachers, their secret keys and their own lessons."""

import secrets
from hashlib import sha256
from typing import NamedTuple

from tutor.core.messages import InputError
from tutor.school.store.database import Database

# The one whose link the command prints. On a school's server, she invites the others.
FIRST = 1
MOST_TEACHERS, MOST_OWN_LESSONS = 500, 200


class Teacher(NamedTuple):
    """A teacher, as whoever invited her named her."""

    id: int
    name: str
    classes: int


def _hashed(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()


def _new_key() -> str:
    return secrets.token_urlsafe(18)


def add_first(db: Database, key: str | None = None) -> None:
    key = key or _new_key()
    db.insert("school", {"key": key})
    db.insert("teachers", {"id": FIRST, "key_hash": _hashed(key)})


def first_key(db: Database) -> str:
    return str(db.read("SELECT key FROM school")[0][0])


def chosen_network(db: Database) -> str:
    return str(db.read("SELECT network FROM school")[0][0])


def choose_network(db: Database, name: str) -> None:
    db.write("UPDATE school SET network = ?", name)


def with_key(db: Database, key: str) -> int | None:
    found = db.read("SELECT id FROM teachers WHERE key_hash = ?", _hashed(key))
    return found[0][0] if found else None


def invited(db: Database) -> list[Teacher]:
    rows = db.read(
        "SELECT id, name, (SELECT count(*) FROM classes WHERE teacher = teachers.id)"
        " FROM teachers WHERE id != ? ORDER BY name",
        FIRST,
    )
    return [Teacher(*row) for row in rows]


def invite(db: Database, name: str) -> str:
    """Returns her key, of which only a hash is kept."""
    if len(invited(db)) >= MOST_TEACHERS:
        raise InputError("too-many-to-keep", limit=MOST_TEACHERS)
    key = _new_key()
    db.insert("teachers", {"key_hash": _hashed(key), "name": name})
    return key


def renew_key(db: Database, teacher: int) -> str:
    key = _new_key()
    with db.transaction():
        db.update("teachers", teacher, key_hash=_hashed(key))
        if teacher == FIRST:
            db.write("UPDATE school SET key = ?", key)
    return key


def progress_of(db: Database, teacher: int) -> str | None:
    found = db.read("SELECT progress FROM teachers WHERE id = ?", teacher)
    return found[0][0] if found else None


def lesson_texts(db: Database, teacher: int) -> dict[str, str]:
    rows = db.read("SELECT id, text FROM own_lessons WHERE teacher = ? ORDER BY rowid", teacher)
    return dict(rows)


def keep_lesson(db: Database, teacher: int, lesson_id: str, text: str) -> None:
    if len(lesson_texts(db, teacher).keys() - {lesson_id}) >= MOST_OWN_LESSONS:
        raise InputError("too-many-to-keep", limit=MOST_OWN_LESSONS)
    db.write("INSERT OR REPLACE INTO own_lessons VALUES (?, ?, ?)", teacher, lesson_id, text)


def drop_lesson(db: Database, teacher: int, lesson_id: str) -> None:
    db.write("DELETE FROM own_lessons WHERE teacher = ? AND id = ?", teacher, lesson_id)
