"""From an xlsx file to rows of text, as the spreadsheet shows them."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock

from tutor.core.messages import InputError
from tutor.formats.files import MEGABYTE
from tutor.formats.sheets.boxes import struck
from tutor.formats.sheets.tables import LIMIT, MOST_COLUMNS, MOST_ROWS, Row, rows_of, too_big

UNPACKED_LIMIT = 10 * MEGABYTE
MOST_WORKSHEETS = 30
# XML tags. openpyxl takes far longer over a style or a name than over a cell.
MOST_CELL_TAGS, MOST_OTHER_TAGS = 200_000, 20_000
_CELL_PARTS = ("xl/worksheets/sheet", "xl/sharedStrings")
# openpyxl reads a formula that was saved without its value as an empty cell.
_VALUELESS = re.compile(
    rb'(<c r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*(?:/>|>([^<]*)</f>)(?:<v ?/>|<v></v>)?</c>'
)
_AS_TEXT = rb'\1 t="str"><v>=\2</v></c>'


def worksheets(content: bytes) -> dict[str, list[Row]]:
    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(_checked(content), read_only=True, data_only=True, rich_text=True)
            return dict(_read(book.worksheets))
    except InputError:
        raise
    except Exception as error:
        # openpyxl passes on whatever its zip and XML readers raise.
        raise InputError("sheet-not-xlsx") from error


def _checked(content: bytes) -> io.BytesIO:
    """The workbook, if it is small enough to read quickly, with valueless formulas as text."""
    source, file = zipfile.ZipFile(io.BytesIO(content)), io.BytesIO()
    if sum(part.file_size for part in source.infolist()) > UNPACKED_LIMIT:
        raise InputError("sheet-unpacks-large", limit=UNPACKED_LIMIT // MEGABYTE)
    cell_tags = other_tags = 0
    with zipfile.ZipFile(file, "w") as target:
        for name in {name for name in source.namelist() if name.endswith((".xml", ".rels"))}:
            xml = source.read(name)
            if name.startswith(_CELL_PARTS):
                cell_tags += xml.count(b"<")
            elif not name.endswith("calcChain.xml"):
                other_tags += xml.count(b"<")
            if cell_tags > MOST_CELL_TAGS or other_tags > MOST_OTHER_TAGS:
                raise InputError("sheet-too-full")
            if name.endswith("workbook.xml") and xml.count(b"sheetId") > MOST_WORKSHEETS:
                raise InputError("sheet-many-worksheets", limit=MOST_WORKSHEETS)
            if b"<!DOCTYPE" in xml:
                raise InputError("sheet-not-xlsx")
            target.writestr(name, _VALUELESS.sub(_AS_TEXT, xml))
    return file


def _read(sheets: list[Any]) -> Iterator[tuple[str, list[Row]]]:
    # One string may fill any number of cells, so a workbook shows no more than a CSV may.
    room = LIMIT
    for sheet in sheets:
        sheet.reset_dimensions()
        shown = []
        for number, cells in enumerate(sheet.iter_rows(), 1):
            if number > 10 * MOST_ROWS or len(cells) > 10 * MOST_COLUMNS:
                raise too_big().at(number)
            shown.append((number, [_shown(cell) for cell in cells]))
            room -= 1 + len(cells) + sum(map(len, shown[-1][1]))
            if room < 0:
                raise InputError("sheet-too-full")
        rows = rows_of(shown)
        # Empty cells are not stored, so no row of a worksheet is too short.
        width = max((len(row.cells) for row in rows), default=0)
        yield sheet.title, [Row(row.number, tuple(map(row.at, range(width)))) for row in rows]


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    runs = value if isinstance(value, CellRichText) else [value]
    return "".join(_run_shown(run, cell_struck=bool(cell.font.strike)) for run in runs)


def _run_shown(run: object, *, cell_struck: bool) -> str:
    if isinstance(run, TextBlock):
        return struck(run.text) if run.font.strike else run.text
    if isinstance(run, float):
        # Without the dust that a formula's binary arithmetic leaves.
        run = int(round(run, 9)) if round(run, 9).is_integer() else round(run, 9)
    text = str(run).removesuffix(" 00:00:00")
    return struck(text) if cell_struck else text
