"""The server's answers to a browser. Anything not here is not served."""

import asyncio
import hashlib
import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from tutor.app.classes.page import ClassPage
from tutor.app.classes.teacher import TeacherApp
from tutor.app.classes.visitor import Visitor
from tutor.school.school import TEACHERS_PAGE
from tutor.school.store import teachers
from tutor.school.switchboard import Listener
from widgets.classroom.room import Room
from widgets.voila.folders import TEMPLATE

WEB = Path(__file__).with_name("web")
_DEVICE_COOKIE = "korttikoulu-device"
_KEY_COOKIE = "korttikoulu-teacher"
_COOKIE_DAYS = 180
# A page waits for each answer before it sends more.
_MOST_UNANSWERED = 3


class Handler(RequestHandler):
    """Who is asking, and a few words in three languages for an error."""

    @property
    def room(self) -> Room:
        room: Room = self.settings["room"]
        return room

    def set_default_headers(self) -> None:
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")
        if self.is_for_teacher:
            self.set_header("X-Frame-Options", "DENY")

    @property
    def is_for_teacher(self) -> bool:
        return self.request.path.endswith(f"/{TEACHERS_PAGE}")

    def write_error(self, status_code: int, **details: object) -> None:
        pages = {403: WEB / "closed.html", 503: WEB / "full.html"}
        self.finish(pages.get(status_code, TEMPLATE / "trouble.html").read_text("utf-8"))

    def remember(self, name: str, value: str, days: int = _COOKIE_DAYS) -> None:
        parts = urlsplit(self.room.school.address.url)
        self.set_cookie(
            name,
            value,
            path=parts.path,
            httponly=True,
            samesite="Lax",
            secure=parts.scheme == "https",
            expires_days=days,
        )

    @property
    def key(self) -> str:
        return self.get_cookie(_KEY_COOKIE) or ""

    def admitted(self, cookie: str | None) -> str:
        """The name of the device, if it may come in."""
        if self.is_for_teacher and teachers.with_key(self.room.school.db, self.key) is None:
            raise HTTPError(403)
        if not (secret := self.key if self.is_for_teacher else cookie):
            raise HTTPError(403)
        # Hashed, so that the database holds nothing with which to pose as a device.
        name = hashlib.sha256(secret.encode()).hexdigest()[:32]
        if not self.room.has_room_for(name, is_teachers=self.is_for_teacher):
            raise HTTPError(503)
        return name


class Missing(Handler):
    """Any other address."""

    def prepare(self) -> None:
        raise HTTPError(404)


class File(Handler):
    """The browser keeps it, and asks each time whether it has changed."""

    def initialize(self, content: bytes, kind: str) -> None:
        self.content, self.kind = content, kind

    def get(self) -> None:
        self.set_header("Content-Type", f"{self.kind}; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        self.finish(self.content)


class Page(Handler):
    """The app's page, for a pupil or for the teacher."""

    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        if self.is_for_teacher and self.get_argument("leave", None):
            self.remember(_KEY_COOKIE, "", days=-1)
            self.finish((WEB / "closed.html").read_text("utf-8"))
        elif self.is_for_teacher and (key := self.get_argument("key", None)):
            self._let_teacher_in(key)
        else:
            cookie = self.get_cookie(_DEVICE_COOKIE) or secrets.token_urlsafe(18)
            self.admitted(cookie)
            self.remember(_DEVICE_COOKIE, cookie)
            self.finish(self.settings["page"])

    def _let_teacher_in(self, key: str) -> None:
        """The key leaves the address at once: her screen is on the projector."""
        if teachers.with_key(self.room.school.db, key) is None:
            raise HTTPError(403)
        self.remember(_KEY_COOKIE, key)
        route = {"class": "join", "lang": self.get_arguments("lang")}
        self.redirect(f"{TEACHERS_PAGE}?{urlencode(route, doseq=True)}")


class Line(Handler, WebSocketHandler):
    """One page's websocket. One that another site's page opens is refused."""

    page: ClassPage | None = None

    def check_origin(self, origin: str) -> bool:
        """A proxy may not pass on the name by which it was called."""
        own = self.room.school.address.url
        return own.startswith(f"{origin.lower()}/") or super().check_origin(origin)

    def prepare(self) -> None:
        self.name = self.admitted(self.get_cookie(_DEVICE_COOKIE))

    def open(self, *parts: str, **named: str) -> None:
        # Otherwise each tap waits some 40 ms for a delayed acknowledgement.
        self.set_nodelay(True)
        self.unanswered: set[asyncio.Task[None]] = set()
        self.device = self.room.enter(self.name, is_teachers=self.is_for_teacher)
        self.loop, school = asyncio.get_running_loop(), self.room.school
        self.listener = Listener(self.name, self.nudge_from_any_thread)
        school.switchboard.listeners.add(self.listener)
        if self.is_for_teacher:
            self.page = ClassPage(partial(TeacherApp, school, self.key))
        else:
            network = str(self.request.remote_ip)
            self.page = ClassPage(partial(Visitor, school, self.listener, network))

    def nudge_from_any_thread(self) -> None:
        self.loop.call_soon_threadsafe(self.nudge)

    def nudge(self) -> None:
        """Tells the page that there is news to ask for."""
        with suppress(WebSocketClosedError):
            self.write_message('{"news": true}')

    def on_message(self, message: str | bytes) -> None:
        """It returns at once, so that Tornado hears the browser's pongs during a long job."""
        if self.page is None:
            return
        if len(self.unanswered) >= _MOST_UNANSWERED:
            self.close()
            return
        task = asyncio.create_task(self._answer(self.page, message))
        self.unanswered.add(task)
        task.add_done_callback(self.unanswered.discard)

    async def _answer(self, page: ClassPage, message: str | bytes) -> None:
        try:
            await self.write_message(await self.room.answer(self.device, page, message))
        except WebSocketClosedError:
            return
        except Exception:
            # The page then loads again, into what was last stored.
            self.close()
            raise

    def on_close(self) -> None:
        if self.page:
            self.room.school.switchboard.listeners.discard(self.listener)
            self.room.leave(self.device)
            self.page = None
