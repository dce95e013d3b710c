"""A lesson's text, read and proved, with every fault as a sentence."""

from dataclasses import dataclass

from tutor import markup
from tutor.files import MEGABYTE, require_size
from tutor.i18n import Words
from tutor.lessons.loading import BrokenLesson, read_lesson
from tutor.lessons.model import Lesson
from tutor.lessons.prover import prove
from tutor.messages import InputError, Message
from tutor.speech import spoken


@dataclass(frozen=True)
class Review:
    """`lesson` is there only if there are no problems."""

    lesson: Lesson | None
    problems: tuple[Message, ...] = ()

    def sentences(self, say: Words) -> list[str]:
        """The verdict, then the problems."""
        if self.lesson:
            return [say("check-passed", steps=len(self.lesson.steps), tasks=self.lesson.tasks)]
        return [say("check-failed", count=len(self.problems)), *map(say, self.problems)]

    def __repr__(self) -> str:
        return "\n".join(self.sentences(spoken()))

    def _repr_html_(self) -> str:
        return markup.note(*self.sentences(spoken()), good=not self.problems)


def review(text: str) -> Review:
    try:
        require_size(text.encode(errors="replace"), MEGABYTE)
        lesson = read_lesson(text)
        problems = prove(lesson)
    except BrokenLesson as broken:
        lesson, problems = broken.lesson, broken.problems + prove(broken.lesson, broken.numbers)
    except InputError as error:
        return Review(None, (error.message,))
    located = tuple(each.located for each in sorted(problems, key=lambda each: each.step))
    return Review(None if located else lesson, located)
