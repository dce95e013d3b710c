"""Random Pidro endings, and which of them make a problem."""

from random import Random

from tutor.core.cards import PACK, SUITS
from tutor.games.pidro.rules import KEPT, LOWEST_BID, trumps
from tutor.play.table import SOLO_SEAT

# By grade: the cards in the learner's hand, and the careful choices.
SHAPES = ((3, 1), (4, 2), (5, 3))
CLASSICS: tuple[dict[str, object], ...] = ()


def ending(chance: Random, size: int) -> dict[str, object] | None:
    trump = chance.choice(SUITS)
    cards = list(trumps(PACK, trump))
    chance.shuffle(cards)
    holders = [SOLO_SEAT] * size + [chance.randrange(1, 4) for _ in cards[size:]]
    if not all(2 <= holders.count(seat) <= KEPT for seat in range(4)):
        return None
    hands = [
        " ".join(card for card, holder in zip(cards, holders, strict=True) if holder == seat)
        for seat in range(4)
    ]
    return {"game": "pidro", "bidder": SOLO_SEAT, "bid": 6, "trump": trump, "hands": hands}


def posed(record: dict[str, object], value: int, size: int) -> dict[str, object] | None:
    """The learner has bid just what perfect play makes."""
    return record | {"bid": value} if value >= LOWEST_BID else None
