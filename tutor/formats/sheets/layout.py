"""Finding the tables among a file's rows: their headings, their bodies, and what lies around."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from tutor.core.messages import InputError, excerpt
from tutor.formats.sheets import boxes
from tutor.formats.sheets.boxes import NOTHING, is_amount
from tutor.formats.sheets.tables import Row
from tutor.formats.sheets.vocabulary import (
    RESULTS,
    SUM_ROWS,
    could_be_name,
    has_letters,
    meaning_of,
    plain,
)

_SIGNS = {
    "log": {"declarer", "contract", "whisters"},
    "pairs": {"bidders", "contract"},
    "totals": {"pulja", "keko", "left", "right"},
}
_BOXES = {*_SIGNS["totals"], "across", *RESULTS}


@dataclass(frozen=True)
class Layout:
    """A table's headings and the rows under them.

    `columns` are the places of known headings, and `others` those of all the rest.
    """

    kind: str
    head: Row
    columns: dict[str, int]
    others: dict[int, str]
    around: list[Row]
    body: list[Row]

    def cell(self, row: Row, column: str | int) -> str:
        place = self.columns.get(column) if isinstance(column, str) else column
        return "" if place is None else row.at(place)

    def place_of(self, wanted: Callable[[str], bool]) -> int | None:
        """The first column whose heading is a wanted one."""
        return next((place for place, text in enumerate(self.head.cells) if wanted(text)), None)

    def whole(self, row: Row, column: str | int, low: int = 0) -> int:
        return boxes.whole(self.cell(row, column), self.cell(self.head, column), low)

    def require(self, *columns: str) -> None:
        for column in columns:
            if column not in self.columns:
                raise InputError(f"sheet-needs-{column}").at(self.head.number)

    def require_no_spill(self, row: Row, last: int) -> None:
        """A number just past the table's edge was pushed there. Words are only a remark."""
        while self.head.at(last + 1):
            last += 1
        if is_amount(row.at(last + 1)):
            raise InputError("sheet-row-too-long", value=excerpt(row.at(last + 1))).at(row.number)


@dataclass(frozen=True)
class Table:
    """A layout's rows, sorted: an entry for each deal or player, and what is written around them.

    `places` are the players' columns, and `beside` the remarks on the entries' own rows.
    """

    layout: Layout
    names: tuple[str, ...]
    entries: list[Row]
    beside: list[Row]
    footer: list[Row]
    places: list[int] = field(default_factory=list)


@contextmanager
def reading(row: Row) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error.at(error.line or row.number) from None


def is_reserved(name: str) -> bool:
    """Whether a player of this name would be taken for a part of the table."""
    heading = meaning_of(name) in {"note", "dealer", *_SIGNS["log"], *_SIGNS["pairs"]}
    return heading or name in NOTHING or name.startswith("#") or plain(name) in SUM_ROWS


def find_layouts(rows: list[Row]) -> list[Layout]:
    """A log and its totals may share a page."""
    kinds = [_kind(row) for row in rows]
    whole = [index for index, (_, complete) in enumerate(kinds) if complete]
    if whole:
        first = whole[0]
        starts = [first, *(each for each in whole if rows[each].filled != rows[first].filled)][:2]
    elif turned := _turned(rows):
        return [turned]
    else:
        starts = [index for index, (kind, _) in enumerate(kinds) if kind][:1]
    return [
        _layout(kinds[at][0], rows[at], rows[:at] if at == starts[0] else [], rows[at + 1 : end])
        for at, end in zip(starts, [*starts[1:], len(rows)], strict=False)
    ]


def _kind(row: Row) -> tuple[str, bool]:
    """The table that this row would head, and whether it is beyond doubt."""
    meanings = {meaning_of(cell) for cell in row.filled}
    for kind, signs in _SIGNS.items():
        found = len(signs & meanings)
        if found >= 2:
            return kind, found >= min(3, len(signs)) or {"player", "keko"} <= meanings
    if {"player", "keko"} <= meanings:
        return "totals", False
    return "", False


def _turned(rows: list[Row]) -> Layout | None:
    """Totals with a column for each player, as rows. Such a row has no line number."""
    kekos = (
        (index, place)
        for index, row in enumerate(rows)
        for place, cell in enumerate(row.cells)
        if cell and meaning_of(cell) == "keko" and not any(map(has_letters, row.cells[:place][-1:]))
    )
    keko, edge = next(kekos, (0, 0))

    def holds_names(row: Row) -> bool:
        return meaning_of(row.at(edge)) not in _BOXES and sum(map(bool, row.cells[edge + 1 :])) >= 3

    above = [index for index in range(keko) if holds_names(rows[index])]
    if not above:
        return None
    worded = [index for index in above if has_letters(rows[index].at(edge + 1))]
    top = (worded or above)[-1]
    names = rows[top]
    named = [place for place in range(edge + 1, len(names.cells)) if names.at(place)]
    table, around = [names], rows[:top]
    by_name = all(meaning_of(row.at(edge)) not in ("left", "right") for row in rows)
    for row in rows[top + 1 :]:
        label, amounts = row.at(edge), sum(is_amount(row.at(place)) for place in named[:4])
        opponent = by_name and label in names.cells[edge + 1 :]
        if label and (meaning_of(label) in _BOXES or opponent or amounts >= 3):
            if meaning_of(label) in _SIGNS["totals"] and len(row.cells) <= named[2]:
                raise InputError("sheet-row-too-short").at(row.number)
            table.append(row)
        elif not label and amounts >= 2:
            raise InputError("sheet-row-unnamed").at(row.number)
        else:
            around.append(row)
    end = _turned_end(table, named[2] + 1)
    columns = zip_longest(*(row.cells[edge:end] for row in table), fillvalue="")
    head, *body = (Row(0, cells) for cells in columns)
    if _kind(Row(0, ("player", *head.cells[1:])))[0] != "totals":
        return None
    for row in table[1:]:
        if row.spaced and len(row.cells) < end:
            raise InputError("sheet-row-too-short").at(row.number)
        if is_amount(row.at(end)) and not names.at(end):
            raise InputError("sheet-row-too-long", value=excerpt(row.at(end))).at(row.number)
    around += [row.without(range(end)) for row in table]
    layout = _layout("totals", Row(0, ("", *head.cells[1:])), around, body)
    return replace(layout, columns=layout.columns | {"player": 0})


def _turned_end(table: list[Row], start: int) -> int:
    """The column after the last player's. What stands from there on is remarks."""
    names, *rows = table
    end = start
    for place in range(start, len(names.cells)):
        amounts = sum(is_amount(row.at(place)) for row in rows)
        adjoins = place == end and (amounts or could_be_name(names.at(place)))
        if names.at(place) and (adjoins or amounts >= 3):
            end = place + 1
    return end


def _layout(kind: str, head: Row, around: list[Row], below: list[Row]) -> Layout:
    meanings = [meaning_of(heading) for heading in head.cells]
    # In a log, any other word at the head of a column may be a player's name.
    usable = {*_BOXES, "player"} if kind == "totals" else _SIGNS[kind]
    columns: dict[str, int] = {}
    for place, meaning in enumerate(meanings):
        if meaning and meaning in usable:
            if meaning in columns and meaning != "score":
                twice = excerpt(head.cells[place])
                raise InputError("sheet-column-twice", field=twice).at(head.number)
            columns.setdefault(meaning, place)
    others = {
        place: text
        for place, text in enumerate(head.cells)
        if text and meanings[place] not in (*usable, "note", "dealer")
    }
    body = [row for row in below if row.filled and not _is_ruling(row, head)]
    comments = [row for row in body if row.filled[0].startswith("# ")]
    body = [row for row in body if not row.filled[0].startswith("# ")]
    return Layout(kind, head, columns, others, around + comments, body)


def _is_ruling(row: Row, head: Row) -> bool:
    """A repeated heading or a ruled line."""
    return row.filled == head.filled or all(re.fullmatch(r"[-=_:+`]*", cell) for cell in row.cells)
