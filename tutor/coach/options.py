"""Every move that the coach weighed, each with its expected score and a reason."""

from typing import NamedTuple

from tutor import bots
from tutor.coach.advice import Advice, odds_for, reason_for
from tutor.coach.games import coach_for
from tutor.coach.judging import what_is_wrong
from tutor.core.deal import Deal
from tutor.core.messages import Message, tenths

_CLOSE = Message("option-close")


class Weighed(NamedTuple):
    """`expected` is the deal's score for the mover, in points or whists, to one decimal.

    A move `is_right` if it loses less than a review would call an inaccuracy.
    """

    move: str
    expected: float
    reasons: tuple[Message, ...]
    is_best: bool
    is_right: bool

    @property
    def is_clearly_worse(self) -> bool:
        return not self.is_right and _CLOSE not in self.reasons


def _weighed(deal: Deal, move: str, weighing: bots.Weighing, best_reason: Message) -> Weighed:
    best, coach = weighing.best, coach_for(deal.game)
    expected, is_best = round(weighing.expected(move), 1), move in (best, *weighing.equals(best))
    loss = round(weighing.expected(best), 1) - expected
    cost = Message(f"option-worse-{coach.unit}", amount=tenths(max(0, loss)))
    if is_best:
        reasons = [best_reason if move == best else Message("option-equal")]
    elif loss <= 0:
        reasons = [Message("option-level")]
    elif loss < 2 * weighing.noise(best, move):
        reasons = [cost, _CLOSE]
    else:
        # Rules of thumb about calls could contradict the figures beside them.
        reasons = [*(what_is_wrong(deal, move, weighing) if deal.phase == "play" else ()), cost]
    if odds := odds_for(deal, move, weighing)[1]:
        reasons.append(odds)
    return Weighed(move, expected, tuple(reasons), is_best, loss < coach.slight)


def weighed_options(deal: Deal, advice: Advice) -> list[Weighed]:
    """The best first."""
    weighing = advice.weighing
    assert weighing is not None
    return [_weighed(deal, move, weighing, advice.reason) for move in weighing.ranked()]


def weighed_move(deal: Deal, move: str, advice: Advice) -> Weighed:
    """Any legal move. One that the coach had passed over is weighed now."""
    for option in weighed_options(deal, advice):
        if option.move == move:
            return option
    weighing = bots.weigh(deal.view(deal.turn), bots.Asked(thorough=True, also=move))
    return _weighed(deal, move, weighing, reason_for(deal, weighing.best, weighing))
