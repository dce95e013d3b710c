"""The scorekeeper's list of evenings, and a season's standings."""

import datetime
import time
from collections.abc import Iterable
from dataclasses import dataclass

from tutor.formats.sheets.vocabulary import name_key
from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator, number
from tutor.i18n.dates import day_of
from tutor.progress.scorekeeper import ScorekeeperState
from tutor.ui.blocks import action, buttons, folded, grid, heading, listing, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block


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


def _season(kept: ScorekeeperState, say: Translator) -> list[Block]:
    season = kept.states[-1].season
    games = [
        game
        for game in (*kept.others, kept.states[-1])
        if game.deals and name_key(game.season) == name_key(season)
    ]
    if len(games) < 2:
        return []
    rows = (
        [line.name, str(line.games), number(line.total, signed=True)]
        for line in season_standings(games)
    )
    head = (say("player"), say("season-games"), say("column-total"))
    told = prose(say("season-how", count=len(games)), style="aside")
    return [
        folded(say("season-standings"), grid(season or say("season-unnamed"), head, rows), told)
    ]


def evening_list(kept: ScorekeeperState, say: Translator) -> list[Block]:
    """Those that are not open, the latest first."""

    def item(index: int, game: Scorebook) -> Action:
        results = zip(game.names, game.result, strict=True)
        filed = [day_of(datetime.date.fromisoformat(game.date)) if game.date else "", game.season]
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
