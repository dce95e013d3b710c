import os
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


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
            env=os.environ | private | environment,
        )
    try:
        for _ in range(1800):
            if found := re.search(r"http://127\.0\.0\.1:[1-9]\S*(?=\s)", log.read_text()):
                yield found[0]
                return
            assert server.poll() is None, log.read_text()
            time.sleep(0.1)
        raise TimeoutError(log.read_text())
    finally:
        server.terminate()
        server.wait(60)
