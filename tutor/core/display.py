"""How a card, a deal or a refusal shows itself in a notebook.

The rules draw and translate nothing, so `tutor.notebook` fills in these two hooks.
"""

from collections.abc import Callable

from tutor.core.messages import Message


class Hooks:
    """Until they are set, a value has no picture and a message shows as its key and facts."""

    picture: Callable[[object], str | None] = lambda value: None
    sentence: Callable[[Message], str] = repr


class Drawn:
    """A value that a notebook shows as a picture."""

    __slots__ = ()

    def _repr_html_(self) -> str | None:
        return Hooks.picture(self)
