"""Opponents at two levels. Both see only what their seat sees, and repeat exactly from a seed."""

from random import Random

from tutor.bots import gentle_pidro, gentle_preferenssi, strong_pidro, strong_preferenssi
from tutor.bots.advice import Advice
from tutor.core.deal import Deal
from tutor.games.pidro import Pidro
from tutor.games.preferenssi import Preferenssi

__all__ = ["LEVELS", "Advice", "advise", "makes_in_ten", "strongest"]
LEVELS = ("gentle", "strong")


def advise(deal: Deal) -> Advice:
    """A legal move for the player in turn, by the rules of thumb that the lessons teach."""
    view = deal.view(deal.turn)
    if isinstance(view, Pidro):
        return gentle_pidro.advise(view)
    assert isinstance(view, Preferenssi)
    return gentle_preferenssi.advise(view)


def _sight(deal: Deal, seed: int) -> tuple[Deal, Random]:
    """All that the strong bot gets: its seat's view, and chance that repeats for this move."""
    return deal.view(deal.turn), Random(f"{seed} {len(deal.history)}")


def strongest(deal: Deal, seed: int = 0) -> Advice:
    """The move that does best over solved layouts that fit what the player in turn has seen."""
    view, chance = _sight(deal, seed)
    if isinstance(view, Pidro):
        return strong_pidro.advise(view, chance)
    assert isinstance(view, Preferenssi)
    return strong_preferenssi.advise(view, chance)


def makes_in_ten(deal: Deal, call: str, seed: int = 0) -> int | None:
    """In how many of 10 layouts a bid, trump suit or contract makes. None for other moves."""
    view, chance = _sight(deal, seed)
    if isinstance(view, Pidro):
        return strong_pidro.makes_in_ten(view, call, chance)
    assert isinstance(view, Preferenssi)
    return strong_preferenssi.makes_in_ten(view, call, chance)
