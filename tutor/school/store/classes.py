"""A teacher's classes."""

import json
import time
from collections.abc import Iterable
from typing import NamedTuple

from tutor.core.fields import Fields
from tutor.core.house_rules import HouseRules
from tutor.core.messages import InputError
from tutor.games import GAMES
from tutor.i18n import Translator
from tutor.school.store.codes import CLASS_LENGTH, new_code
from tutor.school.store.database import Database

MOST_CLASSES = 200


class Class(NamedTuple):
    """One class. New pupils can join while it `is_open`. The columns are told in schema.sql."""

    id: int
    teacher: int
    name: str
    code: str
    started: float
    is_open: bool
    house: str
    sent: int | None
    sent_task: str
    sent_at: float
    paused_until: float
    gives_hints: bool
    asks_score: bool

    @property
    def is_paused(self) -> bool:
        return time.time() < self.paused_until

    def seconds_since(self, moment: float) -> float:
        """Nobody is idle while she has the class paused."""
        return max(0, time.time() - max(moment, self.paused_until))

    def title(self, say: Translator) -> str:
        started = time.localtime(self.started)
        day = f"{started.tm_mday}.{started.tm_mon}.{started.tm_year}"
        return self.name or say("class-unnamed", day=day)

    @property
    def chosen_rules(self) -> dict[str, HouseRules]:
        """For the games whose rules she has chosen."""
        settings = json.loads(self.house).items()
        return {game: GAMES[game].read_rules(Fields(setting)) for game, setting in settings}

    def rules_of(self, game: str) -> HouseRules:
        return self.chosen_rules.get(game) or GAMES[game].usual_rules


def _classes(db: Database, where: str, value: object) -> list[Class]:
    columns = ", ".join(Class._fields)
    rows = db.read(f"SELECT {columns} FROM classes WHERE {where} = ? ORDER BY name, id", value)
    return [Class(*row) for row in rows]


def of_teacher(db: Database, teacher: int) -> list[Class]:
    return _classes(db, "teacher", teacher)


def numbered(db: Database, class_id: int) -> Class | None:
    return next(iter(_classes(db, "id", class_id)), None)


def with_code(db: Database, code: str) -> Class | None:
    return next(iter(_classes(db, "code", code)), None)


def unused_code(db: Database) -> str:
    while with_code(db, code := new_code(CLASS_LENGTH)):
        continue
    return code


def add(db: Database, teacher: int, name: str = "") -> int:
    with db.transaction():
        if len(of_teacher(db, teacher)) >= MOST_CLASSES:
            raise InputError("too-many-to-keep", limit=MOST_CLASSES)
        row = {"teacher": teacher, "name": name, "code": unused_code(db), "started": time.time()}
        return db.insert("classes", row)


def current(db: Database, teacher: int) -> Class:
    """The one that she switched to last. She always has one."""
    with db.transaction():
        [(chosen,)] = db.read("SELECT class FROM teachers WHERE id = ?", teacher)
        if found := numbered(db, chosen):
            return found
        left = [each.id for each in of_teacher(db, teacher)]
        db.update("teachers", teacher, **{"class": max(left) if left else add(db, teacher)})
        return current(db, teacher)


def switch_to(db: Database, group: Class) -> None:
    db.update("teachers", group.teacher, **{"class": group.id})


def choose_rules(db: Database, class_id: int, chosen: Iterable[HouseRules]) -> None:
    db.update("classes", class_id, house=json.dumps({each.game: each.setting() for each in chosen}))
