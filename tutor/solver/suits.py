"""A suit as a pattern: the owners of its live cards, from low to high. The declarer is seat 0.

Only 9,841 patterns exist, and ranks that have been played leave no trace in them. So all that can
be known about one suit is worked out once, and kept on its pattern.
"""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import count, product
from typing import Any

Owners = tuple[int, ...]
# Nested lists, as deep as there are players to follow suit.
Branch = Any
# Each with a guess at what it gains.
Choices = list[tuple[float, Branch]]
_numbers = count()
# Every tree of every pattern would take some 50 MB, so only the latest are kept.
KEPT = 8000
# By the leader: the seats in the order in which they play.
TURNS = ((0, 1, 2), (1, 2, 0), (2, 0, 1))
_NO_TRICKS = (0,) * 8


@cache
def suit_of(owners: Owners) -> Suit:
    return Suit(owners)


def _unmatched(owners: Owners, seat: int, rivals: Owners) -> int:
    """The seat's cards that are left when each rival card takes one lower card of the seat's."""
    higher = unmatched = 0
    for owner in reversed(owners):
        if owner in rivals:
            higher += 1
        elif owner == seat:
            unmatched += not higher
            higher -= bool(higher)
    return unmatched


def _choices(owners: Owners, seat: int) -> list[int]:
    """Cards that touch are equal, so one of each run will do."""
    return [
        n for n, owner in enumerate(owners) if owner == seat and (n == 0 or owners[n - 1] != seat)
    ]


def _without(owners: Owners, places: Owners) -> Owners:
    return tuple(owner for n, owner in enumerate(owners) if n not in places)


@cache
def _forced(owners: Owners) -> int:
    """The tricks that the defenders could force on the declarer if only this suit were played."""
    if 0 not in owners or not any(owners):
        return 0
    mine, left, right = (_choices(owners, seat) or [-1] for seat in range(3))
    return max(
        min((own > max(pair)) + _forced(_without(owners, (own, *pair))) for own in mine)
        for pair in product(left, right)
    )


@cache
def _best_play(owners: Owners, leader: int) -> int:
    """The declarer's tricks if only this suit were played, and `leader` led it while able to."""
    if 0 not in owners or not any(owners):
        return owners.count(0)
    players = [seat for seat in TURNS[leader if leader in owners else 0] if seat in owners]

    def after(played: Owners) -> int:
        if len(played) == len(players):
            return (owners[max(played)] == 0) + _best_play(_without(owners, played), leader)
        seat = players[len(played)]
        return (min if seat else max)(after((*played, card)) for card in _choices(owners, seat))

    return after(())


def _top_run(owners: Owners, seat: int) -> int:
    """How many of the highest cards in a row are this seat's."""
    return next((n for n, owner in enumerate(reversed(owners)) if owner != seat), len(owners))


def _cash(owners: Owners, seat: int) -> tuple[int, ...]:
    """The tricks that the seat can take in a row, for each set of seats that could ruff."""
    tops, others = _top_run(owners, seat), TURNS[seat][1:]
    runs = all(tops >= owners.count(other) for other in others)
    tricks = owners.count(seat) if runs else tops
    if not tricks:
        return _NO_TRICKS
    return tuple(
        min([tricks, *(owners.count(other) for other in others if ruffers >> other & 1)])
        for ruffers in range(8)
    )


def _risks(owners: Owners) -> int:
    """A misère card is a risk unless the defenders' card of the same order from below is higher."""
    own = [place for place, owner in enumerate(owners) if owner == 0]
    others = [place for place, owner in enumerate(owners) if owner]
    return sum(mine > theirs for mine, theirs in zip(own, others, strict=False))


def _guards(owners: Owners, seat: int) -> bool:
    """Whether this defender wins a trick if the declarer leads every card of the suit."""
    own, theirs = ([n for n, o in enumerate(owners) if o == who][::-1] for who in (0, seat))
    return bool(own and theirs) and any(theirs[0] > card for card in own[: len(theirs)])


@cache
def _catches(owners: Owners, leader: int) -> bool:
    """Whether a defender forces a trick on the declarer by leading this suit again and again."""
    if 0 not in owners or leader not in owners:
        return False
    players = [seat for seat in TURNS[leader] if seat in owners]

    def after(played: Owners) -> bool:
        if len(played) == len(players):
            winner = owners[max(played)]
            return winner == 0 or _catches(_without(owners, played), winner)
        seat = players[len(played)]
        return (any if seat else all)(after((*played, card)) for card in _choices(owners, seat))

    return after(())


def _misere_guess(owners: Owners) -> float:
    own = [place for place, owner in enumerate(owners) if owner == 0]
    others = [place for place, owner in enumerate(owners) if owner]
    risks = _risks(owners)
    guess = _forced(owners) + 0.1 * sum(mine > theirs for mine in own for theirs in others)
    if risks:
        return guess + 0.6 * risks + 0.09 * len(others) - 0.4
    return guess + 0.12 * len(others) * bool(own)


class Suit:
    """Who holds the cards left in one suit, and what follows from that.

    A set of seats is a number with a bit for each. Tuples go by seat.
    """

    __slots__ = (
        "cash",
        "caught",
        "entry",
        "exits",
        "guarded",
        "guess",
        "holders",
        "key",
        "length",
        "lone",
        "number",
        "owners",
        "risky",
        "ruffs",
        "sure",
        "undrawn",
        "yields",
    )

    def __init__(self, owners: Owners) -> None:
        self.owners = owners
        self.number = n = next(_numbers)
        # The sums of four numbers' first four powers tell which they are, in whatever order.
        self.key = 4 * (n + (n**2 << 16) + (n**3 << 46) + (n**4 << 90))
        self.length = tuple(owners.count(seat) for seat in range(3))
        self.holders = sum(1 << seat for seat in set(owners))
        # By the set of seats that have trumps: a seat's own winners, and those of a defender's
        # partner, if the defender can lead the suit.
        self.cash = (_cash(owners, 0), _cash(owners, 1), _cash(owners, 2))
        self.entry = tuple(
            self.cash[3 - seat] if seat and seat in owners else _NO_TRICKS for seat in range(3)
        )
        # Whether the declarer wins any lead of this suit by that seat, and whether a defender can
        # keep the declarer from winning with every card.
        self.yields = tuple(seat not in owners or owners[-1] == 0 for seat in range(3))
        self.guarded = _guards(owners, 1) or _guards(owners, 2)
        # As trumps: the tricks that the declarer must get, those that a defender must, and who
        # still has trumps when the declarer's top ones are gone.
        self.sure = _unmatched(owners, 0, (1, 2))
        self.ruffs = max(_unmatched(owners, seat, (0,)) for seat in (1, 2))
        drawn = _top_run(owners, 0)
        self.undrawn = sum(1 << seat for seat in (1, 2) if self.length[seat] > drawn)
        # In misère: can the declarer be made to win, lead a loser, or be left alone with the suit?
        self.risky = _risks(owners) > 0
        self.caught = (False, _catches(owners, 1), _catches(owners, 2))
        self.exits = 0 in owners and any(
            owners.index(seat) > owners.index(0) for seat in (1, 2) if seat in owners
        )
        self.lone = 0 if any(owners) else len(owners)
        # Indexed by misère or not. Guesses only order the search; their weights are from trials.
        tricks = 2 * _best_play(owners, 0) + _best_play(owners, 1) + _best_play(owners, 2)
        self.guess = (tricks / 4, _misere_guess(owners))

    def _without(self, places: Owners) -> Suit:
        return suit_of(_without(self.owners, places))

    def _gain(self, cards: Owners, winner: int, misere: bool) -> float:
        """A guess at what the trick itself is worth. Defenders do best to play their low cards."""
        led, *rest = (card / len(self.owners) if self.owners[card] else 0 for card in cards)
        if misere:
            return (winner == 0) + 0.4 * led + 0.15 * sum(rest)
        return 1.4 * (winner == 0) + 0.15 * (winner == 1) + 0.15 * led

    def _grow(self, players: Owners, misere: bool, played: Owners) -> Choices:
        seat = players[len(played)]
        choices: Choices = []
        for place in _choices(self.owners, seat):
            cards = (*played, place)
            if len(cards) < len(players):
                below = self._grow(players, misere, cards)
                choices.append((below[0][0], [branch for _, branch in below]))
            else:
                left, winner = self._without(cards), self.owners[max(cards)]
                won = self._gain(cards, winner, misere)
                choices.append((won + left.guess[misere] - self.guess[misere], (left, winner)))
        # In misère, of equal cards the high one should go; otherwise the low one.
        choices = choices[::-1] if misere and played else choices
        return sorted(choices, key=lambda choice: choice[0] * (-1 if (seat == 0) != misere else 1))

    @lru_cache(maxsize=KEPT)  # noqa: B019 (patterns live as long as the process)
    def tree(self, players: Owners, misere: bool) -> Choices:
        """Each card of the first player: a guess at what it gains the declarer, and its branch.

        A branch lists the next choices, best first, down to (the suit left, the winner).
        """
        return self._grow(players, misere, ())

    @lru_cache(maxsize=KEPT)  # noqa: B019
    def drops(self, seat: int, where: int, misere: bool) -> list[tuple[float, int, Suit]]:
        """Each card that the seat can throw away: a guess at its cost, and the rest.

        `where` is this suit's place among the four, and is passed along.
        """
        sign, found = -1 if (seat == 0) != misere else 1, []
        for place in _choices(self.owners, seat):
            left, height = self._without((place,)), (place + 1) / len(self.owners) / 4
            cost = sign * (left.guess[misere] - self.guess[misere])
            found.append((cost + (-height if misere else height), where, left))
        return found
