"""Where the unseen trumps may lie after the second deal, and how likely each layout is.

A layout's weight is the ways to deal its numbers of trumps, times each trump's odds of being where
it is. The odds come from the calls and the cards played. None is zero, since people do odd things.
"""

from collections import Counter
from functools import cache
from math import perm
from random import Random

from tutor.bots.weighing import unseen
from tutor.core.cards import HIDDEN, PACK, Card, Cards, without
from tutor.core.deal import PASS, Play
from tutor.games.pidro import Pidro
from tutor.games.pidro.rules import DEALT, KEPT, SEATS, pair_of, points, strength, trumps

Counts = tuple[int, ...]
# How much likelier the bidder is to hold a trump than another player is.
_BIDDERS_ODDS = {"A": 8.0, "K": 3.2, "Q": 2.2}
_BIDDERS_USUAL = 1.7
# A dealer who was made to bid has chosen a suit, but may have little in it.
_FORCED = 0.7
# The odds of holding a card that would clearly, or probably, have been played instead.
_CLEARLY_NOT, _PROBABLY_NOT = 0.08, 0.4
# For trumps that fit in no hand. Only a position that skips the second deal has any.
_NOWHERE = SEATS


def _ways(view: Pidro, seat: int, held: int) -> float:
    """In proportion, the ways in which this seat comes to hold so many unseen trumps."""
    count: Counter[str] = Counter()
    for event in view.history:
        if event.seat == seat:
            count[event.kind] += len(event.cards)
    if count["sell"] and len(view.hands[seat]) <= KEPT and held != len(view.hands[seat]):
        return 0
    dealt = held + count["play"] + count["sell"]
    if not any(event.kind == "drop" for event in view.history):
        return perm(DEALT + (count["draw"] or SEATS), dealt)
    # In tournament Pidro everyone sees how many trumps a player kept, and how many cards they drew.
    kept = DEALT - count["drop"]
    return perm(dealt, kept) * perm(count["draw"], dealt - kept) if dealt >= kept else 0


def _passed_over(view: Pidro, plays: tuple[Play, ...], out: Cards) -> dict[Card, float]:
    """What the last of these plays makes it unlikely that its player holds.

    `out` are the trumps that had not been played before the trick.
    """
    *before, (seat, played) = plays
    trump = view.trump

    def rank(card: Card) -> float:
        return strength(card, trump)

    def given_away(card: Card) -> int:
        return 0 if card.rank == "2" else points(card, trump)

    if not before:
        if given_away(played) > 1:
            return {card: _CLEARLY_NOT for card in out if not given_away(card)}
        return {out[0]: _PROBABLY_NOT} if played not in out[:2] else {}
    best = max(before, key=lambda play: rank(play.card))
    is_last = len(plays) == SEATS
    fives = [card for card in out if card.rank == "5"]
    odds: dict[Card, float] = {}
    if pair_of(best.seat) == pair_of(seat):
        if (is_last or best.card == out[0]) and played not in fives:
            odds = dict.fromkeys(fives, _CLEARLY_NOT)
        return odds
    higher = [card for card in out if rank(card) > rank(best.card)]
    if played not in higher:
        partner_waits = len(plays) == 2 and bool(higher)
        cheaper = [card for card in out if given_away(card) < given_away(played)]
        odds = dict.fromkeys(cheaper, _PROBABLY_NOT if partner_waits else _CLEARLY_NOT)
        if any(card in fives for _, card in before):
            odds |= dict.fromkeys(higher, _CLEARLY_NOT)
    if is_last and played not in fives:
        odds |= {card: _CLEARLY_NOT for card in fives if card in higher}
    return odds


def _odds(view: Pidro, cards: Cards) -> list[dict[Card, float]]:
    odds = [dict.fromkeys(cards, 1.0) for _ in range(SEATS + 1)]
    is_forced = [event.call for event in view.calls()[: SEATS - 1]] == [PASS] * (SEATS - 1)
    for card in cards:
        usual = _BIDDERS_ODDS.get(card.rank, _BIDDERS_USUAL)
        if view.rules.tournament:
            # The numbers kept and drawn already tell how long the bidder's suit is.
            usual /= _BIDDERS_USUAL
        odds[view.bidder][card] = usual ** (_FORCED if is_forced else 1)
    out = trumps(PACK, view.trump)
    for plays in (*(trick.plays for trick in view.tricks), view.trick):
        for count, (seat, _) in enumerate(plays, 1):
            for card, factor in _passed_over(view, plays[:count], out).items():
                if card in cards:
                    odds[seat][card] *= factor
        out = without(out, *(card for _, card in plays))
    return odds


class Layouts:
    """Every way to place the trumps that one seat cannot see."""

    def __init__(self, view: Pidro) -> None:
        self.known = [without(hand, HIDDEN) for hand in view.hands]
        self.cards = tuple(unseen(view, trumps(PACK, view.trump)))
        room = [min(KEPT, hand.count(HIDDEN)) for hand in view.hands]
        self.room = [*room, max(0, len(self.cards) - sum(room))]
        self.odds = _odds(view, self.cards)
        self.ways = [
            [_ways(view, seat, held) if most else 1 for held in range(most + 1)]
            for seat, most in enumerate(room)
        ]
        self.start = (0,) * (SEATS + 1)
        self._totals = cache(self._count_totals)
        if not self.count:
            # A position that a teacher made up need not be one that the second deal could give.
            self.ways = [[1] * (most + 1) for most in room]
            self._totals.cache_clear()

    def _steps(self, counts: Counts) -> list[tuple[int, Counts]]:
        """The seats that have room for the next card, each with the counts after it."""
        return [
            (seat, (*counts[:seat], held + 1, *counts[seat + 1 :]))
            for seat, held in enumerate(counts)
            if held < self.room[seat]
        ]

    def _count_totals(self, counts: Counts) -> tuple[float, int]:
        """The summed weight and the number of the ways to place the cards that are left."""
        if sum(counts) == len(self.cards):
            weight = 1.0
            for ways, held in zip(self.ways, counts, strict=False):
                weight *= ways[held]
            return weight, int(weight > 0)
        card, weight, number = self.cards[sum(counts)], 0.0, 0
        for seat, after in self._steps(counts):
            below = self._totals(after)
            weight, number = weight + self.odds[seat][card] * below[0], number + below[1]
        return weight, number

    @property
    def count(self) -> int:
        return self._totals(self.start)[1]

    def _choices(self, counts: Counts) -> list[tuple[int, Counts, float]]:
        """Each seat that the next card may go to, the counts after it, and the chance of that."""
        card, whole = self.cards[sum(counts)], self._totals(counts)[0]
        return [
            (seat, after, self.odds[seat][card] * self._totals(after)[0] / whole)
            for seat, after in self._steps(counts)
            if self._totals(after)[1]
        ]

    def _hands(self, holders: tuple[int, ...]) -> tuple[Cards, ...]:
        hands = list(self.known)
        for card, seat in zip(self.cards, holders, strict=True):
            if seat != _NOWHERE:
                hands[seat] += (card,)
        return tuple(hands)

    def every(self) -> tuple[list[tuple[Cards, ...]], list[float]]:
        """The layouts, and their chances."""
        found: list[tuple[tuple[int, ...], Counts, float]] = [((), self.start, 1.0)]
        choices = cache(self._choices)
        for _ in self.cards:
            found = [
                ((*holders, seat), after, weight * share)
                for holders, counts, weight in found
                for seat, after, share in choices(counts)
            ]
        return [self._hands(holders) for holders, _, _ in found], [each[2] for each in found]

    def sample(self, chance: Random, count: int) -> list[tuple[Cards, ...]]:
        """Evenly spaced in probability, so that the highest trumps lie as often as they should."""
        layouts, choices = [], cache(self._choices)
        for number in range(count):
            point, counts, holders = (number + chance.random()) / count, self.start, []
            for _ in self.cards:
                *others, (seat, after, share) = choices(counts)
                for other in others:
                    if point < other[2]:
                        seat, after, share = other
                        break
                    point -= other[2]
                point, counts = point / share, after
                holders.append(seat)
            layouts.append(self._hands(tuple(holders)))
        return layouts
