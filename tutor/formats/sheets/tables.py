"""From a CSV file to rows of text."""

import csv
import io
import re
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from tutor.core.messages import InputError
from tutor.formats.files import MEGABYTE, require_size

LIMIT = MEGABYTE
MOST_ROWS = 2000
MOST_COLUMNS = 50
LONGEST_CELL = 1000
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))


class Row(NamedTuple):
    """One row of a file, as text.

    `number` is the row as the user's editor counts it.

    In a `spaced` row only spaces part the cells, so an empty box leaves no trace.
    """

    number: int
    cells: tuple[str, ...]
    spaced: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def at(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    def without(self, places: Container[int]) -> "Row":
        cells = ("" if place in places else cell for place, cell in enumerate(self.cells))
        return self._replace(cells=tuple(cells))


Cells = Sequence[str | int]


class Name(str):
    """A user's text in an export, which must never become a formula."""


def guard(text: str) -> str:
    """Keeps a spreadsheet from taking the text for a formula, a number or a date."""
    return text if text[:1].isalpha() or not text else f"'{text}"


def _unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and text[1:] and not text[1].isalpha() else text


def too_big() -> InputError:
    return InputError("sheet-too-big", rows=MOST_ROWS, columns=MOST_COLUMNS, length=LONGEST_CELL)


def rows_of(numbered: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    rows: list[Row] = []
    for number, texts in numbered:
        cells = tuple(_unguard(text.translate(_INVISIBLE).strip()) for text in texts)
        if not any(cells):
            continue
        if (
            len(rows) == MOST_ROWS
            or any(cells[MOST_COLUMNS:])
            or max(map(len, cells)) > LONGEST_CELL
        ):
            raise too_big().at(number)
        rows.append(Row(number, cells[:MOST_COLUMNS]))
    return rows


def is_workbook(content: bytes) -> bool:
    require_size(content, LIMIT)
    if content.startswith(_OLD_EXCEL):
        raise InputError("sheet-not-xlsx")
    return content.startswith(b"PK\x03\x04")


def splittings(text: str) -> Iterator[list[Row]]:
    """The text split at each separator that people use. The one that gives headings is right."""
    for separator in ";\t,|":
        if separator in text:
            reader = csv.reader(
                io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True
            )
            try:
                yield rows_of((reader.line_num, cells) for cells in reader)
            except csv.Error as error:
                raise InputError("file-not-text").at(reader.line_num) from error
    for spaces in r"\s{2,}", r"\s+":
        rows = rows_of(
            (number, re.split(spaces, line.strip()))
            for number, line in enumerate(text.splitlines(), 1)
        )
        yield [row._replace(spaced=True) for row in rows]
