"""Writes the site. Files sit in folders named by their content, so no cache can mix versions."""

import gzip
import shutil
import tempfile
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from tutor.core.messages import InputError
from tutor.scorm.archive import CONTENTS, PAGE, WORK, Site
from widgets.frontend import assets
from widgets.site import package, pyodide
from widgets.voila.folders import TEMPLATE

WEB = Path(__file__).with_name("web")
# Marks a folder as ours, and lists what the last build put in it.
MARK = ".korttikoulu-site"
Files = dict[str, bytes]


def _versioned(name: str, files: Files) -> tuple[str, Files]:
    digest = sha256(b"".join(sha256(files[each]).digest() for each in sorted(files))).hexdigest()
    folder = f"{name}-{digest[:12]}"
    return folder, {f"{folder}/{each}": content for each, content in files.items()}


def _packed(files: Files) -> Files:
    """Not named .gz, which some servers would unpack on the way."""
    large = {name for name in files if name.endswith((".zip", ".wasm"))}
    packs = {f"{name}.pack": gzip.compress(files[name], mtime=0) for name in large}
    return {name: files[name] for name in files if name not in large} | dict(sorted(packs.items()))


def _filled(name: str, **values: str) -> bytes:
    text = (WEB / name).read_text("utf-8")
    for key, value in values.items():
        text = text.replace(f"%{key}%", value)
    return text.encode()


def _files(lessons: Mapping[str, str], work: Path) -> Files:
    fetched = pyodide.fetch(work)
    package.gather(work / "python", lessons)
    pyodide.compile_into(work)
    # Moodle, and some school servers, do not know that .mjs is JavaScript.
    runtime = {
        name.replace(".mjs", ".js"): (fetched / name).read_bytes() for name in pyodide.RUNTIME
    }
    runtime["python_stdlib.zip"] = (work / "compiled" / "python_stdlib.zip").read_bytes()
    app = {name: (WEB / name).read_bytes() for name in ("start.js", "worker.js")} | {
        "tutor.zip": (work / "compiled" / "tutor.zip").read_bytes(),
        "widget.js": assets.script().encode(),
        "style.css": ((TEMPLATE / "page.css").read_text("utf-8") + assets.styles()).encode(),
    }
    runtime, app = _packed(runtime), _packed(app)
    size = sum(len(content) for name, content in (runtime | app).items() if name.endswith(".pack"))
    runtime_folder, runtime = _versioned("pyodide", runtime)
    page = {"runtime": runtime_folder, "size": str(size)}
    in_package = [*runtime, *(f"%app%/{name}" for name in app), "icon.png"]
    app[PAGE] = _filled("index.html", **page, head="", work=WORK)
    app[CONTENTS] = "\n".join(in_package).encode()
    app_folder, app = _versioned("app", app)
    files = (
        runtime | app | {name: (WEB / name).read_bytes() for name in ("icon.png", "manifest.json")}
    )
    installable = '<link rel="manifest" href="manifest.json">'
    files["index.html"] = _filled("index.html", **page, app=app_folder, head=installable, work="")
    version, _ = _versioned("site", files)
    return files | {"offline.js": _filled("offline.js", version=version, files=" ".join(files))}


def _ours(folder: Path) -> list[Path]:
    """What an earlier build wrote there. Anything else in it, such as a CNAME, is left alone."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return []
    if not (folder / MARK).is_file():
        raise InputError("static-not-ours", folder=str(folder))
    listed = (folder / MARK).read_text("utf-8").split()
    return [path for path in folder.iterdir() if path.name in listed]


def unwritten_site() -> Site:
    """The site in memory, to make a package of."""
    with tempfile.TemporaryDirectory() as work:
        files = _files({}, Path(work))
    [app_folder] = [name.partition("/")[0] for name in files if name.endswith(f"/{PAGE}")]
    return Site(app_folder, files.__getitem__, {})


def build(folder: Path, lessons: Mapping[str, str]) -> None:
    earlier = _ours(folder)
    with tempfile.TemporaryDirectory() as work:
        files = _files(lessons, Path(work))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MARK).write_text("\n".join(sorted({name.split("/")[0] for name in files})), "utf-8")
    for path in earlier:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
