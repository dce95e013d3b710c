"""The classes on the teacher's laptop: one SQLite file, shared by the server and every kernel."""

import json
import secrets
import sqlite3
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from tutor.classroom.results import ANIMALS
from tutor.core.messages import InputError

VERSION = 1
TEACHER = "teacher"
MOST_PUPILS = 500
_SCHEMA = f"""
BEGIN;
CREATE TABLE school (key TEXT NOT NULL);
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, started REAL NOT NULL, plan TEXT NOT NULL
);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    device TEXT,
    alias INTEGER NOT NULL,
    progress TEXT,
    set_aside TEXT,
    presence TEXT NOT NULL DEFAULT '{{}}',
    acted REAL NOT NULL,
    UNIQUE (class, device)
);
CREATE TABLE desks (kernel TEXT PRIMARY KEY, device TEXT NOT NULL, connected INTEGER NOT NULL);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class Class(NamedTuple):
    """One class, as the database has it.

    `plan` is what the teacher has chosen for it.
    """

    id: int
    started: float
    plan: dict[str, Any]
    size: int


class Pupil(NamedTuple):
    """One pupil, as the database has them.

    `presence` says where the pupil is, and `acted` when they last did something.
    """

    id: int
    alias: int
    progress: str | None
    presence: dict[str, Any]
    acted: float
    connected: bool


class Database:
    """The SQLite file of a teacher's classes."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not path.exists():
            path.touch(mode=0o600)
        self._db = sqlite3.connect(path, timeout=20, isolation_level=None, check_same_thread=False)
        try:
            self._open()
        except sqlite3.DatabaseError as error:
            raise InputError("class-file-damaged") from error

    def _open(self) -> None:
        [version] = self._db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise InputError("version-too-new", version=version, newest=VERSION)
        for pragma in (
            "journal_mode = WAL",
            "synchronous = NORMAL",
            "foreign_keys = ON",
            "secure_delete = ON",
        ):
            self._db.execute(f"PRAGMA {pragma}")
        if not version:
            self._db.executescript(_SCHEMA)

    def start(self) -> str:
        """Readies the file for a server's run. Returns the teacher's key, the same every time."""
        self._db.execute("DELETE FROM desks")
        self._db.execute(
            "INSERT INTO school SELECT ? WHERE NOT EXISTS (SELECT * FROM school)",
            [secrets.token_urlsafe(18)],
        )
        if not self.classes():
            self.new_class()
        return str(self._db.execute("SELECT key FROM school").fetchone()[0])

    def seat(self, kernel: str, device: str | None, *, connected: bool = False) -> None:
        """Only the server says whose a kernel is, so a page cannot pose as another."""
        if device is None:
            self._db.execute("DELETE FROM desks WHERE kernel = ?", [kernel])
        else:
            self._db.execute("REPLACE INTO desks VALUES (?, ?, ?)", [kernel, device, connected])

    def device_at(self, kernel: str) -> str | None:
        row = self._db.execute("SELECT device FROM desks WHERE kernel = ?", [kernel]).fetchone()
        return row[0] if row else None

    def classes(self) -> list[Class]:
        """The newest first. It is the one being taught."""
        rows = self._db.execute(
            "SELECT id, started, plan, (SELECT count(*) FROM pupils WHERE class = classes.id)"
            " FROM classes ORDER BY id DESC"
        )
        return [
            Class(number, started, json.loads(plan), size) for number, started, plan, size in rows
        ]

    def new_class(self) -> None:
        self._db.execute("INSERT INTO classes (started, plan) VALUES (?, '{}')", [time.time()])

    def set_plan(self, class_id: int, plan: Mapping[str, object]) -> None:
        self._db.execute("UPDATE classes SET plan = ? WHERE id = ?", [json.dumps(plan), class_id])

    def delete_class(self, class_id: int) -> None:
        """Deleting the class being taught starts a new one, rather than reviving an old one."""
        if class_id == self.classes()[0].id:
            self.new_class()
        self._db.execute("DELETE FROM classes WHERE id = ?", [class_id])
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _pupils(self, where: str, *values: object) -> list[Pupil]:
        rows = self._db.execute(
            "SELECT id, alias, progress, presence, acted,"
            " EXISTS (SELECT * FROM desks WHERE desks.device = pupils.device AND connected)"
            f" FROM pupils WHERE {where} ORDER BY id",
            values,
        )
        return [Pupil(*row)._replace(presence=json.loads(row[3])) for row in rows]

    def pupils(self, class_id: int) -> list[Pupil]:
        return self._pupils("class = ?", class_id)

    def pupil_at(self, class_id: int, device: str) -> Pupil:
        """A device that is new to the class gets the next number, and an animal to go with it."""
        if not (found := self._pupils("class = ? AND device = ?", class_id, device)):
            self._db.execute(
                "INSERT OR IGNORE INTO pupils (class, device, alias, acted)"
                " SELECT ?1, ?2, count(*) * ?3 + (count(*) + ?1 * 7) % ?3, ?4"
                " FROM pupils WHERE class = ?1",
                [class_id, device, ANIMALS, time.time()],
            )
            found = self._pupils("class = ? AND device = ?", class_id, device)
        return found[0]

    def save(
        self, pupil: int, progress: str, presence: Mapping[str, object], set_aside: str | None
    ) -> None:
        self._db.execute(
            "UPDATE pupils SET progress = ?, presence = ?, acted = ?,"
            " set_aside = coalesce(?, set_aside) WHERE id = ?",
            [progress, json.dumps(presence), time.time(), set_aside, pupil],
        )

    def leave(self, pupil: int) -> None:
        """Frees the device for someone else. The results stay with the teacher."""
        self._db.execute("UPDATE pupils SET device = NULL WHERE id = ?", [pupil])
