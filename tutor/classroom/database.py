"""The classes on the teacher's laptop: one SQLite file, which one server uses at a time."""

import json
import secrets
import sqlite3
import time
from collections.abc import Mapping
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from tutor.classroom.results import ANIMALS
from tutor.core.messages import InputError, Message

VERSION = 2
TEACHER = "teacher"
MOST_PUPILS = 2000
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
PRAGMA user_version = {VERSION};
COMMIT;
"""
# By the version that each one leaves behind.
_MIGRATIONS = {1: "DROP TABLE desks;"}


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


def _lock(path: Path) -> sqlite3.Connection:
    """Held while the connection is open. It works on any system, and a killed server frees it."""
    lock = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    except sqlite3.Error:
        lock.close()
        raise
    return lock


def _refusal(error: sqlite3.Error) -> InputError:
    name = error.sqlite_errorname
    if name.startswith("SQLITE_BUSY"):
        return InputError("class-file-in-use")
    is_damaged = name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"))
    return InputError("class-file-damaged" if is_damaged else "class-file-unwritable")


class Database:
    """The SQLite file of a teacher's classes. Any thread may use it.

    `key` is the teacher's, the same in every run. `online` is the devices with a page open, and
    `fault` why the file has last failed, until a write succeeds.
    """

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not path.exists():
            path.touch(mode=0o600)
        self.online: set[str] = set()
        self.fault: Message | None = None
        self.plans_made = 0
        self._turn = RLock()
        try:
            self._only_server = _lock(path.with_suffix(".lock"))
            self._db = sqlite3.connect(
                path, timeout=2, isolation_level=None, check_same_thread=False
            )
            self._open()
            self.key = self._key()
        except sqlite3.Error as error:
            raise _refusal(error) from error

    def close(self) -> None:
        self._db.close()
        self._only_server.close()

    def _open(self) -> None:
        [version] = self._db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise InputError("version-too-new", version=version, newest=VERSION)
        if self._db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise InputError("class-file-damaged")
        for pragma in (
            "journal_mode = WAL",
            "synchronous = NORMAL",
            "foreign_keys = ON",
            "secure_delete = ON",
        ):
            self._db.execute(f"PRAGMA {pragma}")
        if not version:
            self._db.executescript(_SCHEMA)
        for old in range(version or VERSION, VERSION):
            steps = _MIGRATIONS[old]
            self._db.executescript(f"BEGIN; {steps} PRAGMA user_version = {old + 1}; COMMIT;")

    def _key(self) -> str:
        self._write(
            "INSERT INTO school SELECT ? WHERE NOT EXISTS (SELECT * FROM school)",
            secrets.token_urlsafe(18),
        )
        if not self.classes():
            self.new_class()
        return str(self._read("SELECT key FROM school")[0][0])

    def _read(self, statement: str, *values: object) -> list[Any]:
        with self._turn:
            try:
                return self._db.execute(statement, values).fetchall()
            except sqlite3.Error as error:
                self.fault = _refusal(error).message
                raise

    def _write(self, statement: str, *values: object) -> None:
        """It is in the file when this returns."""
        with self._turn:
            self._read(statement, *values)
            self.fault = None

    def classes(self) -> list[Class]:
        """The newest first. It is the one being taught."""
        rows = self._read(
            "SELECT id, started, plan, (SELECT count(*) FROM pupils WHERE class = classes.id)"
            " FROM classes ORDER BY id DESC"
        )
        return [
            Class(number, started, json.loads(plan), size) for number, started, plan, size in rows
        ]

    def new_class(self) -> None:
        self._write("INSERT INTO classes (started, plan) VALUES (?, '{}')", time.time())
        self.plans_made += 1

    def set_plan(self, class_id: int, plan: Mapping[str, object]) -> None:
        self._write("UPDATE classes SET plan = ? WHERE id = ?", json.dumps(plan), class_id)
        self.plans_made += 1

    def delete_class(self, class_id: int) -> None:
        """Deleting the class being taught starts a new one, rather than reviving an old one."""
        if class_id == self.classes()[0].id:
            self.new_class()
        self._write("DELETE FROM classes WHERE id = ?", class_id)
        self._write("PRAGMA wal_checkpoint(TRUNCATE)")

    def _pupils(self, where: str, *values: object) -> list[Pupil]:
        rows = self._read(
            "SELECT id, alias, progress, presence, acted, device"
            f" FROM pupils WHERE {where} ORDER BY id",
            *values,
        )
        return [
            Pupil(number, alias, progress, json.loads(presence), acted, device in self.online)
            for number, alias, progress, presence, acted, device in rows
        ]

    def pupils(self, class_id: int) -> list[Pupil]:
        return self._pupils("class = ?", class_id)

    def pupil_at(self, class_id: int, device: str) -> Pupil:
        """A device that is new to the class gets the next number, and an animal to go with it."""
        if not (found := self._pupils("class = ? AND device = ?", class_id, device)):
            self._write(
                "INSERT OR IGNORE INTO pupils (class, device, alias, acted)"
                " SELECT ?1, ?2, count(*) * ?3 + (count(*) + ?1 * 7) % ?3, ?4"
                " FROM pupils WHERE class = ?1",
                class_id,
                device,
                ANIMALS,
                time.time(),
            )
            found = self._pupils("class = ? AND device = ?", class_id, device)
        return found[0]

    def save(
        self, pupil: int, progress: str, presence: Mapping[str, object], set_aside: str | None
    ) -> None:
        self._write(
            "UPDATE pupils SET progress = ?, presence = ?, acted = ?,"
            " set_aside = coalesce(?, set_aside) WHERE id = ?",
            progress,
            json.dumps(presence),
            time.time(),
            set_aside,
            pupil,
        )

    def leave(self, pupil: int) -> None:
        """Frees the device for someone else. The results stay with the teacher."""
        self._write("UPDATE pupils SET device = NULL WHERE id = ?", pupil)
