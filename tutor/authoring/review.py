"""A lesson's text, read and proved, with every fault at once."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from zlib import crc32

from tutor.core.heavy import heavy
from tutor.core.messages import InputError, Message, excerpt
from tutor.formats.files import MEGABYTE, decode, require_size
from tutor.formats.packing import pack, unpack
from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.glossary import early_terms
from tutor.learning.lessons.loading import BrokenLesson, Problem, course, read_lesson
from tutor.learning.lessons.model import Embedded, Lesson
from tutor.learning.lessons.prover import prove
from tutor.learning.quizzes.catalogue import quiz_named

LIMIT = MEGABYTE
_PREFIX = "l1"


@dataclass(frozen=True)
class LessonReview:
    """What the prover found in a teacher's lesson.

    `read` is as much as could be read; `steps` counts the faulty ones too.
    """

    read: Lesson | None
    faults: tuple[Problem, ...] = ()
    steps: int = 0

    @property
    def lesson(self) -> Lesson | None:
        return None if self.faults else self.read

    @property
    def problems(self) -> tuple[Message, ...]:
        return tuple(fault.located for fault in self.faults)


def lesson_text(content: bytes) -> str:
    require_size(content, LIMIT)
    if content.startswith((b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0")):
        raise InputError("lesson-not-plain")
    return decode(content)


def _unknown(lesson: Lesson, numbers: Iterable[int]) -> Iterable[Problem]:
    for number, step in zip(numbers, lesson.steps, strict=True):
        if isinstance(task := step.task, Embedded):
            found = DRILLS.get(task.id) if task.kind == "drill" else quiz_named(task.id)
            if found is None or found.game != lesson.game or task.id.endswith("-review"):
                yield Problem(number, Message("not-built-in", value=excerpt(task.id)), task.kind)


@heavy
def examine(text: str, *, fully: bool = True, builtin_ids: bool = False) -> LessonReview:
    """Raises `InputError` if this is no lesson at all. Not `fully`, it is only made safe to run."""
    require_size(text.encode(errors="replace"), LIMIT)
    try:
        lesson, faults = read_lesson(text), []
        numbers = list(range(1, len(lesson.steps) + 1))
    except BrokenLesson as broken:
        lesson, numbers, faults = broken.lesson, broken.numbers, broken.problems
    steps = max([*numbers, *(fault.step for fault in faults)])
    faults = [*faults, *_unknown(lesson, numbers), *prove(lesson, numbers, fully=fully)]
    if lesson.core and not faults and fully:
        faults += early_terms([lesson], whole=False)[lesson.id]
    if lesson.id in course() and not builtin_ids:
        faults.append(Problem(0, Message("id-twice", value=lesson.id)))
    return LessonReview(lesson, tuple(sorted(faults, key=lambda fault: fault.step)), steps)


def explained(error: InputError) -> Message:
    if error.line:
        return Message("in-row", line=error.line, problem=error.message)
    return error.message


def review(text: str, *, fully: bool = True) -> LessonReview:
    try:
        return examine(text, fully=fully)
    except InputError as error:
        return LessonReview(None, (Problem(0, explained(error)),))


def lesson_code(text: str) -> str:
    return pack(_PREFIX, text)


def lesson_in(code: str) -> Lesson:
    """Its id is made of its text, so that two teachers' lessons never share progress."""
    text = unpack(_PREFIX, code)
    reviewed = review(text, fully=False)
    if reviewed.lesson is None:
        raise InputError("link-lesson-broken", problem=reviewed.problems[0])
    return replace(reviewed.lesson, id=f"own-{crc32(text.encode()):08x}")


def own_lessons(paths: Iterable[Path]) -> dict[str, Lesson]:
    """The lessons in these files that can be run. `serve` and `publish` report on the others."""
    lessons = []
    for path in paths:
        with suppress(InputError, OSError):
            lessons.append(review(lesson_text(path.read_bytes()), fully=False).lesson)
    return {lesson.id: lesson for lesson in lessons if lesson}
