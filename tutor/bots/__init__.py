"""Opponents at two levels. Both see only what their seat sees, and repeat exactly from a seed."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from tutor.bots import gentle_pidro, gentle_preferenssi, strong_pidro, strong_preferenssi
from tutor.bots.advice import Advice, because
from tutor.core.deal import Deal, SeatView
from tutor.core.messages import Message
from tutor.games.pidro import Pidro
from tutor.games.preferenssi import Preferenssi

__all__ = [
    "LEVELS",
    "Advice",
    "advise",
    "choose",
    "costly_loss",
    "doubt",
    "makes_in_ten",
    "strongest",
]
LEVELS = ("gentle", "strong")
GameDeal = TypeVar("GameDeal", bound=Deal)


@dataclass(frozen=True)
class _Strategy(Generic[GameDeal]):
    """One game's bots. Each function gets the position of a seat's view, never the true deal.

    A loss under `costly` points or tricks may be no more than the noise of sampling.
    """

    gentle: Callable[[GameDeal], Advice]
    strong: Callable[[GameDeal, Random], Advice]
    makes_in_ten: Callable[[GameDeal, str, Random], int | None]
    costly: float
    doubt: Callable[[GameDeal, str], Message | None] = lambda position, move: None


def _first_legal(position: Deal, chance: Random | None = None) -> Advice:
    legal = position.legal()
    return because(legal[0], "any-legal")._replace(expected=dict.fromkeys(legal, 0))


_STRATEGIES: dict[str, _Strategy[Any]] = {
    Pidro.game: _Strategy(
        gentle_pidro.advise, strong_pidro.advise, strong_pidro.makes_in_ten, 1.5, gentle_pidro.doubt
    ),
    Preferenssi.game: _Strategy(
        gentle_preferenssi.advise,
        strong_preferenssi.advise,
        strong_preferenssi.makes_in_ten,
        0.5,
        gentle_preferenssi.doubt,
    ),
}
# For a game that has no bots of its own yet.
_ANY_GAME: _Strategy[Deal] = _Strategy(_first_legal, _first_legal, lambda *asked: None, 1)


def _strategy(game: str) -> _Strategy[Deal]:
    return _STRATEGIES.get(game, _ANY_GAME)


def _chance(position: Deal, seed: int) -> Random:
    """It repeats for this move."""
    return Random(f"{seed} {len(position.history)}")


def choose(view: SeatView[Deal], level: str, seed: int = 0) -> Advice:
    position, strategy = view.position, _strategy(view.position.game)
    if level == "strong":
        return strategy.strong(position, _chance(position, seed))
    return strategy.gentle(position)


def advise(deal: Deal) -> Advice:
    """A legal move for the player in turn, by the rules of thumb that the lessons teach."""
    return choose(deal.view(deal.turn), "gentle")


def doubt(deal: Deal, move: str) -> Message | None:
    """Why a legal move before the play is far from those rules of thumb, if it is."""
    return _strategy(deal.game).doubt(deal.view(deal.turn).position, move)


def strongest(deal: Deal, seed: int = 0) -> Advice:
    """The move that does best over solved layouts that fit what the player in turn has seen."""
    return choose(deal.view(deal.turn), "strong", seed)


def makes_in_ten(deal: Deal, call: str, seed: int = 0) -> int | None:
    """In how many of 10 layouts a bid, trump suit or contract makes. None for other moves."""
    position = deal.view(deal.turn).position
    return _strategy(deal.game).makes_in_ten(position, call, _chance(position, seed))


def costly_loss(game: str) -> float:
    """The least loss, in points or tricks, that is worth speaking of."""
    return _strategy(game).costly
