"""Deals in which a seat is likely to get the part that a learner wants to practise."""

from tutor.bots.preferenssi.counting import defensive_tricks, likely_tricks, misere_danger, shape_of
from tutor.bots.preferenssi.trials import count_for
from tutor.core.cards import SUITS
from tutor.games.preferenssi import Preferenssi


def _counts(deal: Preferenssi, seat: int) -> list[float]:
    """Each hand's likely tricks in its best strain, from this seat clockwise."""
    return [max(count_for(deal.hands[each]).values()) for each in deal.clockwise(seat)]


def to_declare(deal: Preferenssi, seat: int) -> bool:
    own = max(likely_tricks(deal.hands[seat], suit) for suit in SUITS)
    return own >= 6 and max(_counts(deal, seat)[1:]) <= 3


def to_whist(deal: Preferenssi, seat: int) -> bool:
    own, *others = _counts(deal, seat)
    if own > 3.5 or not 5.5 <= max(others) <= 6.5:
        return False
    counts = count_for(deal.hands[deal.clockwise(seat)[1 + others.index(max(others))]])
    return defensive_tricks(deal.hands[seat], max(counts, key=counts.__getitem__).trump) >= 2


def for_misere(deal: Preferenssi, seat: int) -> bool:
    if sum(map(misere_danger, shape_of(deal.hands[seat]))) > 1:
        return False
    own, *others = _counts(deal, seat)
    return own <= 4 and max(others) <= 6
