"""Dealing, and going from one deal of a match to the next."""

from random import Random

from tutor.core.cards import PACK, Cards
from tutor.games.pidro.deal import Pidro
from tutor.games.pidro.rules import DEALT, SEATS, PidroRules

_PACKET = 3


def deal_from(
    pack: Cards, dealer: int, rules: PidroRules, totals: tuple[int, ...] = (0, 0)
) -> Pidro:
    hands: list[Cards] = [()] * SEATS
    for number, start in enumerate(range(0, SEATS * DEALT, _PACKET)):
        hands[(dealer + 1 + number) % SEATS] += pack[start : start + _PACKET]
    return Pidro(
        hands=tuple(hands),
        stock=pack[SEATS * DEALT :],
        dealer=dealer,
        turn=(dealer + 1) % SEATS,
        rules=rules,
        totals=totals,
    )


def first_deal(chance: Random, rules: PidroRules | None = None) -> Pidro:
    return deal_from(_shuffled(chance), chance.randrange(SEATS), rules or PidroRules())


def next_deal(finished: Pidro, chance: Random) -> Pidro | None:
    """The match's next deal, or None when a pair has won."""
    if not finished.over:
        raise ValueError("the deal is not over")
    outcome = finished.outcome()
    if outcome.winner is not None:
        return None
    dealer = finished.left_of(finished.dealer)
    return deal_from(_shuffled(chance), dealer, finished.rules, outcome.totals)


def _shuffled(chance: Random) -> Cards:
    return tuple(chance.sample(PACK, len(PACK)))
