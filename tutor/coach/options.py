"""Every move that the coach weighed, each with its expected score and a reason."""

from typing import NamedTuple

from tutor.coach.advice import Advice, odds_for
from tutor.coach.games import coach_for
from tutor.coach.judging import what_is_wrong
from tutor.core.deal import Deal
from tutor.core.messages import Message, tenths

# A smaller loss would be shown as nothing.
_LEAST_SHOWN = 0.05


class Weighed(NamedTuple):
    """`expected` is the deal's score for the mover, in points or whists.

    A move `is_right` unless it is clearly worse than the best.
    """

    move: str
    expected: float
    reasons: tuple[Message, ...]
    is_best: bool
    is_right: bool


def weighed_options(deal: Deal, advice: Advice) -> list[Weighed]:
    """The best first. A move is called worse only by more than the sampling could explain."""
    weighing, options = advice.weighing, []
    assert weighing is not None
    best, equals = weighing.best, weighing.equals(weighing.best)
    for move in weighing.ranked():
        loss = weighing.expected(best) - weighing.expected(move)
        is_right = loss < max(_LEAST_SHOWN, 2 * weighing.noise(best, move))
        if move == best:
            reasons = [advice.reason]
        elif move in equals:
            reasons = [Message("option-equal")]
        elif is_right:
            reasons = [Message("option-close")]
        else:
            cost = Message(f"option-worse-{coach_for(deal.game).unit}", amount=tenths(loss))
            reasons = [*what_is_wrong(deal, move, weighing), cost]
        odds = odds_for(deal, move, weighing)[1]
        if odds and odds not in reasons:
            reasons.append(odds)
        options.append(
            Weighed(
                move, weighing.expected(move), tuple(reasons), move in (best, *equals), is_right
            )
        )
    return options
