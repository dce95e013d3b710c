"""Simple opponents. They follow rules of thumb, and see only what their seat sees."""

from tutor.bots import pidro, preferenssi
from tutor.bots.advice import Advice
from tutor.game import Deal
from tutor.pidro import Pidro
from tutor.preferenssi import Preferenssi

__all__ = ["Advice", "advise"]


def advise(deal: Deal) -> Advice:
    """A legal move for the player in turn, and its reason."""
    view = deal.view(deal.turn)
    if isinstance(view, Pidro):
        return pidro.advise(view)
    assert isinstance(view, Preferenssi)
    return preferenssi.advise(view)
