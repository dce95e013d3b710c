"""Blocks of numbers: tables, explained score lines, the Preferenssi sheet and its figures."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from tutor.ui.scene.parts import Action, BlockBase


class GridBlock(BlockBase):
    """A small table. With `rowHeads`, the first cell of a row is its heading."""

    type: Literal["grid"]
    caption: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    rowHeads: bool
    large: NotRequired[bool]


class LineRow(TypedDict):
    """A score line, with its reason and a link to its rule."""

    column: str
    text: str
    amount: str
    rule: Action


class LineGroup(TypedDict):
    """The score lines of one player, pair or deal."""

    who: str
    rows: Sequence[LineRow]


class LinesBlock(BlockBase):
    """Explained score lines."""

    type: Literal["lines"]
    groups: Sequence[LineGroup]


class SheetBox(TypedDict):
    """A box of a sheet. Its `kind` is pulja, keko, or the side that its whists are against."""

    id: str
    kind: str
    label: str
    earlier: Sequence[str]
    total: str
    marked: NotRequired[bool]


class SheetPlayer(TypedDict):
    """One player's boxes."""

    name: str
    boxes: Sequence[SheetBox]


class SheetForms(TypedDict):
    """The labels of the two ways to draw a sheet."""

    paper: str
    table: str


class SheetBlock(BlockBase):
    """A Preferenssi sheet. Its boxes can be tapped unless `selected` is None."""

    type: Literal["sheet"]
    caption: str
    head: Sequence[str]
    players: Sequence[SheetPlayer]
    selected: str | None
    forms: SheetForms


# `from` is a keyword, so this one cannot be a class.
Arrow = TypedDict("Arrow", {"from": int, "to": int, "text": str})
Arrow.__doc__ = "An amount between two seats."


class ArrowsBlock(BlockBase):
    """A figure of who writes against whom."""

    type: Literal["arrows"]
    names: Sequence[str]
    arrows: Sequence[Arrow]
    label: str


class Series(TypedDict):
    """A line of a chart, and its last value as text."""

    name: str
    values: Sequence[float]
    last: str


class ChartBlock(BlockBase):
    """A line chart."""

    type: Literal["chart"]
    title: str
    series: Sequence[Series]
    axis: str


class BarRow(TypedDict):
    """One answer, and how many gave it. `mark` is right or wrong, once that may be told."""

    label: str
    count: int
    mark: str
    verdict: str


class BarsBlock(BlockBase):
    """A class's answers as bars, of which a full one stands for `most`."""

    type: Literal["bars"]
    rows: Sequence[BarRow]
    most: int
