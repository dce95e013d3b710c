"""What all of the teacher's screens share: her class, the tabs, and asking before deleting."""

import time
from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlencode

from tutor.classroom.results import alias_name
from tutor.core.messages import InputError, Message
from tutor.i18n import Translator
from tutor.learning.lessons.model import Lesson
from tutor.progress.model import Progress
from tutor.school.school import School
from tutor.school.store import classes, polls, pupils
from tutor.school.store.classes import Class
from tutor.school.store.polls import LONGEST_HOLD
from tutor.school.store.pupils import Pupil
from tutor.tasks.pasted import Pasted
from tutor.ui.blocks import action, buttons, notice, prose, tabs
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block, Download
from tutor.ui.screen import Activity, Intent, Screen

TABS = ("live", "join", "work", "together", "results", "pupils", "classes")
LONGEST_NAME = 60


@dataclass
class Desk:
    """One open page of a teacher's, which works for as long as its `key` is hers.

    Her screen may be on the projector, so her labels are hidden until she asks for them.
    `news` is told on the next screen.
    """

    school: School
    teacher: int
    key: str
    progress: Progress
    class_id: int = 0
    shows_labels: bool = False
    news: tuple[str, Message] | None = None
    # What she was showing when she put a question to the class.
    after_poll: Mapping[str, str] | None = None
    # The codes that are on their way into the gradebook.
    pasted: Pasted | None = None

    @property
    def group(self) -> Class:
        """The class on her screen. It is never another teacher's, whatever a link says."""
        group = classes.numbered(self.school.db, self.class_id)
        if group is None or group.teacher != self.teacher:
            group = classes.current(self.school.db, self.teacher)
            self.class_id = group.id
        return group

    @property
    def own_lessons(self) -> Mapping[str, Lesson]:
        return self.school.own_lessons(self.teacher)

    def name_of(self, pupil: Pupil, say: Translator) -> str:
        return pupil.labelled(say) if self.shows_labels else alias_name(pupil.alias, say)


class Question(NamedTuple):
    """What to ask before doing something that cannot be undone, and the label of its button."""

    text: Callable[[Translator], str]
    label: str
    then: Callable[[], None]


def class_link(label: str, screen: str, **more: object) -> Action:
    return action(label, Do.OPEN, urlencode({"class": screen, **more}))


def tidied(typed: str) -> str:
    """A name on one line, without what a spreadsheet or a page could not hold."""
    name = " ".join("".join(c if c.isprintable() else " " for c in typed).split())
    if len(name) > LONGEST_NAME:
        raise InputError("name-over-limit", limit=LONGEST_NAME)
    return name


class TeacherScreen(Activity):
    """A screen under one of her tabs. If its class is deleted meanwhile, it does nothing more."""

    tab = ""

    def __init__(self, desk: Desk, name: str, **more: object) -> None:
        self.desk, self.school, self.db = desk, desk.school, desk.school.db
        self.group = desk.group
        self.route = {"class": name, "in": str(self.group.id)}
        self.route |= {part: str(value) for part, value in more.items()}
        self.parent = {} if name == self.tab else {"class": self.tab}
        self.question: Question | None = None
        # A file for the page, made when its language is known.
        self.file: Callable[[Translator], Download] | None = None
        # Counts the times that the boxes have been filled anew.
        self.resets = 0
        self._seen: object = None

    @abstractmethod
    def draw(self, say: Translator) -> Screen: ...

    def respond(self, intent: Intent) -> None:
        """An `InputError` from here is shown as a refusal."""

    def snapshot(self) -> object:
        """The screen is drawn again whenever this changes."""
        return None

    def is_gone(self) -> bool:
        """Whether what the screen is about has been deleted. It is looked up afresh here."""
        group = classes.numbered(self.db, self.group.id)
        self.group = group or self.group
        return group is None

    @property
    def pupils(self) -> list[Pupil]:
        return pupils.of_class(self.db, self.group.id)

    def pupil(self, number: str) -> Pupil | None:
        return next((each for each in self.pupils if str(each.id) == number), None)

    def tell(self, news: Message) -> None:
        self.desk.news = ("right", news)

    def tell_pupils(self) -> None:
        self.school.switchboard.tell_class(self.group.id)

    def pause_button(self, say: Translator) -> list[Action]:
        """While the class is paused, every screen has the button that ends it."""
        return [] if self.group.is_paused else [self.pause_switch(say)]

    def labels_switch(self, say: Translator) -> list[Block]:
        if not any(pupil.label for pupil in self.pupils):
            return []
        label = say("labels-hide" if self.desk.shows_labels else "labels-show")
        return [buttons(action(label, Do.LABELS))]

    def changed(self) -> bool:
        if self.question:
            return False
        self.is_gone()
        return (self.snapshot(), self.group) != self._seen

    def act(self, intent: Intent) -> None:
        question, self.question = self.question, None
        try:
            if self.is_gone():
                self.onward, self.desk.news = {"class": self.tab}, ("note", Message("gone"))
            elif intent.do == Do.LABELS:
                self.desk.shows_labels = not self.desk.shows_labels
            elif intent.do == Do.PAUSE:
                self._pause(is_on=intent.value == "on")
            elif question and intent.do == Do.CONFIRM:
                question.then()
            elif not question:
                self.respond(intent)
        except InputError as error:
            self.desk.news = ("refused", error.message)

    def _pause(self, *, is_on: bool) -> None:
        until = time.time() + (LONGEST_HOLD if is_on else 0)
        self.db.update("classes", self.group.id, paused_until=until)
        self.tell_pupils()

    def pause_switch(self, say: Translator) -> Action:
        if self.group.is_paused:
            return action(say("pause-end"), Do.PAUSE, "off") | {"pressed": True}
        return action(say("pause"), Do.PAUSE, "on")

    def screen(self, say: Translator) -> Screen:
        self.is_gone()
        if self.question:
            return self._asking(self.question, say)
        self._seen, screen = (self.snapshot(), self.group), self.draw(say)
        # The rest of a route is a place within the screen.
        subject = "/".join(list(self.route.values())[:3])
        screen.key = f"{subject}/{screen.key}#{self.resets}"
        screen.title = screen.title or self.group.title(say)
        screen.explains_terms = False
        links = [
            class_link(say(f"class-{tab}"), tab) | {"pressed": tab == self.tab} for tab in TABS
        ]
        if screen.is_projected:
            self.desk.shows_labels = False
        else:
            screen.lead.insert(0, tabs(say("teacher-view"), links))
        if self.group.is_paused and not screen.is_projected:
            screen.lead[1:1] = [
                prose(say("pause-is-on"), style="rule"),
                buttons(self.pause_switch(say)),
            ]
        if polls.current(self.db, self.group.id) and self.route["class"] != "poll":
            screen.lead.insert(1, buttons(class_link(say("poll-is-on"), "poll")))
        if news := self.desk.news:
            screen.feedback = notice(news[0], "", say(news[1]))
        if self.db.fault:
            screen.feedback = notice("refused", say("class-saving-fails"), say(self.db.fault))
        file, self.file = self.file, None
        screen.download = file and file(say)
        return screen

    def _asking(self, question: Question, say: Translator) -> Screen:
        choices = [
            action(say("cancel"), Do.KEEP),
            action(say(question.label), Do.CONFIRM, primary=True),
        ]
        told = prose(question.text(say), style="plain problem")
        return Screen("asking", self.group.title(say), [told], actions=choices)
