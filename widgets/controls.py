"""Stock ipywidgets, put together for the notebooks."""

import os
from base64 import b64encode
from functools import partial, wraps
from urllib.parse import urlencode

import ipywidgets
import traitlets

from tutor.authoring.review import lesson_code
from tutor.formats.html import Html, element, joined
from tutor.formats.links import LONGEST_LINK, binder_launch, link_to
from tutor.i18n import words
from tutor.notebook import markup
from tutor.notebook.guard import OwnFunction, run
from tutor.notebook.language import notebook_translator
from tutor.notebook.verdict import Verdict
from widgets.practice import OwnLesson

# Longer than a checked function gets, since a slider may well start a simulation.
_SECONDS = 20
_LABELLED = ("wanted", "missing", "held", "deals", "seed", "bid", "taken")


def _kindly(function: OwnFunction) -> OwnFunction:
    """The same function, which returns a sentence where it would have failed."""

    @wraps(function)
    def guarded(**given: object) -> object:
        call = wraps(function)(partial(function, **given))
        value, trouble = run(call, seconds=_SECONDS)
        return Verdict("wrong", trouble) if trouble else value

    return guarded


def interact(function: OwnFunction | None = None, /, **controls: object) -> object:
    """As `ipywidgets.interact`, but any error in the function is told in a sentence."""

    def decorate(decorated: OwnFunction) -> OwnFunction:
        ipywidgets.interact(_kindly(decorated), **controls)
        return decorated

    if function is None:
        return decorate
    decorate(function)
    return None


class Explore(ipywidgets.VBox):  # type: ignore[misc]
    """Sliders over a function whose result draws itself: `Explore(odds.talon, wanted=(1, 8))`.

    A slider is `(low, high)` or `(low, high, start)`. Unlike `interact`, this has labels in the
    notebook's language, and leaves a picture in a saved notebook.
    """

    def __init__(self, draw: OwnFunction, **ranges: tuple[int, ...]) -> None:
        say, self._draw = notebook_translator(), _kindly(draw)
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
        result = self._draw(**{name: each.value for name, each in self.sliders.items()})
        self.picture.value = str(markup.picture_of(result))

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
        self._sharing = ipywidgets.HTML()
        self._sharing.add_class("jp-RenderedHTMLCommon")
        super().__init__([self.text, self.lesson, self._sharing])
        traitlets.dlink((self.text, "value"), (self.lesson, "source"))
        traitlets.dlink((self.lesson, "source"), (self._sharing, "value"), self._ways_to_keep)

    def _ways_to_keep(self, source: str) -> str:
        """The box is not saved with the notebook, so even a faulty text can be downloaded."""
        say = words(self.lesson.session.language)
        content = b64encode(source.encode(errors="replace")).decode()
        file = f"data:application/octet-stream;base64,{content}"
        download = element("a", say("notebook-download"), href=file, download="lesson.toml")
        return str(joined(element("p", download), "" if self.lesson.problems else self._link()))

    def _link(self) -> Html:
        say = words(self.lesson.session.language)
        query = urlencode({"own": lesson_code(self.lesson.source), "lang": say.language})
        launch = binder_launch(os.environ)
        link = link_to(launch, query)
        if len(link) > LONGEST_LINK:
            return element("p", say("notebook-link-too-long"))
        summary = element("summary", say("notebook-link" if launch else "notebook-link-end"))
        code = element("code", link, style="overflow-wrap:anywhere;user-select:all")
        return element("details", summary, code)

    def _repr_mimebundle_(self, **options: object) -> object:
        still = element("pre", self.text.value)
        return super()._repr_mimebundle_(**options) | {"text/html": still}

    def __repr__(self) -> str:
        return "Editor()"
