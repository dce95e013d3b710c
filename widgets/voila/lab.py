"""JupyterLab, set up for the notebooks."""

import hashlib
import json
import shutil
from pathlib import Path

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyterlab.labapp import LabApp
from traitlets.config.loader import PyFileConfigLoader

from tutor.formats.links import INDEX_NOTEBOOK
from widgets.network import LOOPBACK, free_port
from widgets.voila.folders import JUPYTER_SETTINGS, NOTEBOOKS

DEFAULT_PORT = 8888
# In the learner's folder: what each notebook said when it was copied there.
_AS_COPIED = ".as-copied.json"


class OwnPython(KernelSpecManager):
    """A user's own "python3" kernel would not have the tutor installed."""

    def _kernel_dirs_default(self) -> list[str]:
        return []

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        """The commonest error, a cell run before the imports, must be put into words too."""
        spec = super().get_kernel_spec(kernel_name)
        spec.argv = [*spec.argv, "--ext=widgets"]
        return spec


def _wording(notebook: Path) -> str | None:
    """A digest of the cells' text. JupyterLab rewrites the rest of a file that is only opened."""
    try:
        sources = ["".join(cell["source"]) for cell in json.loads(notebook.read_bytes())["cells"]]
    except (OSError, ValueError, LookupError, TypeError):
        return None
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()


def _as_copied(folder: Path) -> dict[str, str | None]:
    try:
        return dict(json.loads((folder / _AS_COPIED).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def copy_notebooks(folder: Path) -> None:
    """Those that are missing, and newer versions of those in which nothing has been typed."""
    if folder.resolve() == NOTEBOOKS.resolve():
        return
    copied = _as_copied(folder)
    for notebook in NOTEBOOKS.glob("[!.]*/*.ipynb"):
        name = notebook.relative_to(NOTEBOOKS).as_posix()
        copy, ours, theirs = folder / name, _wording(notebook), _wording(folder / name)
        is_outdated = theirs is not None and theirs == copied.get(name) != ours
        if (is_outdated or not copy.exists()) and not copy.is_symlink():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(notebook, copy)
            copied[name] = ours
    if copied != _as_copied(folder):
        (folder / _AS_COPIED).write_text(json.dumps(copied), "utf-8")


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
