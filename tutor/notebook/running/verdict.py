"""What a learner is told about their function, as a box that shows itself in a notebook."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tutor.core.messages import Message
from tutor.formats.html import Html, element, joined
from tutor.i18n import Translator
from tutor.notebook import markup
from tutor.notebook.language import notebook_translator

_MOST_PRINTED_LINES, _LONGEST_PRINTED_LINE = 12, 120


def printed_lines(printed: str, title: str) -> Html:
    lines = [line[:_LONGEST_PRINTED_LINE] for line in printed.splitlines()[:_MOST_PRINTED_LINES]]
    return joined(element("p", title), element("pre", "\n".join(lines))) if lines else Html()


@dataclass(frozen=True)
class Verdict:
    """`picture` is the case in question, and `printed` what the function printed in it."""

    tone: Literal["right", "wrong", "unfinished"]
    sentences: Sequence[Message]
    picture: str = ""
    printed: str = ""

    @property
    def passed(self) -> bool:
        return self.tone == "right"

    def texts(self, say: Translator) -> list[str]:
        # A learner's code and Python's words keep their own capitals.
        return [
            say.phrase(each.key, **each.facts) if each.key.startswith("func-") else say(each)
            for each in self.sentences
        ]

    def __repr__(self) -> str:
        return "\n".join(self.texts(notebook_translator()))

    def _repr_html_(self) -> Html:
        say = notebook_translator()
        printed = printed_lines(self.printed, say("func-printed"))
        sentences = (element("p", each) for each in self.texts(say))
        title = element("p", element("b", say(f"func-title-{self.tone}")))
        return markup.box(self.tone, title, *sentences, self.picture, printed)
