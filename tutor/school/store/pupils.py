"""Pupils, their codes, and the devices that are theirs."""

import secrets
import time
from itertools import count
from typing import NamedTuple

from tutor.classroom.results import ALIASES, ANIMALS, alias_name
from tutor.core.messages import InputError
from tutor.i18n import Translator
from tutor.school.store.codes import PERSONAL_LENGTH, new_code
from tutor.school.store.database import Database
from tutor.school.store.tables import Sitter

MOST_PUPILS = ALIASES // ANIMALS


class Pupil(NamedTuple):
    """One pupil. `label` is the teacher's own name for them, and only she may see it.

    `route` and `presence` say where they are, and `acted` when they last did something.
    """

    id: int
    class_id: int
    alias: int
    label: str
    route: str
    presence: str
    acted: float
    has_worked: bool
    followed: float

    @property
    def is_blank(self) -> bool:
        """Whether nothing that anybody made would be lost with this pupil."""
        return not (self.has_worked or self.label)

    @property
    def as_sitter(self) -> Sitter:
        return Sitter(f"p{self.id}", self.alias)

    def labelled(self, say: Translator) -> str:
        alias = alias_name(self.alias, say)
        return f"{self.label} ({alias})" if self.label else alias


_COLUMNS = "id, pupils.class, alias, label, route, presence, acted, has_worked, followed"


def _pupils(db: Database, rest: str, *values: object) -> list[Pupil]:
    return [Pupil(*row) for row in db.read(f"SELECT {_COLUMNS} FROM pupils {rest}", *values)]


def _one(db: Database, rest: str, *values: object) -> Pupil | None:
    return next(iter(_pupils(db, rest, *values)), None)


def of_class(db: Database, class_id: int) -> list[Pupil]:
    return _pupils(db, "WHERE class = ? ORDER BY alias", class_id)


def numbered(db: Database, pupil: int) -> Pupil | None:
    return _one(db, "WHERE id = ?", pupil)


def with_code(db: Database, code: str) -> Pupil | None:
    return _one(db, "JOIN codes ON pupil = id WHERE code = ?", code)


def at_device(db: Database, device: str) -> Pupil | None:
    return _one(db, "JOIN devices ON pupil = id WHERE device = ? AND is_current", device)


def last_at_device(db: Database, device: str, class_id: int) -> Pupil | None:
    rest = "JOIN devices ON pupil = id WHERE device = ? AND devices.class = ?"
    return _one(db, rest, device, class_id)


def add(db: Database, class_id: int, label: str = "") -> Pupil:
    """They get the lowest number that is free, and an animal to go with it."""
    with db.transaction():
        aliases = db.read("SELECT alias FROM pupils WHERE class = ?", class_id)
        taken = {alias // ANIMALS for (alias,) in aliases}
        number = next(each for each in count() if each not in taken)
        if number >= MOST_PUPILS:
            raise InputError("class-too-large", limit=MOST_PUPILS)
        alias = number * ANIMALS + secrets.randbelow(ANIMALS)
        pupil = db.insert("pupils", {"class": class_id, "alias": alias, "label": label})
        give_code(db, pupil)
        return _pupils(db, "WHERE id = ?", pupil)[0]


def give_code(db: Database, pupil: int) -> None:
    while with_code(db, code := new_code(PERSONAL_LENGTH)):
        continue
    db.insert("codes", {"code": code, "pupil": pupil})


def code_of(db: Database, pupil: int) -> str:
    """Empty for a pupil who has just been removed."""
    found = db.read("SELECT code FROM codes WHERE pupil = ? ORDER BY rowid", pupil)
    return found[0][0] if found else ""


def renew_code(db: Database, pupil: int) -> None:
    """Whoever came in by the old code is signed out too."""
    with db.transaction():
        for table in "codes", "devices":
            db.write(f"DELETE FROM {table} WHERE pupil = ?", pupil)
        give_code(db, pupil)


def sign_in(db: Database, device: str, pupil: Pupil, *, is_sure: bool = True) -> None:
    """Unless it `is_sure` who holds the device, its time of last use stands."""
    with db.transaction():
        db.write("UPDATE devices SET is_current = (pupil = ?) WHERE device = ?", pupil.id, device)
        if is_sure:
            row = (device, pupil.class_id, pupil.id, time.time())
            db.write("INSERT OR REPLACE INTO devices VALUES (?, ?, ?, 1, ?)", *row)


def sign_out(db: Database, device: str) -> None:
    db.write("DELETE FROM devices WHERE device = ? AND is_current", device)


def remove_if_unused(db: Database, pupil: int) -> bool:
    """If they have done nothing, and nobody can come back as them."""
    db.write(
        "DELETE FROM pupils WHERE id = ?1 AND NOT (has_worked OR is_known OR label != '')"
        " AND NOT EXISTS (SELECT * FROM devices WHERE pupil = ?1)",
        pupil,
    )
    return not db.has("pupils", pupil)


def sign_out_class(db: Database, class_id: int) -> None:
    db.write("DELETE FROM devices WHERE class = ?", class_id)


def seconds_unused(db: Database, device: str) -> float:
    found = db.read("SELECT used FROM devices WHERE device = ? AND is_current", device)
    return time.time() - found[0][0] if found else 0


def note_use(db: Database, device: str) -> None:
    db.write("UPDATE devices SET used = ? WHERE device = ? AND is_current", time.time(), device)


def progress_of(db: Database, pupil: int) -> str | None:
    found = db.read("SELECT progress FROM pupils WHERE id = ?", pupil)
    return found[0][0] if found else None
