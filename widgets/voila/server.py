"""Voilà for one person's own computer, set up through its own settings."""

import logging
import os
import sys
import tempfile
from collections.abc import Callable, Mapping

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.ioloop import IOLoop
from traitlets.config import Config
from voila.app import Voila

from widgets.network import LOOPBACK
from widgets.voila.folders import HERE, NOTEBOOKS

# A Unix socket's path may have 103 bytes, and a kernel's takes 71 below the temporary folder.
_LONGEST_TEMPORARY = 32
CULL_SECONDS = 30


class OwnKernel(KernelSpecManager):
    """Always kernel.py in this Python, whatever kernels the user has installed."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        script, connection = str(HERE / "kernel.py"), ("-f", "{connection_file}")
        argv = [sys.executable, "-P", script, *connection, "--HistoryManager.enabled=False"]
        return KernelSpec(argv=argv, language="python", display_name="Korttikoulu")


class PatientKernels(AsyncMappingKernelManager):
    """A warm kernel has long been idle when a page gets it, and must outlast its loading."""

    _looked_at: frozenset[str] = frozenset()

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # Voilà asks this only of kernels that it has handed out.
        if kernel_id in self._looked_at:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]
        self._looked_at = (self._looked_at | {kernel_id}) & set(self.list_kernel_ids())


def _socket_folder() -> str:
    """macOS's own temporary folder is too deep for the kernels' sockets."""
    folder = tempfile.gettempdir()
    is_too_deep = os.name == "posix" and len(os.fsencode(folder)) > _LONGEST_TEMPORARY
    return "/tmp" if is_too_deep else folder


def _config(port: int) -> Config:
    config = Config()
    config.Voila.update(
        ip=LOOPBACK,
        port=port,
        port_retries=0,
        open_browser=False,
        connection_dir_root=_socket_folder(),
        tornado_settings={
            # Jupyter then refuses requests that name another host.
            "allow_remote_access": False,
            # A closing page could not otherwise stop its kernel, whose id only that page knows.
            "disable_check_xsrf": True,
            "log_function": lambda handler: None,
        },
    )
    config.VoilaConfiguration.update(
        template="korttikoulu",
        allow_template_override="NO",
        allow_theme_override="NO",
        file_allowlist=[],
        preheat_kernel=True,
        kernel_spec_manager_class=OwnKernel,
        multi_kernel_manager_class=PatientKernels,
    )
    config.VoilaKernelManager.fill_delay = 0
    # The default of 4 seconds sends a page without its widget when the machine is busy.
    config.VoilaExecutor.iopub_timeout = 30
    # A restarted kernel would be an empty one; and the page has no use for what it missed.
    config.KernelManager.autorestart = False
    # Only kernels with no page are culled, and progress is in the browser.
    config.MappingKernelManager.update(
        buffer_offline_messages=False, cull_idle_timeout=CULL_SECONDS, cull_interval=CULL_SECONDS
    )
    # Jupyter's own rate limit is for printed output, and would cut a large scene.
    config.ZMQChannelsWebsocketConnection.limit_rate = False
    if os.name == "posix":
        # Kernels that start together can clash on a TCP port.
        config.KernelManager.transport = "ipc"
    return config


def run(port: int, environment: Mapping[str, str], on_ready: Callable[[], None]) -> None:
    """The kernels inherit the `environment`."""
    os.environ.update(environment)
    # Tornado would warn about Jupyter's ping settings, and of every 404.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    server = Voila(config=_config(port), log_level=logging.ERROR, config_file_paths=[])
    server.initialize([str(NOTEBOOKS / "app.ipynb")])
    IOLoop.current().add_callback(on_ready)
    server.start()
