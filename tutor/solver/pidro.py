"""Pidro's play: at most 14 trumps, so alpha-beta with a table at trick starts is enough.

A hand is a set of bits, one for each trump from the 2 up. Seats count from the bidder, so the even
ones want the points.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from tutor.core.cards import PACK, Card, Cards
from tutor.games.pidro import Pidro
from tutor.games.pidro.rules import ALL_POINTS, SEATS, pair_of, points, trumps

Hands = tuple[int, ...]
MOST_ENTRIES = 40_000
# The 2 goes to its holder whatever happens, so the search can leave its point out.
_WORTH = {
    1 << place: points(card, "H") * (card.rank != "2")
    for place, card in enumerate(trumps(PACK, "H")[::-1])
}
_table: dict[int, tuple[int, int]] = {}


@cache
def bits(trump: str) -> dict[Card, int]:
    return {card: 1 << place for place, card in enumerate(trumps(PACK, trump)[::-1])}


def as_bits(hand: Iterable[Card], trump: str) -> int:
    return sum(bits(trump).get(card, 0) for card in hand)


def _worths() -> list[int]:
    """The points in every set of trumps."""
    worths = [0]
    for worth in _WORTH.values():
        worths += [each + worth for each in worths]
    return worths


_WORTHS = _worths()


@lru_cache(maxsize=MOST_ENTRIES)
def _choices(hand: int, others: int) -> tuple[int, ...]:
    """Low to high, leaving out a card that touches a lower one of the same worth."""
    choices, previous = [], 0
    while hand:
        bit = hand & -hand
        hand ^= bit
        if not (previous and _WORTH[bit] == _WORTH[previous] and not others & (bit - previous)):
            choices.append(bit)
        previous = bit
    return tuple(choices)


@lru_cache(maxsize=MOST_ENTRIES)
def _ordered(choices: tuple[int, ...], to_beat: int, partner_wins: bool) -> tuple[int, ...]:
    """The likeliest best card first. `to_beat` is the place of the other pair's best card."""

    def merit(bit: int) -> tuple[int, int]:
        is_won = partner_wins or bit.bit_length() > to_beat
        return (1 + _WORTH[bit] if is_won else -_WORTH[bit]), -bit

    return tuple(sorted(choices, key=merit, reverse=True))


def _finish(
    hands: list[int], seat: int, waiting: int, table: int, winner: int, low: int, high: int
) -> int:
    """The bidders' points from here on. `table` is the trick so far; `waiting` are yet to act."""
    while waiting and not hands[seat]:
        seat, waiting = (seat + 1) % SEATS, waiting - 1
    if not waiting:
        gained = 0 if winner % 2 else _WORTHS[table]
        return gained + _from_lead(hands, winner, low - gained, high - gained)
    hand, following = hands[seat], (seat + 1) % SEATS
    choices = _choices(hand, hands[seat - 1] | hands[seat - 2] | hands[seat - 3] | table)
    if len(choices) > 1:
        ours = hands[seat - 2] if waiting > 2 else 0
        theirs = (hands[seat - 3] if waiting > 1 else 0) | (hands[seat - 1] if waiting > 3 else 0)
        if (winner - seat) % 2:
            theirs |= table
        else:
            ours |= table
        choices = _ordered(choices, theirs.bit_length(), ours > theirs)
    wants_high = seat % 2 == 0
    best = -1 if wants_high else 99
    for bit in choices:
        hands[seat] = hand ^ bit
        leading = seat if bit > table else winner
        value = _finish(hands, following, waiting - 1, table | bit, leading, low, high)
        if wants_high:
            if value > best:
                best = value
                if value > low:
                    low = value
        elif value < best:
            best = value
            if value < high:
                high = value
        if low >= high:
            break
    hands[seat] = hand
    return best


def _from_lead(hands: list[int], leader: int, low: int, high: int) -> int:
    ours, theirs = hands[0] | hands[2], hands[1] | hands[3]
    # A card above all of the other pair's is safe.
    our_top, their_top = ours.bit_length(), theirs.bit_length()
    least = _WORTHS[ours >> their_top << their_top]
    most = _WORTHS[ours | theirs] - _WORTHS[theirs >> our_top << our_top]
    if least < high and low < most and least < most:
        key = (((leader << 14 | hands[0]) << 14 | hands[1]) << 14 | hands[2]) << 14 | hands[3]
        least, most = _table.get(key) or (least, most)
    if least >= high or least == most:
        return least
    if most <= low:
        return most
    low, high = max(low, least), min(high, most)
    value = _finish(hands, leader, SEATS, 0, leader, low, high)
    if len(_table) >= MOST_ENTRIES:
        _table.clear()
    _table[key] = (value if value > low else least, value if value < high else most)
    return value


def bidders_points(hands: Hands) -> int:
    """A whole play phase, led by the bidder."""
    return ((hands[0] | hands[2]) & 1) + _from_lead(list(hands), 0, -1, 99)


def values_with(deal: Pidro, hands: Sequence[Cards]) -> dict[Card, int]:
    """As `values`, but with these hands in place of the deal's own, some of which may be hidden."""
    bit, bidder = bits(deal.trump), deal.bidder
    held = tuple(as_bits(hands[(bidder + step) % SEATS], deal.trump) for step in range(SEATS))
    seat, table = (
        (deal.turn - bidder) % SEATS,
        as_bits((card for _, card in deal.trick), deal.trump),
    )
    two_on_table = any(
        card.rank == "2" and pair_of(player) == pair_of(bidder) for player, card in deal.trick
    )
    sure = deal.points[pair_of(bidder)] + two_on_table + ((held[0] | held[2]) & 1)
    waiting = ((deal.trick[0].seat if deal.trick else deal.turn) - deal.turn - 1) % SEATS
    winner = (deal.leading_play().seat - bidder) % SEATS if deal.trick else seat
    result = {}
    for card in trumps(deal.hand, deal.trump):
        rest = [*held[:seat], held[seat] ^ bit[card], *held[seat + 1 :]]
        leading = seat if bit[card] > table else winner
        result[card] = sure + _finish(
            rest, (seat + 1) % SEATS, waiting, table | bit[card], leading, -1, 99
        )
    return result


def values(deal: Pidro) -> dict[Card, int]:
    return values_with(deal, deal.hands)


def maximises(deal: Pidro, seat: int) -> bool:
    return pair_of(seat) == pair_of(deal.bidder)


def own_points(deal: Pidro, seat: int, bidders_points: int) -> int:
    return bidders_points if maximises(deal, seat) else ALL_POINTS - bidders_points


def best(deal: Pidro) -> tuple[int, Cards]:
    if deal.over:
        return deal.points[pair_of(deal.bidder)], ()
    each = values(deal)
    value = (max if maximises(deal, deal.turn) else min)(each.values())
    return value, tuple(card for card in each if each[card] == value)
