"""Opening the class file: a new one gets its tables, and one of version 1 is migrated."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from tutor.core.messages import InputError
from tutor.learning.quizzes.catalogue import quiz_named
from tutor.learning.result import Kind, Result
from tutor.progress import codec
from tutor.progress.model import Progress
from tutor.school.store import assignments, classes, pupils, results, teachers
from tutor.school.store.assignments import Assignment
from tutor.school.store.database import Database, Row, refusal


def open_database(path: Path) -> Database:
    """If a migration fails, the file is left as it was."""
    try:
        db = Database(path)
        with db.transaction():
            if db.version == 0:
                db.make_tables()
                teachers.add_first(db)
            elif db.version == 1:
                _from_version_1(db)
    except sqlite3.Error as error:
        raise refusal(error) from error
    return db


def _from_version_1(db: Database) -> None:
    [(key,)] = db.read("SELECT key FROM school")
    old_classes = db.read("SELECT id, started, plan FROM classes ORDER BY id")
    old_pupils = db.read(
        "SELECT id, class, device, alias, progress, set_aside, presence, acted FROM pupils"
    )
    for table in "desks", "pupils", "classes", "school":
        db.write(f"DROP TABLE {table}")
    db.make_tables()
    teachers.add_first(db, key)
    for row in old_classes:
        _move_class(db, row)
    for row in old_pupils:
        _move_pupil(db, row, newest_class=old_classes[-1][0])


def _move_class(db: Database, row: Row) -> None:
    """Its one task becomes its first assignment."""
    number, started, plan = row[0], row[1], json.loads(row[2])
    columns = {"id": number, "teacher": teachers.FIRST, "code": classes.unused_code(db)}
    db.insert("classes", columns | {"started": started, "house": json.dumps(plan.get("house", {}))})
    if task := urlencode(parse_qsl(plan.get("task", ""))[:1]):
        assignments.save(db, Assignment(number, tasks=(task,), set_at=started))


def _move_pupil(db: Database, row: Row, newest_class: int) -> None:
    number, class_id, device, alias, progress, set_aside, presence, acted = row
    columns = {"id": number, "class": class_id, "alias": alias, "acted": acted, "has_worked": True}
    route = urlencode(json.loads(presence).get("route", {}))
    db.insert("pupils", columns | {"progress": progress, "set_aside": set_aside, "route": route})
    pupils.give_code(db, number)
    if device:
        place = {"device": device, "class": class_id, "pupil": number, "used": acted}
        db.insert("devices", place | {"is_current": class_id == newest_class})
    # The pupil's own page reports damaged progress, and sets it aside.
    with suppress(InputError):
        for result in _results_in(codec.load(progress or "")):
            results.add(db, number, acted, result, {}, is_dated=False)


def _results_in(progress: Progress) -> Iterator[Result]:
    for name, lesson in progress.lessons.items():
        if not name.startswith("problems-"):
            yield from (Result(Kind.STEP, name, step, got) for step, got in lesson.stars.items())
    for name, record in progress.quizzes.items():
        if record.first is not None and (quiz := quiz_named(name)):
            for seed, score in enumerate(dict.fromkeys([record.first, record.best])):
                passed = record.passed and score == record.best
                most = max(quiz.length, record.best)
                yield Result(Kind.QUIZ, name, score=score, passed=passed, seed=seed, most=most)
    for name, skill in progress.skills.items():
        yield from [Result(Kind.EXAMPLE, name, score=1)] * skill.streak
