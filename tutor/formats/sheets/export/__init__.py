"""Games as files that Finnish Excel opens and `reading` reads back unchanged."""

import io
from collections.abc import Iterable, Iterator
from itertools import chain

from tutor.core.heavy import heavy
from tutor.core.house_rules import every_rule
from tutor.formats.files import csv_file
from tutor.formats.sheets.export import pidro, preferenssi
from tutor.formats.sheets.filing import filing_rows
from tutor.formats.sheets.stated_rules import RULE_SET
from tutor.formats.sheets.tables import Cells, Name, guard
from tutor.games.pidro import Pidro
from tutor.games.preferenssi import Preferenssi
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator

_WORKSHEETS = {Pidro.game: pidro.worksheets, Preferenssi.game: preferenssi.worksheets}


def _parts(game: Scorebook, say: Translator, *, one_table: bool) -> dict[str, Iterator[Cells]]:
    """The first part holds the whole game, and its date and rules stand above it."""
    parts = _WORKSHEETS[game.house.game](game, say, one_table=one_table)
    rule_set = [(RULE_SET, game.house.rule_set)] if game.house.rule_set else []
    first = next(iter(parts))
    above = chain(filing_rows(game), rule_set, every_rule(game.house).items())
    return parts | {first: chain(above, parts[first])}


def as_csv(game: Scorebook, say: Translator) -> bytes:
    [rows] = _parts(game, say, one_table=True).values()
    return csv_of(rows)


def csv_of(rows: Iterable[Cells]) -> bytes:
    return csv_file(
        [guard(cell) if isinstance(cell, Name) else cell for cell in row] for row in rows
    )


@heavy
def as_xlsx(game: Scorebook, say: Translator) -> bytes:
    from openpyxl import Workbook

    workbook = Workbook()
    del workbook[workbook.sheetnames[0]]
    for title, rows in _parts(game, say, one_table=False).items():
        worksheet = workbook.create_sheet(title)
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                # Reading drops a guarding apostrophe, so a real one is doubled.
                text = guard(value) if isinstance(value, str) and value.startswith("'") else value
                cell = worksheet.cell(number, column, str(text) if isinstance(text, str) else text)
                if value and isinstance(value, str):
                    cell.data_type, cell.number_format = "s", "@"
                worksheet.column_dimensions[cell.column_letter].width = 22
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()
