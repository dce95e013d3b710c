"""Reading a sheet that must be Preferenssi's: from a file, or from a form's boxes."""

from collections.abc import Mapping

from tutor.core.heavy import heavy
from tutor.core.messages import InputError
from tutor.formats.sheets import logs, totals
from tutor.formats.sheets.layout import Table, find_layouts
from tutor.formats.sheets.own_results import own_results
from tutor.formats.sheets.reading import read_game
from tutor.formats.sheets.tables import Row
from tutor.games.preferenssi.clubs.conventions import scoring_rules
from tutor.games.preferenssi.rules import PreferenssiRules
from tutor.games.preferenssi.scorebook import PreferenssiScorebook


@heavy
def read_preferenssi(
    content: bytes, unstated: PreferenssiRules | None = None
) -> PreferenssiScorebook:
    game = read_game(content, unstated)
    if not isinstance(game, PreferenssiScorebook):
        raise InputError("sheet-other-game")
    return game


def read_boxes(rows: list[Row], house: PreferenssiRules) -> PreferenssiScorebook:
    """A form's headings and its rows, each of which is a player's."""
    head, *players = rows
    [layout] = find_layouts([head])
    names = logs.distinct_names((row, layout.cell(row, "player")) for row in players)
    table = Table(layout, names, players, [], [])
    return PreferenssiScorebook(names, house, (), totals.read_totals(table), own_results(table))


def rescored(game: PreferenssiScorebook, chosen: Mapping[str, object]) -> PreferenssiScorebook:
    """With these house rules in place of the game's own."""
    return game.under(scoring_rules(game.house, chosen))
