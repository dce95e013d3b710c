"""Words for a table whose players are real people, in place of the tutor's own three."""

from collections.abc import Sequence

from tutor.core import seats
from tutor.core.messages import Fact
from tutor.i18n import Translator

_PAIRS = {"name-us": ("name-you", "name-across"), "name-them": ("name-left", "name-right")}


class SeatedTranslator(Translator):
    """`names` are by seat, and a seat without one keeps its usual name.

    If the `viewer` has a name too, nobody is spoken to as "you".
    """

    def __init__(self, say: Translator, names: Sequence[str], viewer: int) -> None:
        vars(self).update(vars(say))
        places = (seats.place(seat, len(names), viewer) for seat in range(len(names)))
        self._names = {f"name-{p}": name for p, name in zip(places, names, strict=True) if name}

    def phrase(self, key: str, /, **facts: Fact) -> str:
        if key in self._names:
            return self._names[key]
        if key in _PAIRS:
            return self.listed([self.phrase(each) for each in _PAIRS[key]])
        if "name-you" in self._names and "you" in facts:
            facts["you"] = False
        return super().phrase(key, **facts)
