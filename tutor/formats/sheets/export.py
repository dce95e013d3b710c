"""Games as files that Finnish Excel opens and `reading` reads back unchanged."""

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import chain

from tutor.core.house_rules import every_rule
from tutor.formats.sheets.games import PidroScorebook, PreferenssiScorebook, Scorebook
from tutor.formats.sheets.logs import TAKEN_OVER
from tutor.formats.sheets.stated_rules import RULE_SET
from tutor.formats.sheets.tables import guard
from tutor.games.preferenssi import settle
from tutor.games.preferenssi.settlement import rounded
from tutor.i18n import Translator

Cells = Sequence[str | int]


class _Name(str):
    """A user's text, which must never become a formula."""


def _rules(game: Scorebook) -> Iterator[Cells]:
    if isinstance(game, PidroScorebook):
        yield [RULE_SET, game.house.name]
    yield from every_rule(game.house).items()


def _own_results(game: PreferenssiScorebook) -> list[str | int]:
    own = game.own_results or (None,) * len(game.names)
    return ["" if each is None else rounded(each) for each in own]


def _log(game: Scorebook, say: Translator) -> Iterator[Cells]:
    names = [_Name(name) for name in game.names]
    if isinstance(game, PidroScorebook):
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


def _totals(game: PreferenssiScorebook, say: Translator) -> Iterator[Cells]:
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
            "own-result",
        )
    ]
    for seat, results in enumerate(zip(settle(sheet).result, _own_results(game), strict=True)):
        whists = (sheet.whists[seat][other] for other in sheet.others(seat))
        yield [_Name(game.names[seat]), sheet.pulja[seat], sheet.keko[seat], *whists, *results]


def _pidro_totals(game: PidroScorebook, say: Translator) -> Iterator[Cells]:
    yield [say("heading-pair"), say("column-total"), say("column-result")]
    for pair, total in enumerate(game.standings()[-1]):
        yield [_Name(game.names[pair]), total, say("column-winner") if pair == game.winner else ""]


def _parts(game: Scorebook, say: Translator) -> dict[str, Iterator[Cells]]:
    """The first part holds the whole game, and the rules stand above it."""
    if isinstance(game, PreferenssiScorebook) and game.totals:
        return {say("sheet"): chain(_rules(game), _totals(game, say))}
    totals = _pidro_totals(game, say) if isinstance(game, PidroScorebook) else _totals(game, say)
    return {say("deals"): chain(_rules(game), _log(game, say)), say("sheet"): totals}


def as_csv(game: Scorebook, say: Translator) -> bytes:
    text = io.StringIO()
    rows = list(next(iter(_parts(game, say).values())))
    if isinstance(game, PreferenssiScorebook) and game.own_results and not game.totals:
        rows.append([say("own-result"), "", "", *_own_results(game)])
    csv.writer(text, delimiter=";").writerows(
        [guard(cell) if isinstance(cell, _Name) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(game: Scorebook, say: Translator) -> bytes:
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
                if value and isinstance(value, str):
                    cell.data_type, cell.number_format = "s", "@"
                worksheet.column_dimensions[cell.column_letter].width = 22
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()
