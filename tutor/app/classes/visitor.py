"""The page of a device that is not a teacher's. Its app is made anew when its pupil changes."""

from collections.abc import Mapping
from contextlib import nullcontext
from typing import cast
from urllib.parse import urlencode

from tutor.app.app import read_link
from tutor.app.classes.guest import GuestApp
from tutor.app.classes.pupil import PupilApp
from tutor.core.messages import InputError, Message
from tutor.i18n import DEFAULT_LANGUAGE, LANGUAGES, words
from tutor.school.entrance import Entrance
from tutor.school.school import School
from tutor.school.store.pupils import Pupil
from tutor.school.switchboard import Listener
from tutor.ui.blocks import notice
from tutor.ui.commands import Do
from tutor.ui.scene import Reply, Scene

_IN_BROWSER = ("saved", "unsaved", "memo")
_LONGEST_LINK = 20_000


class Visitor:
    """It takes a page's messages as an app does."""

    def __init__(self, school: School, listener: Listener, network: str = "") -> None:
        self.school, self.listener = school, listener
        self.entrance = Entrance(school, listener.device, network)
        self.app: GuestApp | PupilApp | None = None
        # What the browser has stored, which only a guest's app reads.
        self.in_browser: dict[str, object] = {}
        self.refusal: Message | None = None

    @property
    def language(self) -> str:
        return self.app.language if self.app else DEFAULT_LANGUAGE

    def handle(self, message: Mapping[str, object]) -> Reply:
        do, query = message.get("do"), str(message.get("value", ""))[:_LONGEST_LINK]
        if do == Do.PING and self.app and not (self.listener.is_woken or self.app.changed()):
            return {}
        self.in_browser |= {part: message[part] for part in _IN_BROWSER if part in message}
        if self.app is None:
            reply = self._start(self._arrive(read_link(query)))
        elif isinstance(self.app, GuestApp) and do == Do.OPEN and self._joins(read_link(query)):
            reply = self._start(read_link(query))
        else:
            reply = self._pass_on(self.app, message)
        return reply

    def _joins(self, asked: Mapping[str, str]) -> bool:
        """Whether a guest has now joined the laptop's class, as any new device does."""
        try:
            if "who" not in asked:
                self.entrance.join_if_open()
        except InputError as error:
            self.refusal = error.message
        return self.entrance.pupil is not None

    def _arrive(self, asked: dict[str, str]) -> dict[str, str]:
        """Lets the device in as its link says, and returns what to open."""
        is_typed = not asked
        codes = [asked.pop(part) for part in ("me", "join") if part in asked]
        if codes:
            try:
                self.entrance.enter_code(codes[0])
            except InputError as error:
                self.refusal = error.message
                return {**asked, "who": "me"} if asked.keys() <= {"lang"} else asked
        elif self.entrance.pupil is None:
            self._joins(asked)
        pupil, group = self.entrance.pupil, self.entrance.class_at_hand
        # The plain address may be typed by this class's next pupil, or by the last class's own.
        is_unknown = is_typed and not (pupil and group and pupil.class_id == group.id)
        if asked.keys() <= {"lang"} and (is_unknown or self.entrance.was_left_alone):
            return {**asked, "who": "ask"}
        return asked

    def _is_for(self, app: GuestApp | PupilApp, pupil: Pupil | None) -> bool:
        return (app.pupil.id if isinstance(app, PupilApp) else None) == (pupil and pupil.id)

    def _pass_on(self, app: GuestApp | PupilApp, message: Mapping[str, object]) -> Reply:
        """A tap that was made for one pupil never reaches another's app."""
        with self.school.turn_of(app.pupil.id) if isinstance(app, PupilApp) else nullcontext():
            # Cleared before anything is read, so that news that comes meanwhile wakes it again.
            self.listener.is_woken, app.is_woken = False, True
            has_news, self.listener.has_news = self.listener.has_news, False
            pupil, reply = self.entrance.pupil, None
            if self._is_for(app, pupil):
                if isinstance(app, PupilApp) and pupil:
                    app.pupil, app.has_news = pupil, app.has_news or has_news
                was_at_door = "who" in app.activity.route
                reply = app.handle(message)
                pupil = self.entrance.pupil if was_at_door else pupil
        if reply is not None and self._is_for(app, pupil):
            return reply
        return self._start({} if pupil else {"who": "me"})

    def _start(self, asked: Mapping[str, str]) -> Reply:
        before, pupil, listener = self.app, self.entrance.pupil, self.listener
        language = asked["lang"] if asked.get("lang") in LANGUAGES else self.language
        listener.is_woken, listener.has_news, listener.scene = False, False, None
        listener.pupil, listener.class_id = (pupil.id, pupil.class_id) if pupil else (None, None)
        is_wiped, self.entrance.has_changed_hands = self.entrance.has_changed_hands, False
        if is_wiped:
            self.in_browser = {}
        hello = {"do": Do.HELLO, "value": urlencode(asked), **self.in_browser}
        with self.school.turn_of(pupil.id) if pupil else nullcontext():
            if pupil:
                self.app = PupilApp(self.entrance, listener, pupil, language)
            else:
                self.app = GuestApp(self.entrance, listener, language)
            self.app.revision = before.revision if before else 0
            reply = self.app.handle(hello)
        scene = cast(Scene, reply)
        if refusal := self.refusal:
            scene["feedback"] = notice("refused", "", words(self.language)(refusal))
        self.refusal, scene["wiped"] = None, is_wiped
        return scene
