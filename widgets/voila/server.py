"""Voilà, set up for the tutor. Only this, handlers.py and the template reach into its internals."""

import asyncio
import contextlib
import logging
import os
import shutil
import signal
import socket
import sys
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.base.handlers import FileFindHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from jupyterlab_server.themes_handler import ThemesHandler
from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila
from voila.notebook_renderer import NotebookRenderer
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler
from voila.utils import get_page_config

from widgets.voila import handlers
from widgets.voila.desks import Desk, Desks, Kernels
from widgets.voila.folders import HERE, NOTEBOOKS
from widgets.voila.gate import LONGEST_MESSAGE

_SWEEP_SECONDS = 5
_FILES_A_DESK = 40
# A Unix socket's path may have 103 bytes, and a kernel's takes 71 below the temporary folder.
_LONGEST_TEMPORARY = 32


@dataclass
class Plan:
    """How to serve. The defaults are for one person's own computer."""

    sockets: list[socket.socket]
    on_ready: Callable[[], None]
    capacity: int = 50
    warm: int = 1
    environment: Mapping[str, str] = field(default_factory=dict)
    teacher_key: str = ""
    on_warmed: Callable[[], None] = lambda: None
    on_desk: Callable[[Desk], None] = lambda desk: None


class OwnKernel(KernelSpecManager):
    """Always kernel.py in this Python, whatever kernels the user has installed."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        script = str(HERE / "kernel.py")
        argv = [
            sys.executable,
            "-P",
            script,
            "-f",
            "{connection_file}",
            "--HistoryManager.enabled=False",
        ]
        return KernelSpec(argv=argv, language="python", display_name="Korttikoulu")


class Server(Voila):  # type: ignore[misc]
    """Voilà, narrowed to the app."""

    plan: Plan

    def init_settings(self) -> dict[str, Any]:
        kernels = Kernels(self._new_desk, self._is_alive, self._stop_kernel, self.plan.on_desk)
        self.desks = Desks(kernels, self.plan.capacity, self.plan.warm)
        return {
            **super().init_settings(),
            "compress_response": True,
            # Without remote access Jupyter also refuses requests that name another host.
            "allow_remote_access": bool(self.plan.teacher_key),
            # A device that has dropped off shows as away after three of these.
            "ws_ping_interval": 10_000,
            "websocket_max_message_size": 2 * LONGEST_MESSAGE,
            "log_function": lambda handler: None,
            "desks": self.desks,
            "teacher_key": self.plan.teacher_key,
        }

    def init_handlers(self) -> list[Any]:
        ours = {
            KernelHandler: handlers.OwnKernelHandler,
            VoilaKernelWebsocketHandler: handlers.KernelSocket,
            VoilaShutdownKernelHandler: handlers.StayingHandler,
            FileFindHandler: handlers.ScriptHandler,
            ThemesHandler: handlers.StyleHandler,
        }
        routes: list[Any] = [
            (r"/voila/static/(.*)", handlers.ScriptHandler, {"path": self.static_paths})
        ]
        routes += [
            (path, ours[stock], *rest)
            for path, stock, *rest in super().init_handlers()
            if stock in ours
        ]
        return [*routes, (r"/(.*)", handlers.PageHandler)]

    async def _new_desk(self) -> Desk:
        settings, setup = self.app.settings, self.voila_configuration
        page_config = get_page_config(self.base_url, settings, self.log, setup)
        renderer = NotebookRenderer(
            voila_configuration=setup,
            traitlet_config=self.config,
            notebook_path="app.ipynb",
            template_paths=self.template_paths,
            config_manager=self.config_manager,
            contents_manager=self.contents_manager,
            base_url=self.base_url,
            kernel_spec_manager=self.kernel_spec_manager,
            page_config=page_config | {"claimKernel": True},
        )
        await renderer.initialize()
        kernel = await self.kernel_manager.start_kernel(
            kernel_name="python3", env={**os.environ, **self.plan.environment}
        )
        page = await renderer.generate_content_str(kernel, self.kernel_manager.get_kernel(kernel))
        if "jupyter.widget-view" not in page:
            await self._stop_kernel(kernel)
            raise RuntimeError("The app's notebook made no widget.")
        return Desk(kernel, page)

    async def _is_alive(self, kernel: str) -> bool:
        return (
            kernel in self.kernel_manager
            and await self.kernel_manager.get_kernel(kernel).is_alive()
        )

    async def _stop_kernel(self, kernel: str) -> None:
        if kernel in self.kernel_manager:
            await self.kernel_manager.shutdown_kernel(kernel, now=True)

    async def serve(self) -> None:
        task, loop = asyncio.current_task(), asyncio.get_running_loop()
        assert task is not None
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))
        self.connection_dir = _socket_folder()
        try:
            self.app = Application(**self.init_settings())
            self.app.add_handlers(".*$", self.init_handlers())
            HTTPServer(self.app, max_body_size=100_000).add_sockets(self.plan.sockets)
            for started in asyncio.as_completed(self.desks.refill()):
                await started
                self.plan.on_warmed()
            self.plan.on_ready()
            while True:
                await asyncio.sleep(_SWEEP_SECONDS)
                await self.desks.sweep()
        finally:
            await self.desks.close()
            await self.kernel_manager.shutdown_all(now=True)
            shutil.rmtree(self.connection_dir)


def _socket_folder() -> str:
    """A private folder for the kernels' sockets. macOS's own temporary folder is too deep."""
    parent = tempfile.gettempdir()
    if os.name == "posix" and len(os.fsencode(parent)) > _LONGEST_TEMPORARY:
        parent = "/tmp"
    return tempfile.mkdtemp(prefix="korttikoulu-", dir=parent)


def _config() -> Config:
    config = Config()
    config.VoilaConfiguration.update(
        template="korttikoulu",
        allow_template_override="NO",
        allow_theme_override="NO",
        kernel_spec_manager_class=OwnKernel,
    )
    # The default of 4 seconds sends a page without its widget when the machine is busy.
    config.VoilaExecutor.iopub_timeout = 30
    # A restarted kernel would be an empty one; and the page has no use for what it missed.
    config.KernelManager.autorestart = False
    config.MappingKernelManager.buffer_offline_messages = False
    # Jupyter's own rate limit is for printed output, and would cut a large scene.
    config.ZMQChannelsWebsocketConnection.limit_rate = False
    if os.name == "posix":
        # Kernels that start together can clash on a TCP port.
        config.KernelManager.transport = "ipc"
    return config


def _allow_open_files(wanted: int) -> None:
    """macOS allows 256 by default, which is too few for a class."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard)
            )


def run(plan: Plan) -> None:
    _allow_open_files(256 + _FILES_A_DESK * plan.capacity)
    # Tornado would warn the teacher about Jupyter's ping settings, and of every 404.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    server = Server(config=_config(), log_level=logging.ERROR, config_file_paths=[])
    server.initialize([str(NOTEBOOKS / "app.ipynb")])
    server.plan = plan
    with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(server.serve())
