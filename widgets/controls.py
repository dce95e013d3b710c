"""Stock ipywidgets, put together for the notebooks."""

from collections.abc import Callable
from typing import Any

import ipywidgets
import traitlets

from tutor.core.deal import IllegalMove
from tutor.core.messages import InputError
from tutor.formats.html import element
from tutor.notebook import markup
from tutor.notebook.language import notebook_translator
from widgets.errors import sentence
from widgets.practice import OwnLesson

_LABELLED = ("wanted", "missing", "held", "deals", "seed", "bid", "taken")


class Explore(ipywidgets.VBox):  # type: ignore[misc]
    """Sliders over a function whose result draws itself: `Explore(odds.talon, wanted=(1, 8))`.

    A slider is `(low, high)` or `(low, high, start)`. Unlike `interact`, this has labels in the
    notebook's language, and leaves a picture in a saved notebook.
    """

    def __init__(self, draw: Callable[..., Any], **ranges: tuple[int, ...]) -> None:
        say, self._draw = notebook_translator(), draw
        self.sliders = {
            name: ipywidgets.IntSlider(
                start[0] if start else low,
                min=low,
                max=high,
                description=say(f"slider-{name}") if name in _LABELLED else name,
                style={"description_width": "initial"},
                layout={"width": "auto", "max_width": "32em"},
            )
            for name, (low, high, *start) in ranges.items()
        }
        self.picture = ipywidgets.HTML()
        super().__init__([*self.sliders.values(), self.picture])
        self.picture.add_class("jp-RenderedHTMLCommon")
        for slider in self.sliders.values():
            slider.observe(self._redraw, "value")
        self._redraw()

    def _redraw(self, change: object = None) -> None:
        try:
            result = self._draw(**{name: each.value for name, each in self.sliders.items()})
        except (InputError, IllegalMove) as error:
            result = markup.note(sentence(error))
        drawn = hasattr(result, "_repr_html_")
        self.picture.value = str(result._repr_html_() if drawn else element("p", result))

    def _repr_mimebundle_(self, **options: object) -> object:
        return super()._repr_mimebundle_(**options) | {"text/html": self.picture.value}

    def __repr__(self) -> str:
        return f"Explore({', '.join(self.sliders)})"


class Editor(ipywidgets.VBox):  # type: ignore[misc]
    """A lesson's `text` above its `lesson`, which is proved again as the text changes."""

    def __init__(self, source: str, lang: str | None = None) -> None:
        self.lesson = OwnLesson(source, lang)
        self.text = ipywidgets.Textarea(
            source, rows=source.count("\n") + 2, layout={"width": "auto"}
        )
        super().__init__([self.text, self.lesson])
        traitlets.dlink((self.text, "value"), (self.lesson, "source"))

    def _repr_mimebundle_(self, **options: object) -> object:
        still = element("pre", self.text.value)
        return super()._repr_mimebundle_(**options) | {"text/html": still}

    def __repr__(self) -> str:
        return "Editor()"
