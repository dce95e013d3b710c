"""From a CSV or xlsx file to rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from tutor.files import MEGABYTE, decode, require_size
from tutor.messages import InputError

LIMIT = MEGABYTE
UNPACKED_LIMIT = 10 * MEGABYTE
MOST_ROWS = 2000
MOST_COLUMNS = 50
MOST_WORKSHEETS = 30
LONGEST_CELL = 1000
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))


class Row(NamedTuple):
    """`number` is the row as the user's editor counts it."""

    number: int
    cells: tuple[str, ...]


def guard(text: str) -> str:
    """Keeps a spreadsheet from taking the text for a formula, a number or a date."""
    return text if text[:1].isalpha() or not text else f"'{text}"


def _unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and text[1:] and not text[1].isalpha() else text


def rows_of(numbered: Iterable[tuple[int, Iterable[object]]]) -> list[Row]:
    rows: list[Row] = []
    for number, values in numbered:
        cells = tuple(
            "" if each is None else _unguard(str(each).translate(_INVISIBLE).strip())
            for each in values
        )
        if not any(cells):
            continue
        if (
            len(rows) == MOST_ROWS
            or any(cells[MOST_COLUMNS:])
            or max(map(len, cells)) > LONGEST_CELL
        ):
            limits = {"rows": MOST_ROWS, "columns": MOST_COLUMNS, "length": LONGEST_CELL}
            raise InputError("sheet-too-big", **limits).at(number)
        rows.append(Row(number, cells[:MOST_COLUMNS]))
    return rows


def is_workbook(content: bytes) -> bool:
    require_size(content, LIMIT)
    if content.startswith(_OLD_EXCEL):
        raise InputError("sheet-not-xlsx")
    return content.startswith(b"PK\x03\x04")


def splittings(content: bytes) -> Iterator[list[Row]]:
    """The text split at each separator that people use. The one that gives headings is right."""
    text = decode(content)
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
        yield rows_of(
            (number, re.split(spaces, line.strip()))
            for number, line in enumerate(text.splitlines(), 1)
        )


def worksheets(content: bytes) -> dict[str, list[Row]]:
    # Imported late: it is slow to load, and most learners never open a workbook.
    from openpyxl import load_workbook

    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
            > UNPACKED_LIMIT
        ):
            raise InputError("sheet-unpacks-large", limit=UNPACKED_LIMIT // MEGABYTE)
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                load_workbook(io.BytesIO(content), read_only=True, data_only=only).worksheets
                for only in (True, False)
            )
            if len(values) > MOST_WORKSHEETS:
                raise InputError("sheet-many-worksheets", limit=MOST_WORKSHEETS)
            return {
                own.title: rows_of(_cells(own, other))
                for own, other in zip(values, formulas, strict=True)
            }
    except InputError:
        raise
    except Exception as error:
        # openpyxl passes on whatever its zip and XML readers raise.
        raise InputError("sheet-not-xlsx") from error


def _cells(values: Any, formulas: Any) -> Iterator[tuple[int, Iterable[object]]]:
    """A formula that was saved without its value stays a formula, and so is never read as empty."""
    both = []
    for worksheet in values, formulas:
        worksheet.reset_dimensions()
        both.append(worksheet.iter_rows(values_only=True))
    for number, (row, written) in enumerate(zip(*both, strict=True), 1):
        if number > 10 * MOST_ROWS or len(row) > 10 * MOST_COLUMNS:
            raise InputError(
                "sheet-too-big", rows=MOST_ROWS, columns=MOST_COLUMNS, length=LONGEST_CELL
            ).at(number)
        yield (
            number,
            (
                formula if value is None else value
                for value, formula in zip(row, written, strict=True)
            ),
        )
