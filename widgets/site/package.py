"""The Python that the browser runs: `tutor`, its dependencies and the teacher's lessons."""

import re
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path

import tutor
from tutor.i18n import LANGUAGES

# All pure Python, since the npm package of Pyodide comes with no wheels.
DEPENDENCIES = (
    *("fluent.runtime", "fluent.syntax", "attrs", "babel", "pytz", "typing-extensions"),
    *("beautifulsoup4", "soupsieve", "openpyxl", "et-xmlfile", "segno", "tomli-w"),
    *("markupsafe", "cattrs"),
)
_LOCALES = "|".join((*LANGUAGES, "root", "en_US", "en_US_POSIX"))
_UNUSED = re.compile(
    r"__pycache__|^\.\.|\.(pyi|so|pyd)$|^tutor/cli/|^pytz/zoneinfo/(?!UTC$)|^babel/messages/"
    r"|^babel/locale-data/.*\.dat$|\.dist-info/(?!.*(?i:licen[cs]e|copying|authors))"
)
_OUR_LOCALES = re.compile(rf"^babel/locale-data/({_LOCALES})\.dat$")


def _sources() -> Iterator[tuple[str, Path]]:
    root = Path(tutor.__file__).parent
    for path in root.rglob("*"):
        yield path.relative_to(root.parent).as_posix(), path
    for name in DEPENDENCIES:
        for file in distribution(name).files or ():
            yield file.as_posix(), Path(file.locate())


def gather(folder: Path, lessons: Mapping[str, str]) -> None:
    """`lessons` has each lesson's text by its id. The dependencies' licences come along."""
    wanted = {
        name: path.read_bytes()
        for name, path in _sources()
        if (_OUR_LOCALES.search(name) or not _UNUSED.search(name)) and path.is_file()
    }
    wanted |= {f"lessons/{name}.toml": text.encode() for name, text in lessons.items()}
    for name, content in wanted.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
