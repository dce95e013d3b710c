"""Writes the two generated files: the JavaScript's types, and the bundle that the page runs.

Run `python -m widgets.frontend.build` after changing `js/` or the types of a scene.
"""

import json
import shutil
import subprocess
from hashlib import sha256

import click

from tutor.ui import scene
from tutor.ui.commands import Do
from widgets.frontend.assets import BUNDLE, FOLDER
from widgets.frontend.typescript import declarations

SOURCES = FOLDER / "js"
TYPES = SOURCES / "scene.d.ts"
TOOLS = FOLDER.parents[1] / ".ci"
_OPTIONS = (
    "--bundle",
    "--format=esm",
    "--target=safari16.4",
    "--minify",
    "--line-limit=200",
    "--log-level=warning",
)
_MADE_BY = "Written by `python -m widgets.frontend.build`"


def types() -> str:
    exported = {name: getattr(scene, name) for name in scene.__all__}
    heading = f"// {_MADE_BY} from tutor/ui/scene and tutor/ui/commands.py.\n\n"
    return heading + declarations({"Do": Do} | exported)


def banner() -> str:
    """The bundle's first line. Its digest tells, without Node, whether the bundle is stale."""
    pinned = json.loads((TOOLS / "package.json").read_text("utf-8"))["devDependencies"]
    sources = {
        path.relative_to(SOURCES).as_posix(): path.read_text("utf-8")
        for path in SOURCES.rglob("*.js")
    }
    inputs = json.dumps([sources, _OPTIONS, pinned["esbuild"], pinned["idiomorph"]], sort_keys=True)
    return f"// {_MADE_BY} from js/, digest {sha256(inputs.encode()).hexdigest()[:16]}.\n"


def bundle() -> str:
    packages = TOOLS / "node_modules"
    esbuild = shutil.which("esbuild", path=packages / ".bin")
    if esbuild is None:
        raise click.ClickException("First run: npm install --prefix .ci --no-package-lock")
    # widgets/tsconfig.json tells esbuild where the library is.
    command = [esbuild, "main.js", *_OPTIONS]
    done = subprocess.run(command, cwd=SOURCES, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise click.ClickException("esbuild could not join the modules.")
    licence = (packages / "idiomorph" / "LICENSE").read_text("utf-8").strip()
    credit = f"/*! Includes Idiomorph, under this licence:\n\n{licence}\n*/\n"
    return banner() + credit + done.stdout.decode()


@click.command(help=__doc__)
@click.option("--check", is_flag=True, help="Write nothing, and fail if a file would change.")
def main(check: bool) -> None:
    for path, make in ((TYPES, types), (BUNDLE, bundle)):
        text = make()
        if not check:
            path.write_text(text, "utf-8", newline="\n")
        elif text != path.read_text("utf-8"):
            raise click.ClickException(f"{path.name} is stale: python -m widgets.frontend.build")


if __name__ == "__main__":
    main()
