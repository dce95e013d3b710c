"""Stock ipywidgets, put together for the notebooks."""

from functools import partial, wraps

import ipywidgets

from tutor.notebook import markup
from tutor.notebook.language import notebook_translator
from tutor.notebook.running.guard import OwnFunction, run
from tutor.notebook.running.verdict import Verdict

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
