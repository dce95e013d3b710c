import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import psutil


def _text(log: Path) -> str:
    return log.read_text("utf-8", errors="replace")


def _stop(server: subprocess.Popen[bytes]) -> None:
    # Windows ends a process outright, which would leave its kernels running.
    if os.name == "nt" and server.poll() is None:
        for child in psutil.Process(server.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                child.kill()
    server.terminate()
    server.wait(60)


@contextmanager
def serving(command: list[str], folder: Path, **environment: str) -> Iterator[str]:
    """Runs a server in a folder, with Jupyter's user files there too, and yields its first URL."""
    log = folder / "server.log"
    private = {f"JUPYTER_{name}_DIR": str(folder / name.lower()) for name in ("CONFIG", "DATA")}
    with log.open("w") as output:
        server = subprocess.Popen(
            command,
            cwd=folder,
            stdout=output,
            stderr=output,
            env=os.environ | private | {"PYTHONIOENCODING": "utf-8"} | environment,
        )
    try:
        for _ in range(1800):
            if found := re.search(r"http://127\.0\.0\.1:[1-9]\S*(?=\s)", _text(log)):
                yield found[0]
                return
            assert server.poll() is None, _text(log)
            time.sleep(0.1)
        raise TimeoutError(_text(log))
    finally:
        _stop(server)


@contextmanager
def teaching(folder: Path, *options: str) -> Iterator[tuple[str, str]]:
    """A class server with its data in the folder. Yields the pupils' address and her link."""
    command = [sys.executable, "-m", "tutor.cli", "class", "--host=127.0.0.1", "--data=."]
    with serving([*command, "--port=0", "--no-browser", *options], folder) as url:
        yield url, re.findall(r"http\S+key=\S+", _text(folder / "server.log"))[0]


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *values: object) -> None:
        pass


@contextmanager
def hosting(folder: Path) -> Iterator[str]:
    """Serves a folder as plain files, at a sub-path."""
    handler = partial(_Quiet, directory=str(folder.parent))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        finally:
            server.shutdown()
