"""Set up Korttikoulu in .venv, then run it.

python run.py            serve the app and open it
python run.py test       run the tests
python run.py dev        run all the quick checks, tests included
python run.py replay …   any other `korttikoulu` command
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "binder" / "constraints.txt"
QUICK_CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports",),
    ("pytest",),
)

# Windows refuses paths of 260 characters, and the deepest file in .venv takes the rest.
LONGEST_WINDOWS_ROOT = 97


def long_paths_allowed() -> bool:
    if sys.platform != "win32":
        return True
    import winreg

    settings = r"SYSTEM\CurrentControlSet\Control\FileSystem"
    try:
        with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, settings) as key:
            return bool(winreg.QueryValueEx(key, "LongPathsEnabled")[0])
    except OSError:
        return False


def install(extras: str) -> None:
    """Does nothing if the same was installed before."""
    # Jupyter keeps its own copy of the template, so a changed template needs a new install.
    inputs = [
        ROOT / "pyproject.toml",
        PINS,
        *sorted((ROOT / "widgets" / "voila" / "template").iterdir()),
    ]
    digest = hashlib.sha256(b"".join([bytes(ROOT), *(path.read_bytes() for path in inputs)]))
    stamp = ENVIRONMENT / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    if len(str(ROOT)) > LONGEST_WINDOWS_ROOT and not long_paths_allowed():
        sys.exit(
            f"This folder's path has {len(str(ROOT))} characters, and on Windows the setup needs "
            f"{LONGEST_WINDOWS_ROOT} or fewer. Move the folder, for example to C:\\korttikoulu."
        )
    print("Setting up Korttikoulu. The first time takes a few minutes.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "-c", "binder/constraints.txt"]
    # A laptop has no compiler, so an older wheel beats a newer version that comes only as source.
    pip.append("--prefer-binary")
    if subprocess.call([*pip, "-e", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The setup failed. The lines above say why.")
    stamp.write_text(digest.hexdigest())


def quick_checks() -> int:
    install("[test,lint]")
    for tool, *options in QUICK_CHECKS:
        print(tool, *options, flush=True)
        if failed := subprocess.call([str(PYTHON.parent / tool), *options], cwd=ROOT):
            return failed
    return 0


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before anything checks the version)
        sys.exit("Korttikoulu needs Python 3.11 or newer.")
    if arguments == ["dev"]:
        return quick_checks()
    testing = arguments[:1] == ["test"]
    install("[test]" if testing else "")
    if testing:
        os.chdir(ROOT)
    command = [
        str(PYTHON),
        "-m",
        *(["pytest", *arguments[1:]] if testing else ["tutor.cli", *arguments]),
    ]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
