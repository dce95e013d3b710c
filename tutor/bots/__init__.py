"""Opponents at two levels. Both see only what their seat sees, and repeat exactly from a seed.

They choose and weigh moves. Putting that into words is for `tutor.coach`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from tutor.bots.pidro import strong as strong_pidro
from tutor.bots.pidro import thumb as pidro_thumb
from tutor.bots.preferenssi import strong as strong_preferenssi
from tutor.bots.preferenssi import thumb as preferenssi_thumb
from tutor.bots.preferenssi.gentle import gentle_move
from tutor.bots.weighing import Asked, Option, Weighing, weighed
from tutor.core.deal import Deal, SeatView
from tutor.core.heavy import heavy
from tutor.core.messages import Message
from tutor.games.pidro import Pidro
from tutor.games.preferenssi import Preferenssi
from tutor.games.scorebook import Scorebook

__all__ = ["LEVELS", "Asked", "Weighing", "choose", "doubt", "rule_of_thumb", "weigh"]
LEVELS = ("gentle", "strong")
GameDeal = TypeVar("GameDeal", bound=Deal)


@dataclass(frozen=True)
class _Strategy(Generic[GameDeal]):
    """One game's bots. Each function gets the position of a seat's view, never the true deal."""

    thumb: Callable[[GameDeal], str]
    gentle: Callable[[GameDeal, Asked], str]
    weigh: Callable[[GameDeal, Asked], Weighing]
    # Whether the rule of thumb's move is so clear that the strong bot need not weigh it.
    is_obvious: Callable[[GameDeal], bool] = lambda position: False
    doubt: Callable[[GameDeal, str], Message | None] = lambda position, move: None


_STRATEGIES: dict[str, _Strategy[Any]] = {
    Pidro.game: _Strategy(
        pidro_thumb.move_for,
        lambda position, asked: pidro_thumb.move_for(position),
        strong_pidro.weigh,
        strong_pidro.is_obvious,
        pidro_thumb.doubt,
    ),
    Preferenssi.game: _Strategy(
        preferenssi_thumb.move_for,
        gentle_move,
        strong_preferenssi.weigh,
        strong_preferenssi.is_obvious,
        preferenssi_thumb.doubt,
    ),
}
# For a game that has no bots of its own yet.
_ANY_GAME: _Strategy[Deal] = _Strategy(
    lambda position: position.legal()[0],
    lambda position, asked: position.legal()[0],
    lambda position, asked: weighed(dict.fromkeys(position.legal(), Option([0])), ""),
)


def _strategy(deal: Deal) -> _Strategy[Deal]:
    return _STRATEGIES.get(deal.game, _ANY_GAME)


def choose(view: SeatView[Deal], level: str, seed: int = 0, book: Scorebook | None = None) -> str:
    """A bot's move. `book` is the game so far."""
    position, asked = view.position, Asked(seed, book=book)
    strategy, legal = _strategy(position), position.legal()
    if len(legal) == 1:
        return legal[0]
    if level == "gentle":
        return strategy.gentle(position, asked)
    if strategy.is_obvious(position):
        return strategy.thumb(position)
    return weigh(view, asked).best


@heavy
def weigh(view: SeatView[Deal], asked: Asked) -> Weighing:
    """The strong bot's figures, over solved layouts that fit what the player in turn has seen."""
    return _strategy(view.position).weigh(view.position, asked)


def rule_of_thumb(deal: Deal) -> str:
    """A legal move for the player in turn, as the lessons teach."""
    return _strategy(deal).thumb(deal.view(deal.turn).position)


def doubt(deal: Deal, move: str) -> Message | None:
    """Why a legal move before the play is far from those rules of thumb, if it is."""
    return _strategy(deal).doubt(deal.view(deal.turn).position, move)
