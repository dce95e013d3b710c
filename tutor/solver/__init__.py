"""Exact open-hand values. Start reading at suits.py, then tricks.py, then preferenssi.py."""

from typing import NamedTuple

from tutor.core.cards import Card, Cards
from tutor.core.deal import Deal
from tutor.core.messages import InputError
from tutor.games.pidro import Pidro
from tutor.games.pidro.rules import pair_of
from tutor.games.preferenssi import Preferenssi
from tutor.solver import pidro, preferenssi

__all__ = ["Solution", "maximises", "solvable", "solve", "values"]


class Solution(NamedTuple):
    """The declarer's tricks or the bidders' points for the whole deal, and the best cards."""

    value: int
    best: Cards


def _obstacle(deal: Deal) -> str:
    if isinstance(deal, Preferenssi) and deal.declarer is None and deal.phase != "bid":
        return "solve-all-pass"
    return "" if deal.phase == "play" or deal.tricks else "solve-not-in-play"


def solvable(deal: Deal) -> bool:
    return not _obstacle(deal)


def _require_solvable(deal: Deal) -> None:
    if obstacle := _obstacle(deal):
        raise InputError(obstacle)


def maximises(deal: Deal, seat: int) -> bool:
    """Whether this seat wants the value high."""
    if isinstance(deal, Pidro):
        return pair_of(seat) == pair_of(deal.bidder)
    assert isinstance(deal, Preferenssi) and deal.contract is not None
    return (seat == deal.declarer) != deal.contract.is_misere


def values(deal: Deal) -> dict[Card, int]:
    """The deal's value after each legal card, when everyone then plays perfectly."""
    _require_solvable(deal)
    if isinstance(deal, Pidro):
        return pidro.values(deal)
    assert isinstance(deal, Preferenssi)
    return preferenssi.values(deal)


def solve(deal: Deal) -> Solution:
    _require_solvable(deal)
    if isinstance(deal, Preferenssi):
        if deal.over:
            return Solution(deal.won[deal.declarer or 0], ())
        return Solution(*preferenssi.best(deal))
    assert isinstance(deal, Pidro)
    if deal.over:
        return Solution(deal.points[pair_of(deal.bidder)], ())
    each = pidro.values(deal)
    value = (max if maximises(deal, deal.turn) else min)(each.values())
    return Solution(value, tuple(card for card in each if each[card] == value))
