"""Answers that can be read off the four patterns without searching.

Each function says whether the declarer takes at least `need` of the tricks `left`, or None if it
cannot tell. They run at every node, so the four suits are spelt out rather than looped over.
"""

from tutor.solver.suits import Suit


def no_trumps(a: Suit, b: Suit, c: Suit, d: Suit, leader: int, need: int, left: int) -> bool | None:
    own = a.cash[0][0] + b.cash[0][0] + c.cash[0][0] + d.cash[0][0]
    if leader == 0:
        if own >= need:
            return True
        is_stopped = a.guarded or b.guarded or c.guarded or d.guarded
        return False if need == left and is_stopped else None
    cashed = a.cash[leader][0] + b.cash[leader][0] + c.cash[leader][0] + d.cash[leader][0]
    if a.entry[leader][0] or b.entry[leader][0] or c.entry[leader][0] or d.entry[leader][0]:
        other = 3 - leader
        cashed += a.cash[other][0] + b.cash[other][0] + c.cash[other][0] + d.cash[other][0]
    if need > left - cashed:
        return False
    if own >= need and a.yields[leader] and b.yields[leader]:
        return True if c.yields[leader] and d.yields[leader] else None
    return None


def trumps(
    trump: Suit, b: Suit, c: Suit, d: Suit, leader: int, need: int, left: int
) -> bool | None:
    most = left - trump.ruffs
    if need <= trump.sure or need > most:
        return need <= trump.sure
    if leader == 0:
        ruffers = trump.undrawn
        if trump.sure + b.cash[0][ruffers] + c.cash[0][ruffers] + d.cash[0][ruffers] >= need:
            return True
        return False if need == left and (b.guarded or c.guarded or d.guarded) else None
    ruffers = trump.holders
    cashed = b.cash[leader][ruffers] + c.cash[leader][ruffers] + d.cash[leader][ruffers]
    if b.entry[leader][ruffers] or c.entry[leader][ruffers] or d.entry[leader][ruffers]:
        other = 3 - leader
        cashed += b.cash[other][ruffers] + c.cash[other][ruffers] + d.cash[other][ruffers]
    if need > most - cashed:
        return False
    # With the only trumps, the declarer gets the lead before having to throw a winner away.
    if ruffers == 1 and trump.sure + b.cash[0][0] + c.cash[0][0] + d.cash[0][0] >= need:
        return True
    return None


def misere(a: Suit, b: Suit, c: Suit, d: Suit, leader: int, need: int, left: int) -> bool | None:
    if leader == 0:
        if a.exits or b.exits or c.exits or d.exits:
            return None
        return True if need == 1 or a.lone + b.lone + c.lone + d.lone == left else None
    if not (a.risky or b.risky or c.risky or d.risky):
        return False
    if need == 1 and (a.caught[leader] or b.caught[leader] or c.caught[leader] or d.caught[leader]):
        return True
    return None
