"""The bots that the present ones replaced, taken from git history to play against."""

import importlib
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

from tutor.core.deal import Deal

# Only the earlier bots had this file.
_LANDMARK = "tutor/bots/strong_pidro.py"


def _git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], cwd=Path(__file__).parents[1], text=True)


@cache
def _strongest() -> Callable[[Deal, int], tuple[str]]:
    removal = _git("log", "-1", "--format=%H", "--diff-filter=D", "--", _LANDMARK).strip()
    revision = f"{removal}^"
    with tempfile.TemporaryDirectory() as folder:
        package = Path(folder, "bots_from_history")
        package.mkdir()
        for name in _git("ls-tree", "--name-only", f"{revision}:tutor/bots").split():
            source = _git("show", f"{revision}:tutor/bots/{name}")
            (package / name).write_text(source.replace("tutor.bots", package.name), "utf-8")
        sys.path.append(folder)
        strongest: Callable[[Deal, int], tuple[str]] = importlib.import_module(
            package.name
        ).strongest
        sys.path.remove(folder)
    return strongest


def earlier_move(deal: Deal, seed: int) -> str:
    return _strongest()(deal, seed)[0]
