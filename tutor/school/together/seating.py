"""Who sits with whom."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from random import Random

from tutor.school.store.tables import Seats, Sitter

_SHUFFLES = 100
# Meeting a bot again counts as meeting one more player.
_BOT = ""


def in_order(players: Sequence[Sitter], size: int) -> list[Seats]:
    """As few tables as will do, with the empty seats spread over the last of them."""
    count = -(-len(players) // size)
    tables: list[Seats] = []
    left = list(players)
    for still_to_seat in range(count, 0, -1):
        people = -(-len(left) // still_to_seat)
        tables.append([*left[:people], *[None] * (size - people)])
        del left[:people]
    return tables


def at_random(players: Sequence[Sitter], size: int, chance: Random) -> list[Seats]:
    return in_order(chance.sample(players, len(players)), size)


def _meetings(tables: Iterable[Seats]) -> Counter[frozenset[str]]:
    everyone = ({each.id if each else _BOT for each in seats} for seats in tables)
    return Counter(frozenset(pair) for table in everyone for pair in combinations(table, 2))


def for_round(
    players: Sequence[Sitter], size: int, earlier: Sequence[Seats], chance: Random, *, bots: bool
) -> list[Seats]:
    """Of many shuffles, the one that repeats the fewest meetings.

    Without bots some must sit out: those who have played most, and by lot among them.
    """
    if not bots:
        rounds = Counter(each.id for seats in earlier for each in seats if each)
        by_right = sorted(chance.sample(players, len(players)), key=lambda each: rounds[each.id])
        players = by_right[: len(players) - len(players) % size]
    met = _meetings(earlier)
    shuffles = (at_random(players, size, chance) for _ in range(_SHUFFLES))
    return min(shuffles, key=lambda tables: sum(met[pair] ** 2 for pair in _meetings(tables)))
