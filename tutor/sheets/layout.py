"""Finding the table among a file's rows: its headings, its body, and house rules above it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import zip_longest

from tutor.messages import InputError, excerpt
from tutor.numerals import read_number
from tutor.records.outcomes import LARGEST_ENTRY
from tutor.sheets.tables import Row
from tutor.sheets.vocabulary import HEADINGS, SUM_ROWS, plain

_SIGNS = {
    "log": {"declarer", "contract", "whisters"},
    "pidro": {"bidders", "contract"},
    "totals": {"keko", "left", "right"},
}
NOTHING = ("", "-", "–", "—")


@dataclass(frozen=True)
class Layout:
    """`columns` are the places of known headings, and `others` those of all the rest."""

    kind: str
    head: Row
    columns: dict[str, int]
    others: dict[int, str]
    above: list[Row]
    body: list[Row]

    def cell(self, row: Row, column: str | int) -> str:
        place = self.columns.get(column) if isinstance(column, str) else column
        return row.cells[place] if place is not None and place < len(row.cells) else ""

    def whole(self, row: Row, column: str | int, low: int = 0) -> int:
        """A whole number. An empty box, or a dash, is zero as on paper."""
        text = self.cell(row, column)
        if text in NOTHING:
            return 0
        try:
            number = read_number(text)
        except InputError:
            number = None
        # 1.000 and 1,000 may be one or a thousand.
        if (
            number is None
            or number.denominator > 1
            or not low <= number <= LARGEST_ENTRY
            or re.search(r"[.,]000$", text)
        ):
            facts = {"field": excerpt(self.cell(self.head, column)), "value": excerpt(text)}
            raise InputError("sheet-bad-number", signed=low < 0, **facts)
        return int(number)

    def require(self, *columns: str) -> None:
        for column in columns:
            if column not in self.columns:
                raise InputError(f"sheet-needs-{column}").at(self.head.number)


@contextmanager
def reading(row: Row) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error.at(error.line or row.number) from None


def _meaning(heading: str) -> str | None:
    return HEADINGS.get(plain(heading)) or HEADINGS.get(plain(heading.partition("(")[0]))


def is_reserved(name: str) -> bool:
    """Whether a player of this name would be taken for a part of the table."""
    heading = _meaning(name) in {"note", *_SIGNS["log"], *_SIGNS["pidro"]}
    return heading or name in NOTHING or name.startswith("#") or plain(name) in SUM_ROWS


def find_layout(rows: list[Row]) -> Layout | None:
    for index, head in enumerate(rows):
        meanings = [_meaning(heading) if heading else None for heading in head.cells]
        for kind, signs in _SIGNS.items():
            if len(signs & set(meanings)) >= 2:
                return _layout(kind, head, meanings, rows[:index], rows[index + 1 :])
    return None


def turned(rows: list[Row]) -> list[Row]:
    """Totals with a column for each player, as rows. Such a row has no line number."""
    table = [row.cells for row in rows if sum(map(bool, row.cells)) > 1]
    return [Row(0, cells) for cells in zip_longest(*table, fillvalue="") if any(cells)]


def _layout(
    kind: str, head: Row, meanings: list[str | None], above: list[Row], below: list[Row]
) -> Layout:
    columns: dict[str, int] = {}
    # In a log, any other word at the head of a column may be a player's name.
    usable = set(HEADINGS.values()) if kind == "totals" else {*_SIGNS[kind], "note"}
    for place, meaning in enumerate(meanings):
        if meaning in usable and meaning != "note" and columns.setdefault(meaning, place) != place:
            raise InputError("sheet-column-twice", field=excerpt(head.cells[place])).at(head.number)
    others = {
        place: text
        for place, text in enumerate(head.cells)
        if text and meanings[place] not in usable
    }
    width = max(place for place, text in enumerate(head.cells) if text) + 1
    body = [row for row in below if not _is_aside(row, head)]
    for row in body:
        if any(row.cells[width:]):
            raise InputError(
                "sheet-row-too-long", value=excerpt(next(filter(None, row.cells[width:])))
            ).at(row.number)
    if len(others) > (2 if kind == "pidro" else 3):
        # A column that never holds a number is remarks, not a player.
        counted = {
            place for row in body for place, text in enumerate(row.cells) if text.isdecimal()
        }
        others = {place: text for place, text in others.items() if place in counted} or others
    return Layout(kind, head, columns, others, above, body)


def _is_aside(row: Row, head: Row) -> bool:
    """A repeated heading, a sum, a ruled line or a comment."""
    first = next(filter(None, row.cells))
    # A remark beside a deal may also say "total"; a sum row has no other word.
    words = [plain(cell) for cell in row.cells if any(map(str.isalpha, cell))]
    summed = len(words) == 1 and words[0] in SUM_ROWS
    ruled = all(re.fullmatch(r"[-=_:+`]*", cell) for cell in row.cells)
    return row.cells == head.cells or summed or ruled or first.startswith("# ")
