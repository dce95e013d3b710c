"""From a lesson's text to its TOML tables, within limits that keep the work in step with the text.

The parser's time and memory grow with the square of a dotted key's parts, and the writer repeats a
table's name for every table inside it. So both are bounded here, far above what a lesson needs.
"""

import re
import tomllib
from typing import Any

from tutor.core.messages import InputError, excerpt

DEEPEST = 8
LONGEST_NAME = 50
LONGEST_LIST = 200
MOST_PARTS = 100_000

# Strings and comments. One left open ends with its line or the text, so nothing is scanned twice.
_FREE_TEXT = re.compile(
    r'''  """ (?: [^"\\]+ | \\. | "(?!"") )* "{0,5}
        | "   (?: [^"\\\n]+ | \\. )* "?
    '''
    r"""| ''' (?: [^']+ | '(?!'') )* '{0,5}
        | '   [^'\n]* '?
        | \#  [^\n]*
    """,
    re.VERBOSE | re.DOTALL,
)
_LONG_KEY = re.compile(rf"(?:\.[ \t]*[\w-]+[ \t]*){{{DEEPEST}}}")
_PART = re.compile(r"[][{}=,.]")


def read_tables(text: str) -> dict[str, Any]:
    """A word processor's quotes and spaces are put right only if the file needs it."""
    try:
        tables = _parsed(text)
    except InputError:
        tables = _parsed(_straightened(text))
    for name, value in tables.items():
        # Too many steps have a refusal of their own.
        for each in value if name.lower() == "steps" and isinstance(value, list) else [value]:
            _require_modest(name, each, 1)
    return tables


def _parsed(text: str) -> dict[str, Any]:
    _require_shallow(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"line (\d+), column \d+\)$", str(error))
        line = int(found[1]) if found else text.count("\n") + 1
        written = text.split("\n")[line - 1]
        key = "bad-toml"
        if re.search("[“”„‘’]", written):
            key = "bad-quotes"
        elif written.count('"') % 2 and '"""' not in written:
            key = "quote-missing"
        raise InputError(key, detail=str(error), text=excerpt(written.strip())).at(line) from error
    except ValueError as error:
        raise InputError("number-too-long") from error


def _straightened(text: str) -> str:
    """Curly quotes that open or close a value. Those inside a sentence stay."""
    text = re.sub(r'([=\[,] ?)[“”„](?=[^“”„"]*[“”"] ?[,\]}])', r'\1"', text.replace("\xa0", " "))
    text = re.sub(r"(= ?)[“”„]", r'\1"', text)
    text = re.sub(r"[“”](?= *\r?$| ?[\]}]|, ?(?:[\w.]+ ?=|\"))", '"', text, flags=re.MULTILINE)
    return text


def _require_shallow(text: str) -> None:
    """What must be known before parsing. Dots and brackets in sentences do not count."""
    bare = _FREE_TEXT.sub(lambda found: "x" + "\n" * found[0].count("\n"), text)

    def too_deep(place: int) -> InputError:
        return InputError("nested-too-deep", limit=DEEPEST).at(bare.count("\n", 0, place) + 1)

    if key := _LONG_KEY.search(bare):
        raise too_deep(key.start())
    depth = parts = 0
    for mark in _PART.finditer(bare):
        if mark[0] in "]}":
            depth -= 1
            continue
        parts += 1
        if mark[0] in "[{":
            depth += 1
        if depth > DEEPEST:
            raise too_deep(mark.start())
        if parts > MOST_PARTS:
            raise InputError("too-many-fields", limit=MOST_PARTS)


def _require_modest(name: str, value: object, depth: int) -> None:
    if depth > DEEPEST:
        raise InputError("nested-too-deep", limit=DEEPEST)
    if len(name) > LONGEST_NAME:
        raise InputError("name-too-long", field=excerpt(name), limit=LONGEST_NAME)
    if isinstance(value, dict):
        for inner, each in value.items():
            _require_modest(inner, each, depth + 1)
    elif isinstance(value, list):
        if len(value) > LONGEST_LIST:
            raise InputError("too-many-items", field=excerpt(name), limit=LONGEST_LIST)
        for each in value:
            _require_modest(name, each, depth + 1)
    elif isinstance(value, int) and value.bit_length() > 64:
        # Python reads a hexadecimal number of any length, but refuses to write it.
        raise InputError("number-too-long")
