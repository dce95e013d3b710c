"""Exact open-hand values. Read suits.py first, then tricks.py, bounds.py and preferenssi.py."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from tutor.core.cards import Card, Cards
from tutor.core.deal import Deal
from tutor.core.messages import InputError
from tutor.games.pidro import Pidro
from tutor.games.preferenssi import Preferenssi
from tutor.solver import pidro, preferenssi

__all__ = ["Solution", "maximises", "shown_to", "solvable", "solve", "values"]
GameDeal = TypeVar("GameDeal", bound=Deal)


class Solution(NamedTuple):
    """The declarer's tricks or the bidders' points for the whole deal, and the best cards."""

    value: int
    best: Cards


@dataclass(frozen=True)
class _Solver(Generic[GameDeal]):
    """One game's answers to the functions below."""

    has_value: Callable[[GameDeal], bool]
    maximises: Callable[[GameDeal, int], bool]
    values: Callable[[GameDeal], dict[Card, int]]
    best: Callable[[GameDeal], tuple[int, Cards]]
    shown_to: Callable[[GameDeal, int, int], int] = lambda deal, seat, value: value


_SOLVERS: dict[str, _Solver[Any]] = {
    Pidro.game: _Solver(
        lambda deal: True, pidro.maximises, pidro.values, pidro.best, pidro.own_points
    ),
    Preferenssi.game: _Solver(
        preferenssi.has_two_sides, preferenssi.maximises, preferenssi.values, preferenssi.best
    ),
}


def _obstacle(deal: Deal) -> str:
    if deal.game not in _SOLVERS or not _SOLVERS[deal.game].has_value(deal):
        return "solve-all-pass"
    return "" if deal.phase == "play" or deal.tricks else "solve-not-in-play"


def solvable(deal: Deal) -> bool:
    return not _obstacle(deal)


def _require_solvable(deal: Deal) -> None:
    if obstacle := _obstacle(deal):
        raise InputError(obstacle)


def maximises(deal: Deal, seat: int) -> bool:
    """Whether this seat wants the value high."""
    return _SOLVERS[deal.game].maximises(deal, seat)


def shown_to(deal: Deal, seat: int, value: int) -> int:
    """The value as that seat thinks of it: its own pair's points, or the declarer's tricks."""
    return _SOLVERS[deal.game].shown_to(deal, seat, value)


def values(deal: Deal) -> dict[Card, int]:
    """The deal's value after each legal card, when everyone then plays perfectly."""
    _require_solvable(deal)
    return _SOLVERS[deal.game].values(deal)


def solve(deal: Deal) -> Solution:
    _require_solvable(deal)
    return Solution(*_SOLVERS[deal.game].best(deal))
