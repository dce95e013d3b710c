"""A lesson's text, read and proved, with every fault as a sentence."""

from tutor import markup
from tutor.authoring import review as authored
from tutor.i18n import Words
from tutor.speech import spoken


class Review(authored.Review):
    """One that shows itself in a notebook."""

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
    return Review(**vars(authored.review(text)))
