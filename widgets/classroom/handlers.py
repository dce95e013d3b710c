"""The server's answers to a browser. Anything not here is not served."""

import asyncio
import hashlib
import secrets
from contextlib import suppress
from pathlib import Path

from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from tutor.app.class_page import ClassPage
from tutor.classroom.database import TEACHER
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

    def write_error(self, status_code: int, **details: object) -> None:
        page = WEB / "full.html" if status_code == 503 else TEMPLATE / "trouble.html"
        self.finish(page.read_text("utf-8"))

    def remember(self, name: str, value: str) -> None:
        self.set_cookie(name, value, httponly=True, samesite="Lax", expires_days=_COOKIE_DAYS)

    def is_key(self, offered: str | None) -> bool:
        return secrets.compare_digest((offered or "").encode(), self.room.database.key.encode())

    def admitted(self, role: str, cookie: str | None) -> str:
        """The name of the device, if it may come in."""
        if not (self.is_key(self.get_cookie(_KEY_COOKIE)) if role == TEACHER else cookie):
            raise HTTPError(403)
        # Hashed, so that the database holds nothing with which to pose as a pupil.
        name = role or hashlib.sha256(str(cookie).encode()).hexdigest()[:32]
        if not self.room.has_room_for(name):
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

    def get(self, role: str) -> None:
        if role == TEACHER and self.is_key(self.get_argument("key", None)):
            # The key leaves the address at once: her screen is on the projector.
            self.remember(_KEY_COOKIE, self.room.database.key)
            self.redirect(f"/{TEACHER}?class=join")
            return
        cookie = self.get_cookie(_DEVICE_COOKIE) or secrets.token_urlsafe(18)
        self.admitted(role, cookie)
        self.remember(_DEVICE_COOKIE, cookie)
        self.set_header("Cache-Control", "no-store")
        self.finish(self.settings["page"])


class Line(Handler, WebSocketHandler):
    """One page's websocket. Tornado refuses one that another site's page opens."""

    page: ClassPage | None = None

    def prepare(self) -> None:
        self.name = self.admitted(self.path_args[0], self.get_cookie(_DEVICE_COOKIE))

    def open(self, *role: str, **named: str) -> None:
        # Otherwise each tap waits some 40 ms for a delayed acknowledgement.
        self.set_nodelay(True)
        self.unanswered: set[asyncio.Task[None]] = set()
        self.device = self.room.enter(self.name, self.nudge)
        self.page = self.room.page_for(self.name)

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
            self.room.leave(self.device, self.nudge)
            self.page = None
