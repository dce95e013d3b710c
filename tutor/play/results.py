"""What one deal was worth to each seat."""

from tutor.core.deal import Deal
from tutor.core.fields import Fields
from tutor.core.house_rules import HouseRules
from tutor.games import GAMES
from tutor.games.scorebook import Scorebook


def rules_of(deal: Deal) -> HouseRules:
    game = GAMES[deal.game]
    return game.read_rules(Fields(game.record_fields(deal)))


def margins(book: Scorebook) -> list[int]:
    """By scorer: a pair's lead, or a player's share of a score that adds up to zero."""
    totals = list(book.standings()[-1])
    return [totals[0] - totals[1], totals[1] - totals[0]] if len(totals) == 2 else totals


def worth_by_seat(finished: Deal) -> list[int]:
    game = GAMES[finished.game]
    worth = margins(game.scorebook(("",) * game.scorers, rules_of(finished), (finished.outcome(),)))
    return [worth[finished.scorer(seat)] for seat in range(game.seats)]
