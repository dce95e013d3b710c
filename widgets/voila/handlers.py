"""The server's answers to a browser. Anything not here is not served."""

import gzip
import hashlib
import secrets
from functools import cache
from pathlib import Path

from jupyter_server.base.handlers import FileFindHandler, JupyterHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from jupyterlab_server.themes_handler import ThemesHandler
from tornado.web import HTTPError, RequestHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from tutor.classroom.database import TEACHER
from widgets.voila.desks import Desk, Desks
from widgets.voila.folders import TEMPLATE
from widgets.voila.gate import Gate

_DEVICE_COOKIE = "korttikoulu-device"
_KEY_COOKIE = "korttikoulu-teacher"
_COOKIE = {"httponly": True, "samesite": "Lax", "expires_days": 180}


def _device(cookie: str) -> str:
    """Hashed, so that the database holds nothing with which to pose as a pupil."""
    return hashlib.sha256(cookie.encode()).hexdigest()[:32]


def _is_key(handler: RequestHandler, offered: str | None) -> bool:
    key = handler.settings["teacher_key"]
    return bool(key and offered) and secrets.compare_digest(str(offered).encode(), key.encode())


def _own_desk(handler: RequestHandler) -> Desk:
    desk: Desk | None = handler.settings["desks"].at(handler.path_kwargs["kernel_id"])
    owners = [_device(handler.get_cookie(_DEVICE_COOKIE) or "")]
    owners += [TEACHER] * _is_key(handler, handler.get_cookie(_KEY_COOKIE))
    if desk is None or desk.device not in owners:
        raise HTTPError(404)
    return desk


class _PlainErrors(RequestHandler):
    """A few words in three languages, in place of Jupyter's error pages."""

    def write_error(self, status_code: int, **details: object) -> None:
        name = "full.html" if status_code == 503 else "trouble.html"
        self.finish((TEMPLATE / name).read_text("utf-8"))


class PageHandler(_PlainErrors, JupyterHandler):
    """Serves the app's page with a kernel that is ready."""

    async def get(self, path: str) -> None:
        desks: Desks = self.settings["desks"]
        if path == TEACHER and _is_key(self, key := self.get_argument("key", None)):
            # The key leaves the address at once: her screen is on the projector.
            self.set_cookie(_KEY_COOKIE, str(key), **_COOKIE)  # type: ignore[arg-type]
            self.redirect(f"/{TEACHER}?class=join")
            return
        if path == TEACHER and _is_key(self, self.get_cookie(_KEY_COOKIE)):
            device = TEACHER
        elif path:
            raise HTTPError(403 if path == TEACHER else 404)
        else:
            cookie = self.get_cookie(_DEVICE_COOKIE) or secrets.token_urlsafe(18)
            self.set_cookie(_DEVICE_COOKIE, cookie, **_COOKIE)  # type: ignore[arg-type]
            device = _device(cookie)
        if (desk := await desks.desk_for(device)) is None:
            raise HTTPError(503)
        self.set_header("Cache-Control", "no-store")
        self.finish(desk.page)


class OwnKernelHandler(KernelHandler):
    """A page may ask after its own kernel, and nothing more."""

    async def prepare(self, **options: object) -> None:
        await super().prepare(**options)
        if self.request.method != "GET":
            raise HTTPError(405)
        self.settings["desks"].claim(_own_desk(self))


class StyleHandler(_PlainErrors, ThemesHandler):
    """Serves the style sheets that the page asks for."""


class StayingHandler(RequestHandler):
    """A closing page asks to shut its kernel down. It is kept, since a reload looks the same."""

    def post(self, kernel_id: str) -> None:
        self.set_status(204)


class KernelSocket(_PlainErrors, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """A page's line to its own kernel."""

    desk: Desk | None = None

    async def pre_get(self) -> None:
        if _own_desk(self).sockets >= 12:
            raise HTTPError(429)
        await super().pre_get()

    async def open(self, kernel_id: str) -> None:
        # Otherwise each tap waits some 40 ms for a delayed acknowledgement.
        self.set_nodelay(True)
        self.desk, self.gate = _own_desk(self), Gate()
        self.settings["desks"].connect(self.desk, 1)
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        if self.gate.admits(message):
            super().on_message(message)

    def on_close(self) -> None:
        if self.desk:
            self.settings["desks"].connect(self.desk, -1)
        super().on_close()


@cache
def _zipped(path: str) -> bytes:
    return gzip.compress(Path(path).read_bytes(), mtime=0)


class ScriptHandler(_PlainErrors, FileFindHandler):
    """Compresses each of Jupyter's files once, rather than once for every pupil."""

    async def get(self, path: str, include_body: bool = True) -> None:
        self.path = self.parse_url_path(path)
        found = self.validate_absolute_path(self.root, self.get_absolute_path(self.root, self.path))  # type: ignore[arg-type]
        if not (
            found
            and found.endswith(".js")
            and "gzip" in self.request.headers.get("Accept-Encoding", "")
        ):
            await super().get(path, include_body)
            return
        for name, value in (
            ("Content-Type", "text/javascript"),
            ("Content-Encoding", "gzip"),
            ("Cache-Control", "max-age=3600"),
        ):
            self.set_header(name, value)
        self.finish(_zipped(found) if include_body else None)

    def compute_etag(self) -> None:
        return None
