"""A whole scene, and the messages that pass between the page and Python."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from tutor.ui.commands import Do
from tutor.ui.scene.blocks import Block
from tutor.ui.scene.parts import Action
from tutor.ui.scene.table import TableBlock
from tutor.ui.scene.text import CopyBlock


class Notice(TypedDict):
    """Feedback above the actions. Its `tone` is right, wrong, refused, hint or note."""

    tone: str
    title: str
    texts: Sequence[str]
    rule: NotRequired[Action]


class StepMark(TypedDict):
    """A step's dot in the top bar. With the fields of an action, it can be tapped."""

    label: str
    done: bool
    current: bool
    missed: NotRequired[bool]
    do: NotRequired[Do]
    value: NotRequired[str]
    primary: NotRequired[bool]


class Frame(TypedDict):
    """A table to show on the way to a scene, for `pause` milliseconds."""

    table: TableBlock
    pause: int


class Download(TypedDict):
    """A file in base64, to be saved or printed."""

    name: str
    content: str
    print: NotRequired[bool]


class Bar(TypedDict):
    """The top bar. `reading` has the words of the reading aids.

    `work` says what is set for the learner, and in a class `alias` says who they are.
    """

    home: Action | None
    languages: Sequence[Action]
    reading: Mapping[str, str]
    alias: NotRequired[Action]
    work: NotRequired[Action]


class NotSaved(TypedDict):
    """A warning that is shown if `certain`, or if the browser fails to store the progress.

    When it is not, the text `otherwise` is shown, if there is one.
    """

    text: str
    certain: bool
    action: Action
    otherwise: NotRequired[str]


class PlatformReport(TypedDict):
    """For a learning platform: SCORM's suspend data, its lesson status, and a score out of 100."""

    data: str
    status: str
    score: int


class Rescue(TypedDict):
    """What to offer once Binder has ended the server. The page adds the progress code."""

    text: str
    code: CopyBlock
    linkBeforeCode: str
    linkWithoutCode: str
    longestLink: int
    label: str


class ToStore(TypedDict):
    """News for the browser's storage. A change is a path into the progress and its new value."""

    changes: NotRequired[Sequence[tuple[Sequence[str | int], object]] | None]
    setAside: NotRequired[str | None]
    wiped: NotRequired[bool]
    worthKeeping: NotRequired[bool]
    report: NotRequired[PlatformReport]


class Scene(ToStore):
    """All that the page shows. `then` is sent back as soon as the scene has been shown."""

    key: str
    title: str
    lead: Sequence[Block]
    stage: Sequence[Block]
    work: Sequence[Block]
    feedback: Notice | None
    actions: Sequence[Action]
    marks: Sequence[StepMark]
    frames: Sequence[Frame]
    download: Download | None
    then: Do | None
    revision: int
    language: str
    labels: Mapping[str, str]
    # The words on the screen that can be tapped, each with its term's id.
    terms: Mapping[str, str]
    playState: NotRequired[str]
    projected: NotRequired[bool]
    # What a pupil is shown in place of the screen, which stays as it is underneath.
    paused: NotRequired[str]
    # Whether links to other screens work. The rest come only from the whole app.
    linked: bool
    bar: NotRequired[Bar]
    route: NotRequired[str]
    # What is typed here must not be stored.
    private: NotRequired[bool]
    # What such a screen needs back after a reload.
    memo: NotRequired[str]
    notSaved: NotRequired[NotSaved]
    rescue: NotRequired[Rescue | None]


class Explanation(TypedDict):
    """A term, shown over the screen."""

    title: str
    blocks: Sequence[Block]
    close: str


class NoScene(TypedDict):
    """The answer to a ping that finds no news, a tapped term, or a page whose session is `lost`.

    With `news`, it answers nothing: the server has something for the page's next ping.
    """

    news: NotRequired[bool]
    lost: NotRequired[bool]
    explanation: NotRequired[Explanation]


Reply = Scene | NoScene


class Tap(TypedDict):
    """What the learner did. A `file` is in base64."""

    do: Do
    value: NotRequired[str]
    file: NotRequired[str]


class PageMessage(Tap):
    """A tap as the page sends it, with the text of every box and the scene's revision.

    `saved` is progress in storage that Python has not seen; `unsaved` could not be stored.
    """

    revision: NotRequired[int]
    fields: NotRequired[Mapping[str, str]]
    saved: NotRequired[str | None]
    unsaved: NotRequired[str]
    memo: NotRequired[str]
