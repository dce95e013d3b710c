"""What the result of a Pidro deal is worth to the mover's pair, in points."""

from functools import lru_cache
from math import sqrt

from tutor.bots.weighing import logistic
from tutor.games.pidro import Outcome, Pidro, PidroRules
from tutor.games.pidro.rules import ALL_POINTS, pair_of

# What winning the match rather than losing it is worth, once a pair is within `_NEAR` of it.
MATCH = 100
_NEAR = 24


def is_near_the_end(totals: tuple[int, ...], rules: PidroRules) -> bool:
    return rules.target - max(totals) <= _NEAR


def _chance_to_win(totals: tuple[int, ...], target: int) -> float:
    """For pair 0. A lead counts for more, the fewer deals are left."""
    first, second = (target - total for total in totals)
    return logistic(0.6 * (second - first) / sqrt(first + second + 6))


@lru_cache(maxsize=1024)
def _gains(
    bidders: int, bid: int, taken_over: bool, totals: tuple[int, ...], rules: PidroRules
) -> list[float]:
    """For pair 0."""
    gains = []
    for taken in range(ALL_POINTS + 1):
        split = (ALL_POINTS - taken, taken) if bidders else (taken, ALL_POINTS - taken)
        outcome = Outcome(bidders, bid, split, totals, taken_over, rules)
        first, second = outcome.score
        gain = float(first - second)
        if is_near_the_end(totals, rules):
            winner = outcome.winner
            after = _chance_to_win(outcome.totals, rules.target) if winner is None else 1 - winner
            gain += MATCH * (after - _chance_to_win(totals, rules.target))
        gains.append(gain)
    return gains


def gains(view: Pidro, bidder: int, bid: int, *, taken_over: bool) -> list[float]:
    """By the points that the bidders take: how much more the mover's pair scores than the other."""
    first_pairs = _gains(pair_of(bidder), bid, taken_over, view.totals, view.rules)
    return [-gain for gain in first_pairs] if pair_of(view.turn) else first_pairs
