"""Games as files that Finnish Excel opens and `reading` reads back unchanged."""

import csv
import io
from collections.abc import Iterator, Sequence

from tutor.house import departures
from tutor.i18n import Words
from tutor.preferenssi import settle
from tutor.sheets.games import Game, PidroGame, PreferenssiGame
from tutor.sheets.logs import TAKEN_OVER
from tutor.sheets.tables import guard

Cells = Sequence[str | int]


class _Name(str):
    """A user's text, which must never become a formula."""


def _log(game: Game, say: Words) -> Iterator[Cells]:
    names = [_Name(name) for name in game.names]
    if isinstance(game, PidroGame) and game.house.tournament:
        yield ["rules", game.house.name]
    yield from ([name, value] for name, value in departures(game.house).items())
    if isinstance(game, PidroGame):
        yield [say.phrase("heading-bidders"), say.phrase("heading-bid"), *names]
        for deal in game.deals:
            yield [names[deal.bidders], TAKEN_OVER if deal.taken_over else deal.bid, *deal.points]
        return
    yield [
        *(say.phrase(f"heading-{each}") for each in ("declarer", "contract", "whisters")),
        *names,
    ]
    for outcome in game.deals:
        declarer = "" if outcome.declarer is None else names[outcome.declarer]
        whisters = _Name("+".join(names[seat] for seat in outcome.whisters))
        yield [
            declarer,
            say.bid(outcome.contract or "all-pass"),
            whisters,
            *(outcome.tricks or ("", "", "")),
        ]


def _totals(game: PreferenssiGame, say: Words) -> Iterator[Cells]:
    sheet = game.sheet
    sides = sheet.sides
    yield [
        say(key)
        for key in (
            "player",
            "column-pulja",
            "column-keko",
            *(f"whists-{side}" for side in sides),
            "column-result",
        )
    ]
    for seat, result in enumerate(settle(sheet).result):
        whists = (sheet.whists[seat][other] for other in sheet.others(seat))
        yield [_Name(game.names[seat]), sheet.pulja[seat], sheet.keko[seat], *whists, result]


def _parts(game: Game, say: Words) -> dict[str, Iterator[Cells]]:
    if isinstance(game, PidroGame):
        return {say("deals"): _log(game, say)}
    log = {} if game.totals else {say("deals"): _log(game, say)}
    return log | {say("sheet"): _totals(game, say)}


def as_csv(game: Game, say: Words) -> bytes:
    text = io.StringIO()
    rows = next(iter(_parts(game, say).values()))
    csv.writer(text, delimiter=";").writerows(
        [guard(cell) if isinstance(cell, _Name) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(game: Game, say: Words) -> bytes:
    from openpyxl import Workbook

    workbook = Workbook()
    del workbook[workbook.sheetnames[0]]
    for title, rows in _parts(game, say).items():
        worksheet = workbook.create_sheet(title)
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                # Reading drops a guarding apostrophe, so a real one is doubled.
                text = guard(value) if isinstance(value, str) and value.startswith("'") else value
                cell = worksheet.cell(number, column, str(text) if isinstance(text, str) else text)
                if isinstance(value, str):
                    cell.data_type, cell.number_format = "s", "@"
                worksheet.column_dimensions[cell.column_letter].width = 18
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()
