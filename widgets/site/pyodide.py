"""Pyodide from npm, and its own Python run under Node to compile the site's."""

import shutil
import subprocess
from pathlib import Path

from tutor.core.messages import InputError

VERSION = "314.0.8"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
HERE = Path(__file__).parent


def _run(program: str, *words: str | Path, folder: Path) -> None:
    if not (found := shutil.which(program)):
        raise InputError("static-no-npm")
    done = subprocess.run(
        [found, *words], cwd=folder, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        raise InputError("static-failed", program=program, output=done.stderr[-1500:])


def fetch(work: Path) -> Path:
    quietly = ("--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline")
    _run("npm", "install", "--prefix", ".", *quietly, f"pyodide@{VERSION}", folder=work)
    return work / "node_modules" / "pyodide"


def compile_into(work: Path) -> None:
    """From `work/python`, writes `tutor.zip` and `python_stdlib.zip` into `work/compiled`."""
    (work / "compiled").mkdir()
    for name in "compile.mjs", "compile.py":
        shutil.copy(HERE / name, work)
    _run("node", "compile.mjs", folder=work)
