"""From text to records."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from tutor.core.cards import normalise, tokens
from tutor.core.deal import Deal
from tutor.core.fields import Fields
from tutor.core.messages import InputError, excerpt
from tutor.games import game_in

VERSION = 1
# A whole deal has at most 57 moves, and an auction can add about as many.
MOST_MOVES = 200
MOST_FIELDS = 200
DEEPEST = 20

_OPTIONAL = ("moves", "rules", "totals", "whisters", "house", "version")
_WORDS = ("pass", "hold", "whist", "misere", "misere-no-talon")
_MOVE = re.compile(r"[0-9]{1,3}(NT|[SCDH])?|[JQKA]?[SCDH]")
_NOT_SPACE = re.compile(r"\S")


@dataclass(frozen=True)
class Record:
    """A deal as a file has it: a position and the moves from there."""

    start: Deal
    moves: tuple[str, ...]


def read_move(text: str) -> str:
    """A move in its notation. Whether it is legal is for the deal to say."""
    if text.lower() in _WORDS:
        return text.lower()
    if _MOVE.fullmatch(move := normalise(text)):
        return move
    raise InputError("bad-move", value=excerpt(text))


def read_moves(text: str) -> tuple[str, ...]:
    words = tokens(text)
    if len(words) > MOST_MOVES:
        raise InputError("too-many-moves", limit=MOST_MOVES)
    return tuple(map(read_move, words))


def _require_shallow(value: object, depth: int = 0) -> None:
    """JSON can be read deeper than it can be quoted in a refusal."""
    if depth > DEEPEST:
        raise InputError("nested-too-deep", limit=DEEPEST)
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            _require_shallow(each, depth + 1)


def read_record(table: object) -> Record:
    _require_shallow(table)
    fields = Fields(table)
    if len(fields.table) > MOST_FIELDS:
        raise InputError("too-many-fields", limit=MOST_FIELDS)
    fields.version(VERSION)
    # Other programs may add fields, but a misspelt optional one would silently change the result.
    for name in fields.table:
        if name not in _OPTIONAL and get_close_matches(name[:20], _OPTIONAL, cutoff=0.8):
            raise InputError("field-unknown", field=excerpt(name), known=", ".join(_OPTIONAL))
    return Record(game_in(fields).read_position(fields), read_moves(fields.text("moves", "")))


def read_records(text: str) -> Iterator[tuple[int, Record | InputError]]:
    """Each record, or what is wrong with it, with the line on which it starts."""
    decoder, line, counted, end = json.JSONDecoder(), 1, 0, 0
    while found := _NOT_SPACE.search(text, end):
        line += text.count("\n", counted, found.start())
        counted = found.start()
        try:
            table, end = decoder.raw_decode(text, counted)
        except json.JSONDecodeError as error:
            # An unfinished record runs on into the next, where the parser's place means little.
            place = {"column": error.colno, "here": error.lineno == line}
            yield line, InputError("bad-json", **place).at(line)
            return
        except RecursionError:
            yield line, InputError("nested-too-deep", limit=DEEPEST).at(line)
            return
        except ValueError:
            yield line, InputError("number-too-long").at(line)
            return
        try:
            yield line, read_record(table)
        except InputError as error:
            yield line, error.at(line)
