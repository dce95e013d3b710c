"""A lesson's text, read and proved, with every fault as a sentence."""

from tutor.authoring import review as authored
from tutor.i18n import Translator
from tutor.notebook import markup
from tutor.notebook.language import notebook_translator


class ShownReview(authored.LessonReview):
    """One that shows itself in a notebook."""

    def sentences(self, say: Translator) -> list[str]:
        """The verdict, then the problems."""
        if self.lesson:
            return [say("check-passed", steps=len(self.lesson.steps), tasks=self.lesson.tasks)]
        return [say("check-failed", count=len(self.problems)), *map(say, self.problems)]

    def __repr__(self) -> str:
        return "\n".join(self.sentences(notebook_translator()))

    def _repr_html_(self) -> str:
        return markup.note(*self.sentences(notebook_translator()), good=not self.problems)


def review(text: str) -> ShownReview:
    return ShownReview(**vars(authored.review(text)))
