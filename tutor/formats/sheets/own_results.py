"""The results that a sheet's keeper worked out: in a column, or under the table."""

import re
from collections.abc import Sequence
from fractions import Fraction

from tutor.core.messages import InputError
from tutor.formats.sheets import boxes
from tutor.formats.sheets.boxes import NOTHING, is_amount
from tutor.formats.sheets.layout import Table, reading
from tutor.formats.sheets.tables import Row
from tutor.formats.sheets.vocabulary import (
    RESULTS,
    SUM_ROWS,
    has_letters,
    meaning_of,
    plain,
    seat_of,
)

Results = tuple[Fraction | None, ...]


def heads_results(row: Row) -> bool:
    label = next(filter(has_letters, row.cells), "")
    return meaning_of(label.partition(":")[0]) in RESULTS


def has_loss(texts: Sequence[str]) -> bool:
    """Under a word such as “Total”, only a minus tells results from sums of tricks or whists."""
    return any(re.match(r"[-−–]\s*\d", text) for text in texts)


def _read(written: Sequence[tuple[Row, str]], field: str) -> Results:
    if all(text in NOTHING for _, text in written):
        return ()
    results = []
    for row, text in written:
        with reading(row):
            results.append(boxes.result(text, field))
    return tuple(results)


def in_column(table: Table, column: str | int) -> Results:
    layout = table.layout
    written = [(row, layout.cell(row, column)) for row in table.entries]
    if column == "score" and not any(is_amount(text) for _, text in written):
        return ()
    return _read(written, layout.cell(layout.head, column))


def own_results(table: Table) -> Results:
    if table.layout.kind != "totals":
        return _underneath(table)
    sums = [
        place
        for place, heading in enumerate(table.layout.head.cells)
        if plain(heading) in SUM_ROWS and has_loss([row.at(place) for row in table.entries])
    ]
    columns: list[str | int] = [*RESULTS, *sums]
    found = (in_column(table, column) for column in columns)
    return next(filter(None, found), ()) or _underneath(table)


def _underneath(table: Table) -> Results:
    labelled = [
        (RESULTS.index(meaning_of(label.partition(":")[0]) or ""), index, label)
        for index, row in enumerate(table.footer)
        if heads_results(row)
        for label in [next(filter(has_letters, row.cells))]
    ]
    for _, index, label in sorted(labelled)[: len(RESULTS)]:
        if results := _read(_after_label(table, table.footer[index:], label), label):
            return results
    for row in table.footer:
        texts = [row.at(place) for place in table.places]
        if plain(row.filled[0]) in SUM_ROWS and has_loss(texts):
            return _read([(row, text) for text in texts], row.filled[0])
    return ()


def _after_label(table: Table, rows: list[Row], label: str) -> list[tuple[Row, str]]:
    """Each player's result: in their column, after their name, or else in seating order."""
    first, names = rows[0], table.names
    cells = first.filled[first.filled.index(label) + 1 :]
    amounts = [cell for cell in cells if is_amount(cell)]
    by_name = _by_name([first] if amounts else rows, names)
    if by_name and len(by_name) >= len(amounts):
        return [by_name.get(seat, (first, "")) for seat in range(len(names))]
    under = [first.at(place) for place in table.places]
    if any(under) and not by_name and sum(map(is_amount, under)) >= min(len(amounts), len(names)):
        return [(first, text) for text in under]
    if len(amounts) == len(names) and not by_name:
        return [(first, text) for text in amounts]
    if amounts or any(map(str.isdigit, "".join([label, *cells]))):
        raise InputError("sheet-results-unclear").at(first.number)
    return []


def _by_name(rows: list[Row], names: Sequence[str]) -> dict[int, tuple[Row, str]]:
    found = {}
    for row in rows:
        for name, text in zip(row.filled, row.filled[1:], strict=False):
            seat = seat_of(name.removesuffix(":"), names)
            if seat is not None and is_amount(text):
                found[seat] = (row, text)
    return found
