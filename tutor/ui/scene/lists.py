"""Blocks that list things: links, a game's menu, a lesson's steps pupils and their marks."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from tutor.ui.scene.parts import Action, BlockBase, CardFace


class ListBlock(BlockBase):
    """Things to open. A `path` is drawn as stops on the way through a course."""

    type: Literal["list"]
    items: Sequence[Action]
    path: NotRequired[bool]


class Meter(TypedDict):
    """A progress bar."""

    done: int
    total: int
    label: str


class MenuBlock(BlockBase):
    """A game on the home screen."""

    type: Literal["menu"]
    title: str
    text: str
    art: Sequence[CardFace]
    progress: Meter
    notes: Sequence[str]
    action: Action | None
    items: Sequence[Action]


class StepRow(TypedDict):
    """A step in the editor, what is wrong with it, and the buttons that change it."""

    label: str
    problems: Sequence[str]
    tools: Sequence[Action]


class StepsBlock(BlockBase):
    """The steps of the lesson that is being edited."""

    type: Literal["steps"]
    steps: Sequence[StepRow]


class PupilTile(TypedDict):
    """A pupil as the teacher sees them. `flag` is `state` in words, if it needs her eye."""

    name: str
    state: str
    flag: str
    where: str
    notes: str
    action: Action


class PupilsBlock(BlockBase):
    """The class at work."""

    type: Literal["pupils"]
    pupils: Sequence[PupilTile]


class MarksHead(TypedDict):
    """A column of marks: its title, what its numbers count, and the table of its parts."""

    title: str
    measure: str
    action: Action | None


class MarksCell(TypedDict):
    """A mark. `note` is its `state` in words, if that needs her eye."""

    text: str
    state: str
    note: str


class MarksRow(TypedDict):
    """One pupil's marks. In a class, their name opens their page."""

    pupil: Action | str
    cells: Sequence[MarksCell]


class MarksBlock(BlockBase):
    """A gradebook's grid, which scrolls sideways."""

    type: Literal["marks"]
    label: str
    corner: str
    head: Sequence[MarksHead]
    rows: Sequence[MarksRow]
