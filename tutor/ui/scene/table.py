"""Blocks of cards: the table, a hand, finished tricks and the pack."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from tutor.ui.commands import Do
from tutor.ui.scene.parts import BlockBase, CardFace, Count, Pile


class Hand(Pile):
    """The viewer's cards. Tapping one sends `do`, if there is one."""

    do: Do | None


class HandBlock(Hand, BlockBase):
    """A hand away from a table."""

    type: Literal["hand"]


class Chip(TypedDict):
    """A fact at the head of the table, such as the trump suit."""

    label: str
    text: str


class Seat(TypedDict):
    """A player at `place`: you, left, across or right. `turn` is empty unless it is theirs."""

    place: str
    name: str
    roles: Sequence[str]
    turn: str
    says: str
    tally: str
    backs: Count
    open: Sequence[CardFace]
    won: Pile


class PlayedCard(TypedDict):
    """A card in the trick that is being played."""

    place: str
    who: str
    card: CardFace


class Call(TypedDict):
    """A bid or another call. `name` is the label in full."""

    move: str
    label: str
    name: str
    mark: str
    faded: bool


class Calls(TypedDict):
    """The calls of a phase: rows of bids, and then the words. They can be tapped if `live`."""

    label: str
    ladder: bool
    rungs: Sequence[Sequence[Call]]
    words: Sequence[Call]
    live: bool


class TableBlock(BlockBase):
    """The table, with the viewer's seat first. If `compact`, its middle needs no room."""

    type: Literal["table"]
    label: str
    chips: Sequence[Chip]
    seats: Sequence[Seat]
    compact: bool
    trick: Sequence[PlayedCard]
    pickTrick: bool
    pile: Pile | None
    caption: str
    calls: Calls | None
    hand: Hand


class PastPlay(TypedDict):
    """A card in a finished trick."""

    who: str
    card: CardFace
    ours: bool


class PastTrick(TypedDict):
    """A finished trick."""

    label: str
    plays: Sequence[PastPlay]


class TricksBlock(BlockBase):
    """Finished tricks, in order."""

    type: Literal["tricks"]
    title: str
    tricks: Sequence[PastTrick]


class PackBlock(BlockBase):
    """The whole pack, to pick cards from."""

    type: Literal["pack"]
    label: str
    rows: Sequence[Sequence[CardFace]]


class Phase(TypedDict):
    """A part of a deal."""

    label: str
    current: bool


class PhasesBlock(BlockBase):
    """The parts of a deal in order, as a strip."""

    type: Literal["phases"]
    label: str
    phases: Sequence[Phase]


class Chair(TypedDict):
    """A player in a picture of the seating."""

    place: str
    name: str
    marked: bool


class SeatingBlock(BlockBase):
    """Who sits where, with an arrow that shows which way the turn goes."""

    type: Literal["seating"]
    label: str
    chairs: Sequence[Chair]
