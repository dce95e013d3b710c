"""The kinds of answer. Each is read as generously as its meaning allows."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from numbers import Real

from tutor.core.cards import Card
from tutor.core.messages import InputError

# A chance that is rounded to three decimals is still right.
_CLOSE = 0.000_51
_LONGEST_LIST, _LARGEST = 100, 10**15


def _close(own: object, right: object) -> bool:
    if isinstance(own, list) and isinstance(right, list | tuple):
        return len(own) == len(right) and all(map(_close, own, right))
    if isinstance(own, float) and isinstance(right, Real):
        return abs(own - float(right)) < _CLOSE
    return own == right


def _same_cards(own: object, right: object) -> bool:
    assert isinstance(right, list | tuple)
    return isinstance(own, list) and sorted(own) == sorted(right)


@dataclass(frozen=True)
class Kind:
    """`read` gives None for a value of another kind. `key` names the kind in a sentence."""

    key: str
    read: Callable[[object], object]
    same: Callable[[object, object], bool] = _close


def _number(value: object) -> float | None:
    if isinstance(value, Real) and not isinstance(value, bool) and -_LARGEST < value < _LARGEST:  # type: ignore[operator]
        return float(value)
    return None


def _card(value: object) -> Card | None:
    with suppress(InputError):
        return Card(value) if isinstance(value, str) else None
    return None


def _list_of(read: Callable[[object], object], *more: type) -> Callable[[object], object]:
    def read_all(value: object) -> list[object] | None:
        if not isinstance(value, (list, tuple, *more)) or len(value) > _LONGEST_LIST:  # type: ignore[arg-type]
            return None
        items = list(map(read, value))  # type: ignore[call-overload]
        return None if None in items else items

    return read_all


NUMBER = Kind("kind-number", _number)
NUMBERS = Kind("kind-numbers", _list_of(_number))
TRUTH = Kind("kind-truth", lambda value: value if isinstance(value, bool) else None)
CARD = Kind("kind-card", _card)
CARDS = Kind("kind-cards", _list_of(_card, set), _same_cards)
