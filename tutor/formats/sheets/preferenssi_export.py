"""The rows of an exported Preferenssi game."""

from collections.abc import Iterator
from itertools import chain

from tutor.formats.sheets.tables import Cells, Name
from tutor.games.preferenssi import settle
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.preferenssi.settlement import rounded
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator


def worksheets(game: Scorebook, say: Translator, *, one_table: bool) -> dict[str, Iterator[Cells]]:
    assert isinstance(game, PreferenssiScorebook)
    if game.totals:
        return {say("sheet"): _totals(game, say)}
    if not one_table:
        return {say("deals"): _log(game, say), say("sheet"): _totals(game, say)}
    own: list[Cells] = (
        [[say("own-result"), "", "", *_own_results(game)]] if game.own_results else []
    )
    return {say("deals"): chain(_log(game, say), own)}


def _own_results(game: PreferenssiScorebook) -> list[str | int]:
    own = game.own_results or (None,) * len(game.names)
    return ["" if each is None else rounded(each) for each in own]


def _log(game: PreferenssiScorebook, say: Translator) -> Iterator[Cells]:
    names = [Name(name) for name in game.names]
    yield [
        *(say.phrase(f"heading-{each}") for each in ("declarer", "contract", "whisters")),
        *names,
    ]
    for outcome in game.deals:
        declarer = "" if outcome.declarer is None else names[outcome.declarer]
        whisters = Name("+".join(names[seat] for seat in outcome.whisters))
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
        yield [Name(game.names[seat]), sheet.pulja[seat], sheet.keko[seat], *whists, *results]
