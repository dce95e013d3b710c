"""The work that a teacher sets: a sequence of tasks, or a test."""

import json
import time
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime
from datetime import time as time_of_day

from tutor.core.messages import InputError
from tutor.school.store.database import Database, Row

MOST_ASSIGNMENTS, MOST_TASKS = 300, 60
LOWEST_GRADE = 4


@dataclass(frozen=True)
class Exam:
    """A test: one question on each of the `rules`, under the house rules in `setting`.

    `scope` says what the rules were drawn from. `limits` are the least points for grades 5 to 10.
    """

    game: str
    scope: str
    rules: list[str]
    limits: list[int]
    setting: dict[str, object]

    def grade(self, points: int) -> int:
        return LOWEST_GRADE + sum(points >= limit for limit in self.limits)


@dataclass(frozen=True)
class Assignment:
    """With no `id` it is not stored yet, and with no `set_at` it is a draft.

    `tasks` are links. With no `title`, it is called after its ready `plan`, or after what it holds.
    """

    class_id: int
    id: int = 0
    title: str = ""
    plan: str = ""
    tasks: tuple[str, ...] = ()
    exam: Exam | None = None
    pupils: list[int] | None = None
    due: date | None = None
    set_at: float | None = None
    is_closed: bool = False

    def is_for(self, pupil: int) -> bool:
        return self.set_at is not None and (self.pupils is None or pupil in self.pupils)

    def is_late(self, moment: float) -> bool:
        return bool(self.due and moment > datetime.combine(self.due, time_of_day.max).timestamp())


def _read(row: Row) -> Assignment:
    number, class_id, title, plan, tasks, exam, pupils, due, set_at, is_closed = row
    exam = json.loads(exam)
    return Assignment(
        class_id,
        number,
        title,
        plan,
        tuple(json.loads(tasks)),
        exam and Exam(**exam),
        json.loads(pupils),
        date.fromisoformat(due) if due else None,
        set_at,
        bool(is_closed),
    )


def of_class(db: Database, class_id: int) -> list[Assignment]:
    """In the order in which they were set, and then the drafts."""
    rows = db.read(
        "SELECT * FROM assignments WHERE class = ? ORDER BY set_at IS NULL, set_at, id", class_id
    )
    return [_read(row) for row in rows]


def numbered(db: Database, class_id: int, number: str) -> Assignment | None:
    rows = db.read("SELECT * FROM assignments WHERE class = ? AND id = ?", class_id, number)
    return _read(rows[0]) if rows else None


def save(db: Database, assignment: Assignment) -> Assignment:
    """Returns it with its id."""
    columns: dict[str, object] = {
        "title": assignment.title,
        "plan": assignment.plan,
        "tasks": json.dumps(assignment.tasks),
        "exam": json.dumps(assignment.exam and asdict(assignment.exam)),
        "pupils": json.dumps(assignment.pupils),
        "due": assignment.due.isoformat() if assignment.due else "",
        "set_at": assignment.set_at,
        "is_closed": assignment.is_closed,
    }
    if len(assignment.tasks) > MOST_TASKS:
        raise InputError("too-many-to-keep", limit=MOST_TASKS)
    if not assignment.id and len(of_class(db, assignment.class_id)) >= MOST_ASSIGNMENTS:
        raise InputError("too-many-to-keep", limit=MOST_ASSIGNMENTS)
    number = db.put("assignments", assignment.id, columns | {"class": assignment.class_id})
    return replace(assignment, id=number)


def send(db: Database, assignment: Assignment, task: str = "") -> None:
    """Opens it on its pupils' devices: at that task, or else at each pupil's next one."""
    db.update(
        "classes", assignment.class_id, sent=assignment.id, sent_task=task, sent_at=time.time()
    )
