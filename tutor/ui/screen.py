"""An activity, what it takes (an intent) and what it gives (a screen)."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlencode

from tutor.core.fields import Fields
from tutor.i18n import Translator
from tutor.learning.result import Answered
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block, Download, Frame, Notice, StepMark


@dataclass(frozen=True)
class Intent:
    """A tap by the learner. `fields` holds the text of every input on the screen."""

    do: Do
    value: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    file: bytes = b""


@dataclass
class Screen:
    """What an activity shows now. A new `key` means a new page, scrolled to its top.

    Up to any `#`, the key is the same after a reload, so that typed text can be put back.
    `then` is an intent that the page sends by itself, once it has shown this screen.
    `game` says whose terms can be tapped, where the activity's link does not.
    A screen that `is_projected` is for a whole room to read.
    """

    key: str
    title: str
    lead: list[Block] = field(default_factory=list)
    stage: list[Block] = field(default_factory=list)
    work: list[Block] = field(default_factory=list)
    feedback: Notice | None = None
    actions: list[Action] = field(default_factory=list)
    marks: list[StepMark] = field(default_factory=list)
    frames: list[Frame] = field(default_factory=list)
    download: Download | None = None
    then: Do | None = None
    game: str = ""
    explains_terms: bool = True
    is_projected: bool = False


@dataclass(frozen=True)
class Presence:
    """Where a learner is in a task, for the teacher: at which step, question or example.

    `patience` is the seconds without a tap after which they are stuck, while an answer is awaited.
    """

    unit: str = ""
    number: int = 0
    total: int = 0
    patience: int = 0
    is_stuck: bool = False
    is_finished: bool = False


class Activity(ABC):
    """What a link opens: a lesson, a menu, the scorekeeper.

    `route` is the link that opens it again, and `parent` the link one level up.
    """

    route: Mapping[str, str] = {}
    parent: Mapping[str, str] = {}
    # What the back arrow does instead, while the activity shows an inner screen of its own.
    inner_back: Intent | None = None
    # The page's own address, for links that leave the device.
    address = ""
    # What is typed here may hold real names, so it lasts only as long as the page is open.
    private = False
    # Whether it is a task that a teacher has set, so that her list says what comes next.
    is_set = False
    # The link to open now that this activity's work is done.
    onward: Mapping[str, str] | None = None

    @property
    def task_link(self) -> str:
        """The first part of its route, by which work that is set names it."""
        return urlencode(self.route).partition("&")[0]

    @abstractmethod
    def screen(self, say: Translator) -> Screen: ...

    def act(self, intent: Intent) -> None:  # noqa: B027 (some screens are only read)
        """Intents that make no sense here change nothing."""

    def keep_typed(self, fields: Mapping[str, str]) -> None:  # noqa: B027 (most have no boxes)
        """The learner is leaving the screen with this in its boxes."""

    def memo(self) -> str:
        """For a private activity: JSON that its tab keeps over a reload, and nothing else does."""
        return ""

    def recall(self, memo: Fields) -> None:  # noqa: B027 (most keep none)
        """Raises `InputError` if the memo cannot be read."""

    def changed(self) -> bool:
        """Whether the screen is out of date though the learner has done nothing."""
        return False

    @property
    def play_state(self) -> str:
        """At a table: "turn" while this player is to move, and "over" once the deal is."""
        return ""

    def presence(self) -> Presence:
        return Presence()

    def answered(self, say: Translator) -> list[Answered]:
        """The answer that has just been marked, or each line of it."""
        return []
