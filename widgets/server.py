"""Voilà, set up for the tutor. Everything that reaches into its internals is here."""

import logging
import os
import webbrowser
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.netutil import bind_sockets
from tornado.web import HTTPError
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from widgets.assets import FOLDER

HOST = "127.0.0.1"
DEFAULT_PORT = 8866
# A wheel carries the notebooks inside the package; a checkout has them beside it.
NOTEBOOKS = next(
    folder / "notebooks" for folder in (FOLDER, FOLDER.parent) if (folder / "notebooks").is_dir()
)


class PortTaken(OSError):
    pass


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    async def get(self, path: str | None = None) -> None:
        if path:
            raise HTTPError(404)
        # Sets the cookie without which a closing page may not shut its kernel down.
        _ = self.xsrf_token
        await super().get(path)

    def write_error(self, status_code: int, **details: Any) -> None:
        self.finish((FOLDER / "template" / "trouble.html").read_text("utf-8"))


class KernelSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        # Otherwise each tap waits some 40 ms for a delayed acknowledgement.
        self.set_nodelay(True)
        await super().open(kernel_id)


class OwnKernel(KernelSpecManager):
    """Only this Python: a user's own "python3" kernel would not have the tutor installed."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class Server(Voila):  # type: ignore[misc]
    def init_settings(self) -> dict[str, Any]:
        # Without remote access Jupyter also refuses requests that name another host.
        return {
            **super().init_settings(),
            "compress_response": True,
            "allow_remote_access": False,
            "ws_ping_timeout": 30_000,
        }

    def init_handlers(self) -> list[Any]:
        ours = {TornadoVoilaHandler: PageHandler, VoilaKernelWebsocketHandler: KernelSocket}
        return [
            (path, ours.get(handler, handler), *rest)
            for path, handler, *rest in super().init_handlers()
        ]

    def listen(self) -> None:
        self.ioloop = IOLoop.current()
        HTTPServer(self.app).add_sockets(self.sockets)
        print(self.connection_url, flush=True)
        if self.open_browser:
            self.ioloop.run_in_executor(None, webbrowser.open, self.connection_url)
        try:
            self.ioloop.start()
        except KeyboardInterrupt:
            pass
        finally:
            self.stop()


def _config() -> Config:
    config = Config()
    config.VoilaConfiguration.update(
        template="korttikoulu",
        allow_template_override="NO",
        allow_theme_override="NO",
        file_allowlist=[],
        kernel_spec_manager_class=OwnKernel,
    )
    # The default of 4 seconds sends a page without its widget when the machine is busy.
    config.VoilaExecutor.iopub_timeout = 30
    # Phones often leave without a word. A connected page keeps its kernel however idle it is.
    config.MappingKernelManager.update(cull_idle_timeout=600, cull_interval=60)
    if os.name == "posix":
        config.KernelManager.transport = "ipc"
    return config


def _bind(port: int | None) -> list[Any]:
    # Saved progress belongs to the address, so the usual port is tried first.
    for candidate in (DEFAULT_PORT, 0) if port is None else (port,):
        try:
            return bind_sockets(candidate, HOST)
        except OSError:
            continue
    raise PortTaken(port)


def run(port: int | None, *, open_browser: bool, notebook: Path = NOTEBOOKS / "app.ipynb") -> None:
    sockets = _bind(port)
    server = Server(config=_config(), log_level=logging.ERROR, config_file_paths=[])
    server.initialize([str(notebook)])
    server.sockets, server.open_browser = sockets, open_browser
    server.ip, server.port = sockets[0].getsockname()
    server.start()
