"""The rows of an exported Pidro match."""

from collections.abc import Iterator

from tutor.formats.sheets.logs import TAKEN_OVER
from tutor.formats.sheets.tables import Cells, Name
from tutor.games.pidro.scorebook import PidroScorebook
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator


def worksheets(game: Scorebook, say: Translator, *, one_table: bool) -> dict[str, Iterator[Cells]]:
    assert isinstance(game, PidroScorebook)
    log = {say("deals"): _log(game, say)}
    return log if one_table else log | {say("sheet"): _totals(game, say)}


def _log(game: PidroScorebook, say: Translator) -> Iterator[Cells]:
    names = [Name(name) for name in game.names]
    yield [say.phrase("heading-bidders"), say.phrase("heading-bid"), *names]
    for deal in game.deals:
        yield [names[deal.bidders], TAKEN_OVER if deal.taken_over else deal.bid, *deal.points]


def _totals(game: PidroScorebook, say: Translator) -> Iterator[Cells]:
    yield [say("heading-pair"), say("column-total"), say("column-result")]
    for pair, total in enumerate(game.standings()[-1]):
        yield [Name(game.names[pair]), total, say("column-winner") if pair in game.winners else ""]
