"""The scorekeeper's list of evenings, and a season's standings."""

import datetime
import time
from collections.abc import Iterable
from dataclasses import dataclass

from tutor.formats.sheets.export import csv_of
from tutor.formats.sheets.tables import Cells, Name
from tutor.formats.sheets.vocabulary import name_key
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator, number
from tutor.i18n.dates import day_of
from tutor.progress.scorekeeper import ScorekeeperState
from tutor.ui.blocks import action, buttons, download, folded, grid, heading, listing, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block, Download

SEASON = "season"


def today() -> str:
    return datetime.date.fromtimestamp(time.time()).isoformat()


@dataclass
class SeasonLine:
    """What one nickname has come to."""

    name: str
    games: int = 0
    total: int = 0


def season_standings(games: Iterable[Scorebook]) -> list[SeasonLine]:
    """The best first. A nickname is the same in any letter case."""
    lines: dict[str, SeasonLine] = {}
    for game in games:
        for name, result in zip(game.names, game.result, strict=True):
            line = lines.setdefault(name_key(name), SeasonLine(name))
            line.games, line.total = line.games + 1, line.total + result
    return sorted(lines.values(), key=lambda line: -line.total)


def _season_games(kept: ScorekeeperState) -> list[Scorebook]:
    """Those of the open game's season, the earliest first."""
    season = name_key(kept.states[-1].season)
    games = (*kept.others, kept.states[-1])
    own = (game for game in games if game.deals and name_key(game.season) == season)
    return sorted(own, key=lambda game: game.date)


def _day(game: Scorebook) -> str:
    return day_of(datetime.date.fromisoformat(game.date)) if game.date else ""


def season_file(kept: ScorekeeperState, say: Translator) -> Download:
    """A row for each game, and a column for each nickname."""
    game, games = kept.states[-1], _season_games(kept)
    lines = season_standings(games)

    def row(played: Scorebook) -> Cells:
        results = dict(zip(map(name_key, played.names), played.result, strict=True))
        return [_day(played), *(results.get(name_key(line.name), "") for line in lines)]

    rows: list[Cells] = [
        [say("evening-season"), Name(game.season)],
        [say("evening-date"), *(Name(line.name) for line in lines)],
        *map(row, games),
        [say("column-total"), *(line.total for line in lines)],
        [say("season-games"), *(line.games for line in lines)],
    ]
    return download(f"{game.house.game}-{SEASON}.csv", csv_of(rows))


def filed_as(game: Scorebook) -> list[Block]:
    """Which evening is open, for those who keep a season."""
    told = " · ".join(filter(None, (_day(game), game.season)))
    return [prose(told, style="aside plain")] if game.season else []


def _season(kept: ScorekeeperState, say: Translator) -> list[Block]:
    season, games = kept.states[-1].season, _season_games(kept)
    if len(games) < 2:
        return []
    rows = (
        [line.name, str(line.games), number(line.total, signed=True)]
        for line in season_standings(games)
    )
    head = (say("player"), say("season-games"), say("column-total"))
    told = prose(say("season-how", count=len(games)), style="aside")
    table = grid(season or say("season-unnamed"), head, rows)
    export = buttons(action(say("season-export"), Do.EXPORT, SEASON))
    return [folded(say("season-standings"), table, told, export)]


def evening_list(kept: ScorekeeperState, say: Translator) -> list[Block]:
    """Those that are not open, the latest first."""

    def item(index: int, game: Scorebook) -> Action:
        results = zip(game.names, game.result, strict=True)
        filed = [_day(game), game.season]
        count = say.phrase("deal-count", count=game.deals_up_to())
        return action(" · ".join(filter(None, [*filed, count])), Do.SWITCH, str(index)) | {
            "icon": "pencil",
            "detail": ", ".join(f"{name} {number(each, signed=True)}" for name, each in results),
        }

    if not kept.others:
        return []
    latest_first = sorted(enumerate(kept.others), key=lambda each: (each[1].date, each[0]))[::-1]
    return [
        heading(say("keeper-others")),
        *_season(kept, say),
        listing(item(*each) for each in latest_first),
        buttons(action(say("keeper-remove"), Do.REMOVE)),
    ]
