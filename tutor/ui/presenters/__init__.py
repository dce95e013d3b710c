"""How each game is shown. A game that has no presenter of its own gets the plain one."""

from typing import Any

from tutor.games import GAMES
from tutor.games.pidro import Pidro
from tutor.games.preferenssi import Preferenssi
from tutor.ui.presenters.pidro import PidroPresenter
from tutor.ui.presenters.plain import Presenter
from tutor.ui.presenters.preferenssi import PreferenssiPresenter

# The lookup by name makes sure that a presenter meets only its own game's deals.
AnyPresenter = Presenter[Any, Any]
_BY_GAME: dict[str, type[AnyPresenter]] = {
    Pidro.game: PidroPresenter,
    Preferenssi.game: PreferenssiPresenter,
}


def presenter_for(game: str) -> AnyPresenter:
    return _BY_GAME.get(game, Presenter)(GAMES[game])
