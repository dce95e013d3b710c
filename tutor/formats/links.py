"""Links to a running copy of the app that work for somebody else."""

import re
from collections.abc import Mapping
from urllib.parse import quote, urlsplit, urlunsplit

APP_PATH = "voila/render/notebooks/app.ipynb"
INDEX_NOTEBOOK = "0-index.ipynb"
# Those that need no typing of code, and so read well as pages.
READING_NOTEBOOKS = ("1-pidro", "2-preferenssi", "3-scoring", "5-own-exercise")
# Proxies commonly allow 8,000 characters, and a hub's login passes the link on twice.
LONGEST_LINK = 4000
_BINDER_LAUNCH = re.compile(r"/v2/(gh|gl|git|gist)/")


def link_to(address: str, query: str) -> str:
    """Whatever the address has after its path, an access token included, is left out."""
    parts = urlsplit(address)
    base = urlunsplit((parts.scheme, parts.netloc.rpartition("@")[2], parts.path, "", ""))
    if _BINDER_LAUNCH.search(parts.path):
        return f"{base}?urlpath={quote(f'{APP_PATH}?{query}' if query else APP_PATH, safe='')}"
    return f"{base}?{query}" if query else base


def in_binder(launch: str, view: str, notebook: str) -> str:
    """A link to a notebook of the repository, under `voila/render` or `lab/tree`."""
    return f"{launch}?urlpath={quote(f'{view}/{quote(notebook)}', safe='')}"


def notebook_folder(address: str) -> str | None:
    """Where the notebooks are, if a Jupyter server serves the app at this address."""
    found = re.search(r"/voila/render/((?:[\w%.-]+/)*)app\.ipynb(\?|#|$)", address)
    return found[1] if found else None


def binder_launch(environ: Mapping[str, str]) -> str:
    """The address that started this Binder, or nothing if this is not one."""
    request = environ.get("BINDER_PERSISTENT_REQUEST") or environ.get("BINDER_REQUEST")
    host = environ.get("BINDER_LAUNCH_HOST")
    return f"{host.rstrip('/')}/{request.lstrip('/')}" if host and request else ""


def shareable(address: str, environ: Mapping[str, str]) -> str:
    """On Binder and on a hub, the page's own address is one user's private server."""
    if launch := binder_launch(environ):
        return launch
    if "JUPYTERHUB_USER" in environ:
        return re.sub(r"/user/.+?/voila/", "/hub/user-redirect/voila/", address, count=1)
    return address
