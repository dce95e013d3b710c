"""A Pidro deal before trumps are named, in bits, so that hundreds can be tried for one call."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

from tutor.bots.weighing import logistic
from tutor.core.cards import PACK, SUITS, Card
from tutor.core.deal import PASS
from tutor.games.pidro import Pidro
from tutor.games.pidro.discard import packets
from tutor.games.pidro.rules import DEALT, KEPT, LOWEST_BID, SEATS, pair_of, points, trumps
from tutor.solver.pidro import bidders_points, bits

# A card has a bit in each suit in which it is a trump, so a hand is the sum of its cards.
_WIDTH = 14
_ALL = (1 << _WIDTH) - 1
_BITS = {
    card: sum(bits(suit).get(card, 0) << _WIDTH * place for place, suit in enumerate(SUITS))
    for card in PACK
}
_RISING = trumps(PACK, SUITS[0])[::-1]
_SELLABLE = sum(bits(SUITS[0])[card] for card in _RISING if not points(card, SUITS[0]))
# What each trump among the first nine adds to its pair's points, fitted to solved deals.
_WORTH = {"A": 3.4, "K": 2.0, "Q": 1.6, "J": 1.5, "10": 1.2, "5": 1.3, "2": 1.5}
_WORTH_USUAL, _WITH_NONE = 1.0, 3.1
# How far below those points a player's bids stop, and how much further over a partner's bid.
_CAUTION, _OVER_PARTNER = 1.2, 1.0
# In tournament Pidro the dealer gets the rest of the stock, which helps that pair.
_DEALERS_EDGE = 0.5
_MOST_TRIES = 40


def _suit(hand: int, suit: str) -> int:
    return hand >> _WIDTH * SUITS.index(suit) & _ALL


@cache
def _usual_points(held: int) -> float:
    ranks = (card.rank for place, card in enumerate(_RISING) if held >> place & 1)
    return _WITH_NONE + sum(_WORTH.get(rank, _WORTH_USUAL) for rank in ranks)


def as_hand(cards: Sequence[Card]) -> int:
    return sum(map(_BITS.__getitem__, cards))


@lru_cache(maxsize=1024)
def promise(hand: int) -> list[tuple[float, str]]:
    """Each suit with the points that it usually takes as trumps, the best first."""
    found = [(_usual_points(hand >> _WIDTH * n & _ALL), suit) for n, suit in enumerate(SUITS)]
    return sorted(found, reverse=True)


def limit(view: Pidro, hand: int, seat: int, bid: int, bidder: int) -> float:
    """About the highest that an ordinary player bids with this hand, over this bid."""
    highest = promise(hand)[0][0] - _CAUTION
    if view.rules.tournament:
        highest += _DEALERS_EDGE * (1 if pair_of(seat) == pair_of(view.dealer) else -1)
    return highest - _OVER_PARTNER * (bid > 0 and pair_of(bidder) == pair_of(seat))


def after_selling(held: int) -> int:
    """The trumps that are kept, if those sold are the lowest without points."""
    while held.bit_count() > KEPT:
        spare = held & _SELLABLE
        held ^= spare & -spare
    return held


class TrialDeal:
    """The mover's own hand, with other hands that fit their calls, and a stock."""

    def __init__(self, view: Pidro, chance: Random) -> None:
        self.view = view
        self.hands = [0] * SEATS
        self.hands[view.turn] = as_hand(view.hand)
        rest = [bit for card, bit in _BITS.items() if card not in view.hand]
        for seat in sorted(set(range(SEATS)) - {view.turn}, key=lambda each: each != view.bidder):
            drawn = self._fitting_hand(seat, rest, chance)
            self.hands[seat] = sum(drawn)
            rest = [bit for bit in rest if bit not in drawn]
        self.stock = chance.sample(rest, len(rest))
        self._solved: dict[tuple[int, str], int] = {}

    def _fitting_hand(self, seat: int, pack: list[int], chance: Random) -> list[int]:
        view, bid, bidder, said = self.view, 0, 0, ""
        for event in view.calls():
            if event.seat == seat:
                said = event.call
                break
            if event.call != PASS:
                bid, bidder = int(event.call), event.seat
        tried = []
        for _ in range(_MOST_TRIES):
            hand = chance.sample(pack, DEALT)
            if not said:
                return hand
            highest = limit(view, sum(hand), seat, bid, bidder)
            if said == PASS:
                fit = logistic(1.5 * (max(LOWEST_BID, bid + 1) - highest))
            else:
                fit = logistic(1.5 * (highest - min(int(said), 11)))
            if chance.random() < fit:
                return hand
            tried.append((fit, hand))
        return max(tried)[1]

    def points(self, bidder: int, suit: str) -> int:
        """What the bidder's pair takes with open cards."""
        if (bidder, suit) not in self._solved:
            held, place = [_suit(hand, suit) for hand in self.hands], 0
            counts = [each.bit_count() for each in held]
            for seat, size in packets(self.view, counts):
                held[seat] |= _suit(sum(self.stock[place : place + size]), suit)
                place += size
            seated = tuple(after_selling(held[seat]) for seat in self.view.clockwise(bidder))
            self._solved[bidder, suit] = bidders_points(seated)
        return self._solved[bidder, suit]
