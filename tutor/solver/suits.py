"""A suit as a pattern: the owners of its live cards, from low to high. The declarer is seat 0.

Only 9,841 patterns exist, and ranks that have been played leave no trace in them. So all that can
be known about one suit is worked out once, and kept on its pattern.
"""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import count, product
from typing import Any

Owners = tuple[int, ...]
# Each with a guess at what it gains, and a branch whose depth follows the number of players.
Choices = list[tuple[float, Any]]
_numbers = count()
# Every tree of every pattern would take some 50 MB, so only the latest are kept.
_KEPT = 8000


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


def _played_out(owners: Owners) -> int:
    """A guess at the declarer's tricks, if the suit is led until the declarer has none."""
    cards, tricks = list(owners), 0
    while 0 in cards:
        winner = cards.pop()
        tricks += winner == 0
        for seat in range(3):
            if seat != winner and seat in cards:
                cards.remove(seat)
    return tricks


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


class Suit:
    """Who holds the cards left in one suit, and what follows from that."""

    __slots__ = (
        "guess",
        "length",
        "number",
        "owners",
        "risks",
        "ruffs",
        "stuck",
        "sure",
        "top",
        "tops",
    )

    def __init__(self, owners: Owners) -> None:
        self.owners, self.number = owners, next(_numbers)
        self.length = tuple(owners.count(seat) for seat in range(3))
        # Who holds the highest card, and how many in a row from there.
        self.top = owners[-1] if owners else -1
        self.tops = next(
            (n for n, owner in enumerate(reversed(owners)) if owner != self.top), len(owners)
        )
        # As trumps: the tricks that the declarer must get, and those that a defender must.
        self.sure = _unmatched(owners, 0, (1, 2))
        self.ruffs = max(_unmatched(owners, seat, (0,)) for seat in (1, 2))
        own = [place for place, owner in enumerate(owners) if owner == 0]
        others = [place for place, owner in enumerate(owners) if owner]
        # In misère a card is a risk unless the defenders' card of the same order from the bottom
        # is higher.
        self.risks = sum(mine > theirs for mine, theirs in zip(own, others, strict=False))
        # Indexed by misère or not. Guesses only order the search; their weights are from trials.
        self.guess = (_played_out(owners), _forced(owners) + 0.6 * self.risks)
        # Whether the declarer wins a lead of this suit even with its lowest card.
        self.stuck = bool(own) and all(
            owners.index(seat) < own[0] for seat in (1, 2) if seat in owners
        )

    def _without(self, places: Owners) -> Suit:
        return suit_of(_without(self.owners, places))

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
                won = (winner == 0) * (1.0 if misere else 1.1)
                choices.append((won + left.guess[misere] - self.guess[misere], (left, winner)))
        # In misère, of equal cards the high one should go; otherwise the low one.
        choices = choices[::-1] if misere and played else choices
        return sorted(choices, key=lambda choice: choice[0] * (-1 if (seat == 0) != misere else 1))

    @lru_cache(maxsize=_KEPT)  # noqa: B019 (patterns live as long as the process)
    def tree(self, players: Owners, misere: bool) -> Choices:
        """Each card of the first player: a guess at what it gains the declarer, and its branch.

        A branch lists the next choices, best first, down to (the suit left, the winner).
        """
        return self._grow(players, misere, ())

    @lru_cache(maxsize=_KEPT)  # noqa: B019
    def drops(self, seat: int, misere: bool) -> list[tuple[float, Suit]]:
        """Each card that the seat can throw on another suit: a guess at its cost, and the rest."""
        sign, found = -1 if (seat == 0) != misere else 1, []
        for place in _choices(self.owners, seat):
            left, height = self._without((place,)), (place + 1) / len(self.owners) / 4
            cost = sign * (left.guess[misere] - self.guess[misere])
            found.append((cost + (-height if misere else height), left))
        return found
