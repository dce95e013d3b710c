"""Running the class server."""

import asyncio
import gc
import logging
import re
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

from tornado.httpserver import HTTPServer
from tornado.web import Application

from tutor.app.app import App
from tutor.core.heavy import HeavyWork
from tutor.i18n import LANGUAGES
from tutor.school.school import TEACHERS_PAGE
from tutor.school.workers import Workers
from widgets.classroom import handlers
from widgets.classroom.laptop import LaptopAddress
from widgets.classroom.room import Room
from widgets.frontend import assets
from widgets.voila.folders import TEMPLATE

LONGEST_MESSAGE = 3_500_000
# While a page loads it has a few connections open, and after that one.
_FILES_A_DEVICE = 4


def _application(room: Room) -> Application:
    files = {
        "start.js": ((handlers.WEB / "start.js").read_text("utf-8"), "application/javascript"),
        "widget.js": (assets.script(), "application/javascript"),
        "style.css": ((TEMPLATE / "page.css").read_text("utf-8") + assets.styles(), "text/css"),
    }
    # A proxy may or may not take off the path under which it serves us.
    root = f"(?:{re.escape(urlsplit(room.school.address.url).path.rstrip('/'))})?"
    return Application(
        [
            (rf"{root}/(?:{TEACHERS_PAGE})?", handlers.Page),
            (rf"{root}/line/(?:{TEACHERS_PAGE})?", handlers.Line),
            *(
                (f"{root}/app/{name}", handlers.File, {"content": text.encode(), "kind": kind})
                for name, (text, kind) in files.items()
            ),
        ],
        default_handler_class=handlers.Missing,
        room=room,
        page=(handlers.WEB / "index.html").read_text("utf-8"),
        compress_response=True,
        # A device that has dropped off shows as away within two of these.
        websocket_ping_interval=15,
        websocket_max_message_size=LONGEST_MESSAGE,
        log_function=lambda handler: None,
    )


def _allow_open_files(wanted: int) -> None:
    """macOS allows 256 by default, which is too few for a school."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            allowed = wanted if hard < 0 else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))


async def _serve(room: Room, sockets: list[socket.socket], on_ready: Callable[[], None]) -> None:
    stopped, loop = asyncio.Event(), asyncio.get_running_loop()
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stopped.set))
    # A loaded page needs only its websocket, and Windows has few sockets to spare.
    address = room.school.address
    server = HTTPServer(
        _application(room),
        max_body_size=10_000,
        idle_connection_timeout=15,
        xheaders=address.is_public,
    )

    def listen_too(more: list[socket.socket]) -> None:
        loop.call_soon_threadsafe(server.add_sockets, more)

    if isinstance(address, LaptopAddress):
        address.on_listening = listen_too
    server.add_sockets(sockets)
    on_ready()
    await stopped.wait()


def run(room: Room, sockets: list[socket.socket], on_ready: Callable[[], None]) -> None:
    _allow_open_files(256 + _FILES_A_DEVICE * room.capacity)
    # Tornado would warn the teacher of every refused request.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    # The lessons and the words are read now, rather than by many threads at the first pupils' taps.
    for language in LANGUAGES:
        App(f"lang={language}").scene()
    gc.freeze()
    workers = Workers()
    HeavyWork.run = workers.run
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(room, sockets, on_ready))
    finally:
        workers.close()
        room.threads.shutdown(cancel_futures=True)
