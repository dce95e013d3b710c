"""Small parts that many blocks share."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from tutor.ui.commands import Do


class BlockBase(TypedDict):
    """What any block can have. The page scrolls to a block that is to be revealed."""

    reveal: NotRequired[bool]


class Count(TypedDict):
    """A number that is drawn, such as stars or card backs, and its words for a screen reader."""

    count: int
    label: str


class Action(TypedDict):
    """A button, a link or an item of a list. Tapping it sends `do` and `value`."""

    label: str
    do: Do
    value: str
    primary: bool
    pressed: NotRequired[bool]
    mark: NotRequired[str]
    badge: NotRequired[str]
    # The rest are drawn only in a list.
    icon: NotRequired[str]
    note: NotRequired[str]
    # A second line, in small letters.
    detail: NotRequired[str]
    stars: NotRequired[Count | None]
    spoken: NotRequired[str]
    term: NotRequired[str]
    also: NotRequired[str]
    # Another page of the same server, which opens in a new tab unless it `leaves` this one.
    href: NotRequired[str]
    leaves: NotRequired[bool]


class CardFace(TypedDict):
    """A card, face down if its `code` is empty. `hint` says aloud what `mark` shows."""

    code: str
    name: str
    mark: NotRequired[str]
    hint: NotRequired[str]
    note: NotRequired[str]
    trump: NotRequired[bool]


class Pile(TypedDict):
    """Cards that lie together."""

    label: str
    cards: Sequence[CardFace]
