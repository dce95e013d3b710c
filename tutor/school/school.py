"""All that the pages of one class server share."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Lock, RLock
from urllib.parse import urlencode
from weakref import WeakValueDictionary
from zlib import crc32

from tutor.authoring.review import review
from tutor.core.messages import InputError
from tutor.learning.lessons.model import Lesson
from tutor.school.allowance import Allowances
from tutor.school.store import teachers
from tutor.school.store.opening import open_database
from tutor.school.switchboard import Switchboard

TEACHERS_PAGE = "teacher"


@dataclass
class Address:
    """Where pupils reach the server. A school's server `is_public`, and has many teachers."""

    url: str = ""
    is_public: bool = False

    def link(self, **route: str) -> str:
        return f"{self.url}?{urlencode(route)}"

    def teachers_link(self, key: str) -> str:
        return f"{self.url}{TEACHERS_PAGE}?key={key}"

    def choices(self) -> Mapping[str, str]:
        """The addresses that the teacher may choose from, by the name of their network."""
        return {}

    def choose(self, network: str) -> None:
        raise InputError("network-gone")


class School:
    """The class file, the open pages, and the limits on guessing codes."""

    def __init__(self, path: Path, address: Address) -> None:
        self.db, self.address = open_database(path), address
        self.switchboard, self.started = Switchboard(), time.time()
        self.guesses_by_device = Allowances(burst=5, rate=1 / 30)
        # A new device costs nothing, but a whole school may share one network address.
        self.guesses_by_network = Allowances(burst=60, rate=1 / 5)
        self._turns: WeakValueDictionary[int | str, RLock] = WeakValueDictionary()
        self._giving_turns = Lock()
        self._own_lessons: dict[int, dict[str, Lesson]] = {}

    def turn_of(self, shared: int | str) -> RLock:
        """For what many pages may change at once: a pupil by their id, or anything by a name."""
        with self._giving_turns:
            return self._turns.setdefault(shared, RLock())

    def own_lessons(self, teacher: int) -> Mapping[str, Lesson]:
        if teacher not in self._own_lessons:
            texts = teachers.lesson_texts(self.db, teacher)
            read = {name: review(text, fully=False).lesson for name, text in texts.items()}
            self._own_lessons[teacher] = {
                name: replace(lesson, id=name) for name, lesson in read.items() if lesson
            }
        return self._own_lessons[teacher]

    def keep_lesson(self, teacher: int, text: str, lesson_id: str = "") -> str:
        """Returns its id. Unless given, that is made of the text, as in a lesson's link."""
        reviewed = review(text)
        if reviewed.lesson is None:
            raise InputError("own-lesson-broken", problem=reviewed.problems[0])
        lesson_id = lesson_id or f"own-{crc32(text.encode()):08x}"
        teachers.keep_lesson(self.db, teacher, lesson_id, text)
        lesson = replace(reviewed.lesson, id=lesson_id)
        self._own_lessons[teacher] = {**self.own_lessons(teacher), lesson_id: lesson}
        return lesson_id

    def drop_lesson(self, teacher: int, lesson_id: str) -> None:
        teachers.drop_lesson(self.db, teacher, lesson_id)
        left = self.own_lessons(teacher).items()
        self._own_lessons[teacher] = {name: lesson for name, lesson in left if name != lesson_id}
