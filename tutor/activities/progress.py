"""What the learner's browser keeps. The format is in docs/formats.md."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field

from tutor.fields import Fields, as_number
from tutor.i18n import DEFAULT_LANGUAGE, LANGUAGES
from tutor.lessons.model import Lesson
from tutor.messages import InputError
from tutor.records.reading import MOST_MOVES

VERSION = 1
LONGEST = 1_000_000
MOST_COUNTED = 999


@dataclass
class Place:
    """Where the learner is in a lesson. `step` is an id, or empty past the last step."""

    step: str = ""
    answers: tuple[str, ...] = ()
    slips: int = 0
    hints: int = 0


@dataclass
class LessonProgress:
    stars: dict[str, int] = field(default_factory=dict)
    place: Place | None = None

    def done(self, lesson: Lesson) -> int:
        return sum(step.id in self.stars for step in lesson.steps)

    def finished(self, lesson: Lesson) -> bool:
        return self.done(lesson) == len(lesson.steps)

    def rating(self, lesson: Lesson) -> int:
        """The lesson's stars: none until every step is done, then their rounded mean."""
        if not self.finished(lesson):
            return 0
        return int(sum(self.stars[step.id] for step in lesson.steps) / len(lesson.steps) + 0.5)


@dataclass
class Progress:
    language: str = DEFAULT_LANGUAGE
    lessons: dict[str, LessonProgress] = field(default_factory=dict)

    def of(self, lesson: Lesson) -> LessonProgress:
        return self.lessons.get(lesson.id) or LessonProgress()

    def dump(self) -> str:
        return json.dumps({"version": VERSION, **asdict(self)}, separators=(",", ":"))

    def load(self, text: str) -> None:
        """Take on saved progress, which is untrusted. On `InputError` nothing has changed."""
        if len(text) > LONGEST:
            raise InputError("file-too-large", limit=1)
        try:
            table = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError("file-not-text") from error
        fields = Fields(table)
        fields.get("version")
        fields.version(VERSION)
        lessons = fields.within("lessons")
        loaded = Progress(
            language=fields.choice("language", LANGUAGES),
            lessons={name: _lesson(lessons.within(name)) for name in lessons.table},
        )
        vars(self).update(vars(loaded))


def _lesson(fields: Fields) -> LessonProgress:
    stars = {
        step: as_number(count, "stars", 1, 3)
        for step, count in fields.within("stars").table.items()
    }
    if "place" not in fields:
        return LessonProgress(stars)
    place = fields.within("place")
    answers = tuple(map(str, place.items("answers")[:MOST_MOVES]))
    slips, hints = (place.number(name, 0, MOST_COUNTED) for name in ("slips", "hints"))
    return LessonProgress(stars, Place(place.text("step"), answers, slips, hints))
