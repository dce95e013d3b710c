"""What an activity takes and gives. widgets/js/scene.js describes the same shapes."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from tutor.i18n import Translator

Block = dict[str, Any]


@dataclass(frozen=True)
class Intent:
    """What the learner did. `fields` holds the text of every input on the screen."""

    do: str
    value: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    file: bytes = b""


@dataclass
class Screen:
    """A new `key` means a new page: the view scrolls up and forgets what was typed.

    Up to any `#`, the key is the same after a reload, so that typed text can be put back.
    `then` is an intent that the page sends by itself, once it has shown this screen.
    """

    key: str
    title: str
    lead: list[Block] = field(default_factory=list)
    stage: list[Block] = field(default_factory=list)
    work: list[Block] = field(default_factory=list)
    feedback: Block | None = None
    actions: list[Block] = field(default_factory=list)
    marks: list[Block] = field(default_factory=list)
    frames: list[Block] = field(default_factory=list)
    download: Block | None = None
    then: str = ""


class Activity(ABC):
    """`route` is the link that opens it again, and `parent` the link one level up."""

    route: Mapping[str, str] = {}
    parent: Mapping[str, str] = {}
    # What the back arrow does instead, while the activity shows an inner screen of its own.
    inner_back: Intent | None = None
    # The page's own address, for links that leave the device.
    address = ""
    # What is typed here may hold real names, so it lasts only as long as the page is open.
    private = False

    @abstractmethod
    def screen(self, say: Translator) -> Screen: ...

    def act(self, intent: Intent) -> None:  # noqa: B027 (some screens are only read)
        """Intents that make no sense here change nothing."""

    def keep_typed(self, fields: Mapping[str, str]) -> None:  # noqa: B027 (most have no boxes)
        """The learner is leaving the screen with this in its boxes."""

    def changed(self) -> bool:
        """Whether the screen is out of date though the learner has done nothing."""
        return False

    def presence(self) -> dict[str, Any]:
        """For the teacher: the `step`, and the `tries` at it while it is unsolved."""
        return {}


def action(label: str, do: str, value: str = "", *, primary: bool = False) -> Block:
    return {"label": label, "do": do, "value": value, "primary": primary}


def link(label: str, *, primary: bool = False, **route: object) -> Block:
    return action(label, "open", urlencode(route), primary=primary)


def buttons(*actions: Block) -> Block:
    return {"type": "buttons", "actions": actions}


def heading(text: str) -> Block:
    return {"type": "heading", "text": text}


def folded(title: str, *blocks: Block) -> Block:
    return {"type": "folded", "title": title, "blocks": blocks}


def form(*groups: tuple[str, list[Block]]) -> Block:
    """Titled groups of rows. A row has a `value` to edit, a number `shown`, or one to `tap`."""
    return {"type": "form", "groups": [{"title": title, "rows": rows} for title, rows in groups]}


def prose(*paragraphs: str, style: str = "") -> Block:
    """`**` marks bold text; there is no other markup. In the style `plain` there is none."""
    parts = [part for paragraph in paragraphs for part in paragraph.split("\n\n")]
    return {"type": "prose", "paragraphs": parts, "style": style}


def grid(
    caption: str, head: Iterable[str], rows: Iterable[Iterable[str]], *, row_heads: bool = True
) -> Block:
    return {
        "type": "grid",
        "rowHeads": row_heads,
        "caption": caption,
        "head": list(head),
        "rows": [list(row) for row in rows],
    }


def notice(tone: str, title: str, *texts: str) -> Block:
    return {"tone": tone, "title": title, "texts": list(texts)}


def stars(count: int, say: Translator) -> Block:
    return {"count": count, "label": say("stars", count=count)}
