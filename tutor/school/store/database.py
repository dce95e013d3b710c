"""One SQLite file, which one server uses at a time. Any thread may use it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from threading import RLock
from typing import Any

from tutor.core.messages import InputError, Message

VERSION = 2
# On a full disk, a small write may succeed between two that fail.
SECONDS_TO_TRUST = 20
Row = tuple[Any, ...]


def _lock(path: Path) -> sqlite3.Connection:
    """Held while the connection is open. It works on any system, and a killed server frees it."""
    lock = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    except sqlite3.Error:
        lock.close()
        raise
    return lock


def refusal(error: sqlite3.Error) -> InputError:
    name = error.sqlite_errorname
    if name.startswith("SQLITE_BUSY"):
        return InputError("class-file-in-use")
    is_damaged = name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"))
    return InputError("class-file-damaged" if is_damaged else "class-file-unwritable")


class Database:
    """The class file. `fault` is why it has last failed, until it works again."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not path.exists():
            path.touch(mode=0o600)
        self.fault: Message | None = None
        self._failed_at, self._turn = 0.0, RLock()
        self._only_server = _lock(path.with_suffix(".lock"))
        self._db = sqlite3.connect(path, timeout=2, isolation_level=None, check_same_thread=False)
        self.version: int = self.read("PRAGMA user_version")[0][0]
        if self.version > VERSION:
            raise InputError("version-too-new", version=self.version, newest=VERSION)
        if self.read("PRAGMA quick_check(1)") != [("ok",)]:
            raise InputError("class-file-damaged")
        for pragma in (
            "journal_mode = WAL",
            "synchronous = NORMAL",
            "foreign_keys = ON",
            "secure_delete = ON",
        ):
            self.read(f"PRAGMA {pragma}")

    def close(self) -> None:
        self._db.close()
        self._only_server.close()

    def make_tables(self) -> None:
        """Statement by statement, since a script would end the transaction that it is part of."""
        for statement in (files(__package__) / "schema.sql").read_text("utf-8").split(";\n"):
            self.write(statement)
        self.write(f"PRAGMA user_version = {VERSION}")

    def read(self, statement: str, *values: object) -> list[Row]:
        with self._turn:
            try:
                return self._db.execute(statement, values).fetchall()
            except sqlite3.Error as error:
                self.fault, self._failed_at = refusal(error).message, time.monotonic()
                raise

    def write(self, statement: str, *values: object) -> None:
        """Outside a transaction, it is in the file when this returns."""
        with self._turn:
            self.read(statement, *values)
            is_calm = time.monotonic() - self._failed_at >= SECONDS_TO_TRUST
            if is_calm and not self._db.in_transaction:
                self.fault = None

    def insert(self, table: str, row: dict[str, object]) -> int:
        """Returns the new row's id."""
        marks = ", ".join("?" * len(row))
        with self._turn:
            self.write(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", *row.values())
            return int(self.read("SELECT last_insert_rowid()")[0][0])

    def update(self, table: str, row_id: int, **columns: object) -> None:
        settings = ", ".join(f"{name} = ?" for name in columns)
        self.write(f"UPDATE {table} SET {settings} WHERE id = ?", *columns.values(), row_id)

    def put(self, table: str, row_id: int, row: dict[str, object]) -> int:
        """Inserts the row if it has no id yet. Returns its id."""
        if row_id:
            self.update(table, row_id, **row)
        return row_id or self.insert(table, row)

    def has(self, table: str, row_id: int) -> bool:
        return bool(self.read(f"SELECT 1 FROM {table} WHERE id = ?", row_id))

    def erase(self, table: str, row_id: int) -> None:
        """The row and all that belongs to it are overwritten, in the journal too."""
        self.write(f"DELETE FROM {table} WHERE id = ?", row_id)
        self.read("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of its writes are kept or none, and no other thread comes between them."""
        with self._turn:
            if self._db.in_transaction:
                yield
                return
            self.read("BEGIN")
            try:
                yield
                self.write("COMMIT")
            finally:
                self._db.rollback()
