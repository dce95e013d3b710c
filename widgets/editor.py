"""A lesson's text box, with its table and the ways to keep it."""

import os

import ipywidgets
import traitlets

from tutor.formats.html import element
from tutor.i18n import words
from tutor.notebook.keeping import Draft, Keeping
from widgets.base import ActivityWidget
from widgets.practice import OwnLesson


class Editor(ipywidgets.VBox):  # type: ignore[misc]
    """A lesson's `text` above its `lesson`, which is proved again as the text changes."""

    def __init__(self, source: str, lang: str | None = None) -> None:
        self._first, self._draft = source, Draft(source)
        self._earlier = self._draft.read()
        self.lesson = OwnLesson(source, lang)
        self.text = ipywidgets.Textarea(
            source, rows=source.count("\n") + 2, layout={"width": "auto"}
        )
        self._keeping = Keeping(os.environ)
        self._keeper = ActivityWidget(self._keeping, lang)
        label = words(self.lesson.session.language)("notebook-earlier-text")
        restore = ipywidgets.Button(description=label, layout={"width": "auto"})
        restore.on_click(self._swap)
        offer = [restore] if self._earlier else []
        super().__init__([*offer, self.text, self.lesson, self._keeper])
        traitlets.dlink((self.text, "value"), (self.lesson, "source"))
        self.text.observe(self._keep, "value")
        self._keep()

    def _swap(self, button: object) -> None:
        """A second tap brings back what the first one replaced."""
        self._earlier, self.text.value = self.text.value, self._earlier

    def _keep(self, change: object = None) -> None:
        if self.text.value != self._first:
            self._draft.write(self.text.value)
        self._keeping.source, self._keeping.is_proved = self.text.value, not self.lesson.problems
        self._keeper._show(self._keeping)

    def _repr_mimebundle_(self, **options: object) -> object:
        still = element("pre", self.text.value)
        return super()._repr_mimebundle_(**options) | {"text/html": still}

    def __repr__(self) -> str:
        return "Editor()"
