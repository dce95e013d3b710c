"""One open page of a class: its messages in, and its scenes out, whatever happens to the disk."""

import json
import sqlite3
from collections.abc import Callable, Mapping
from urllib.parse import parse_qs

from tutor.app.classes.teacher import TeacherApp
from tutor.app.classes.visitor import Visitor
from tutor.app.session import Session
from tutor.core.messages import InputError, Message
from tutor.i18n import DEFAULT_LANGUAGE, LANGUAGES, Translator
from tutor.ui.blocks import action, notice
from tutor.ui.commands import Do
from tutor.ui.scene import Reply
from tutor.ui.screen import Activity, Screen


class _Trouble(Activity):
    """Its button makes the page load again, into what was last stored."""

    def __init__(self, told: Message) -> None:
        self.told = told

    def screen(self, say: Translator) -> Screen:
        again = action(say("try-again"), Do.RETRY, primary=True)
        told = notice("refused", "", say(self.told))
        return Screen("trouble", "Korttikoulu", feedback=told, actions=[again])


class ClassPage:
    """An app that has got ahead of the database is thrown away, so that it acknowledges nothing."""

    def __init__(self, make_app: Callable[[], TeacherApp | Visitor]) -> None:
        self.make_app = make_app
        self.app: TeacherApp | Visitor | None = None
        self.route, self.language = "", DEFAULT_LANGUAGE

    def answer(self, text: str | bytes) -> str:
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            message = None
        return json.dumps(self._reply(message if isinstance(message, Mapping) else {}))

    def _reply(self, message: Mapping[str, object]) -> Reply:
        if self.app is None and message.get("do") != Do.HELLO:
            return {} if message.get("do") == Do.PING else {"lost": True}
        try:
            if self.app is None:
                self._note_link(str(message.get("value", "")))
                self.app = self.make_app()
            reply = self.app.handle(message)
        except sqlite3.Error:
            return self._give_up(Message("class-not-stored"))
        except InputError as error:
            return self._give_up(error.message)
        self.route, self.language = str(reply.get("route", self.route)), self.app.language
        return reply

    def _note_link(self, query: str) -> None:
        self.route = query
        language = parse_qs(query).get("lang", [""])[0]
        self.language = language if language in LANGUAGES else self.language

    def _give_up(self, told: Message) -> Reply:
        self.app = None
        return Session(_Trouble(told), self.language).scene() | {"route": self.route}
