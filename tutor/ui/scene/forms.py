"""Blocks to answer with: buttons, boxes and a file."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from tutor.ui.scene.parts import Action, BlockBase


class ButtonsBlock(BlockBase):
    """A row of buttons."""

    type: Literal["buttons"]
    actions: Sequence[Action]


class OptionsBlock(BlockBase):
    """Choices, which can be tapped if `live`."""

    type: Literal["options"]
    label: str
    options: Sequence[Action]
    live: bool
    stacked: NotRequired[bool]


class TabsBlock(BlockBase):
    """Tabs, of which the open one is `pressed`."""

    type: Literal["tabs"]
    label: str
    tabs: Sequence[Action]


class PadBlock(BlockBase):
    """Rows of buttons, such as the bid ladder."""

    type: Literal["pad"]
    label: str
    rows: Sequence[Sequence[Action]]
    ladder: bool


class Input(TypedDict):
    """A box whose text comes back under `name`. It takes a number, `text` or a `date`."""

    name: str
    label: str
    value: NotRequired[str]
    text: NotRequired[bool]
    date: NotRequired[bool]
    # A text that the keyboard must not correct.
    code: NotRequired[bool]
    placeholder: NotRequired[str]
    mark: NotRequired[str]


class Field(Input):
    """A row of a form. It has a `value` to edit or choose, a number `shown`, or one to `tap`."""

    who: NotRequired[str]
    options: NotRequired[Sequence[tuple[str, str]] | None]
    # Choosing one of the options sends the boxes at once.
    applies: NotRequired[bool]
    signed: NotRequired[bool]
    shown: NotRequired[str]
    tap: NotRequired[Action]
    verdict: NotRequired[str]
    notes: NotRequired[Sequence[str]]
    rule: NotRequired[Action | None]


class FieldGroup(TypedDict):
    """Rows of a form under one title, which may be empty."""

    title: str
    rows: Sequence[Field]


class FormBlock(BlockBase):
    """Labelled rows to fill in, or the same rows marked."""

    type: Literal["form"]
    groups: Sequence[FieldGroup]


class BoxesBlock(BlockBase):
    """A table of boxes. Its rows may have `names`."""

    type: Literal["boxes"]
    head: Sequence[str]
    rows: Sequence[Sequence[Input]]
    names: NotRequired[Sequence[str]]


class NumberBlock(Input, BlockBase):
    """One box for a number, which can be edited if `live`. It may be sent as it is typed."""

    type: Literal["number"]
    savesItself: NotRequired[bool]
    live: bool


class SearchBlock(Input, BlockBase):
    """A box and its search button."""

    type: Literal["search"]


class AreaBlock(BlockBase):
    """A box of many lines: for a code or a table, or for sentences if `words` is set."""

    type: Literal["area"]
    name: str
    label: str
    value: str
    placeholder: NotRequired[str]
    rows: NotRequired[int]
    words: NotRequired[bool]


class UploadBlock(BlockBase):
    """A button that sends a file, cut off one byte past `limit`."""

    type: Literal["upload"]
    label: str
    accept: str
    limit: int
