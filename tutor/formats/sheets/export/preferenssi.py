"""The rows of an exported Preferenssi game."""

from collections.abc import Iterator
from itertools import chain

from tutor.formats.sheets.tables import Cells, Name
from tutor.formats.sheets.vocabulary import seat_of
from tutor.games.preferenssi import Outcome
from tutor.games.preferenssi.clubs.adjustment import Adjustment
from tutor.games.preferenssi.rules import SEATS
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.preferenssi.settlement import rounded
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator

# A row's cells, by their heading or by the seat whose column they are in.
_ByColumn = dict[str | int, str | int]


def worksheets(game: Scorebook, say: Translator, *, one_table: bool) -> dict[str, Iterator[Cells]]:
    assert isinstance(game, PreferenssiScorebook)
    if game.totals:
        return {say("sheet"): _totals(game, say)}
    if not one_table:
        return {say("deals"): _log(game, say), say("sheet"): _totals(game, say)}
    gap = [""] * (len(game.names) - 1)
    own: list[Cells] = [[say("own-result"), *gap, *_own_results(game)]] if game.own_results else []
    return {say("deals"): chain(_log(game, say), own)}


def _own_results(game: PreferenssiScorebook) -> list[str | int]:
    own = game.own_results or (None,) * len(game.names)
    return ["" if each is None else rounded(each) for each in own]


def _log(game: PreferenssiScorebook, say: Translator) -> Iterator[Cells]:
    names = [Name(name) for name in game.names]
    deals = [row for row in game.deals if isinstance(row, Outcome)]
    before = ["dealer"] * (len(names) > SEATS) + ["declarer", "contract", "whisters"]
    after = ["honours"] * any(deal.honours for deal in deals)
    after += ["note"] * (len(deals) < len(game.deals))

    def headings(columns: list[str]) -> list[str]:
        return [say.phrase(f"heading-{each}") for each in columns]

    yield [*headings(before), *names, *headings(after)]
    for row in game.deals:
        cells = _deal(row, names, say) if isinstance(row, Outcome) else _correction(row, names, say)
        yield [cells.get(column, "") for column in (*before, *range(len(names)), *after)]


def _deal(deal: Outcome, names: list[Name], say: Translator) -> _ByColumn:
    calls: list[str] = [names[seat] for seat in deal.whisters]
    if deal.half is not None:
        calls.append(f"{say.phrase('log-half')} {names[deal.half]}")
    if deal.manner:
        word = say.phrase(f"log-{deal.manner}")
        # Brackets tell the word from a player who has it for a name.
        calls.append(word if seat_of(word, names) is None else f"({word})")
    cells: _ByColumn = {
        "dealer": "" if deal.dealer is None else names[deal.dealer],
        "declarer": "" if deal.declarer is None else names[deal.declarer],
        "contract": say.bid(deal.contract or "all-pass"),
        "whisters": Name("+".join(calls)),
        "honours": deal.honours or "",
    }
    for seat, taken in enumerate(deal.tricks or ()):
        cells[seat] = "" if seat == deal.dealer and not taken else taken
    return cells


def _correction(row: Adjustment, names: list[Name], say: Translator) -> _ByColumn:
    box = say.phrase(f"column-{row.column}") if row.against is None else f"→ {names[row.against]}"
    return {
        "declarer": names[row.seat],
        "contract": say.phrase("log-correction"),
        "whisters": box,
        row.seat: row.amount,
        "note": Name(row.note),
    }


def _totals(game: PreferenssiScorebook, say: Translator) -> Iterator[Cells]:
    sheet = game.own_totals or game.sheet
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
    for seat, results in enumerate(zip(game.settlement.result, _own_results(game), strict=True)):
        whists = (sheet.whists[seat][other] for other in sheet.others(seat))
        yield [Name(game.names[seat]), sheet.pulja[seat], sheet.keko[seat], *whists, *results]
