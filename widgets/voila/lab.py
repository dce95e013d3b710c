"""JupyterLab, set up for the notebooks."""

import shutil
from pathlib import Path

from jupyter_client.kernelspec import KernelSpecManager
from jupyterlab.labapp import LabApp
from traitlets.config.loader import PyFileConfigLoader

from tutor.formats.links import INDEX_NOTEBOOK
from widgets.network import LOOPBACK, free_port
from widgets.voila.folders import INSTALLED, JUPYTER_SETTINGS, NOTEBOOKS

DEFAULT_PORT = 8888


class OwnPython(KernelSpecManager):
    """A user's own "python3" kernel would not have the tutor installed."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


def default_folder() -> Path:
    """A checkout's own notebooks. An installed package's would be lost in an upgrade."""
    return Path.home() / "Korttikoulu" if INSTALLED else NOTEBOOKS


def copy_missing(folder: Path) -> None:
    for notebook in NOTEBOOKS.glob("[!.]*/*.ipynb"):
        copy = folder / notebook.relative_to(NOTEBOOKS)
        if not (copy.exists() or copy.is_symlink()):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(notebook, copy)


def run(folder: Path, port: int | None, language: str, *, open_browser: bool) -> None:
    options = {
        "ServerApp.ip": LOOPBACK,
        "ServerApp.port": free_port(port, DEFAULT_PORT),
        "ServerApp.port_retries": 0,
        "ServerApp.root_dir": folder.resolve(),
        # Containers often have no other user. The token still guards the server.
        "ServerApp.allow_root": True,
        "ServerApp.kernel_spec_manager_class": "widgets.voila.lab.OwnPython",
        "ServerApp.open_browser": open_browser,
        "LabApp.default_url": f"/lab/tree/{language}/{INDEX_NOTEBOOK}",
        "LabApp.open_browser": open_browser,
    }
    arguments = [f"--{name}={value}" for name, value in options.items()]
    settings = PyFileConfigLoader(str(JUPYTER_SETTINGS)).load_config()
    LabApp.initialize_server(arguments, config=settings).start()  # type: ignore[no-untyped-call]
