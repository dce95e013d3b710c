"""The gentle Preferenssi bot: the rules of thumb, with enough daring to make a lively game."""

from tutor.bots.preferenssi import cards, thumb
from tutor.bots.preferenssi.counting import is_stopped, likely_tricks, shape_of
from tutor.bots.preferenssi.evidence import TALON_HELP, lowest_in
from tutor.bots.weighing import Asked
from tutor.games.preferenssi import Contract, Preferenssi


def _contract(view: Preferenssi) -> str:
    """No-trump, where every suit has a high card and no suit is long enough to do better."""
    assert view.bid is not None
    usual, lowest = Contract(thumb.move_for(view)), lowest_in("", view.bid)
    is_flat = all(is_stopped(held) and held.bit_count() < 5 for held in shape_of(view.hand))
    is_short = likely_tricks(view.hand, usual.trump) < usual.tricks
    return lowest if lowest and is_flat and is_short and lowest.tricks <= usual.tricks else usual


def gentle_move(view: Preferenssi, asked: Asked) -> str:
    if view.phase == "bid":
        # An all-pass is dear for a good hand, so the first bid is worth more of a risk.
        return thumb.call(view, 1 if view.bid else TALON_HELP)
    if view.phase == "contract":
        return _contract(view)
    if view.contract and view.contract.is_misere and view.turn != view.declarer:
        # One careless card can waste the other defender's whole plan, so here it thinks hard.
        return cards.weigh(view, asked).best
    return thumb.move_for(view)
