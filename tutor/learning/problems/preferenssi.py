"""Random Preferenssi endings, and which of them make a problem."""

from random import Random

from tutor.core.cards import SUITS, of_suit
from tutor.games.preferenssi.rules import PACK
from tutor.play.table import SOLO_SEAT

# By grade: the cards in the learner's hand, and the careful choices.
SHAPES = ((3, 1), (5, 2), (7, 3))
KOVALEVSKAYA: dict[str, object] = {
    "id": "preferenssi-kovalevskaya",
    "grade": "hard",
    "game": "preferenssi",
    "declarer": 1,
    "contract": "misere",
    "leader": 0,
    "hands": [
        "JS QS 7C 9C 10D JD QD KD 7H JH",
        "7S 8S 9S 10S 8C 7D 8D 9D 8H 9H",
        "KS AS 10C JC QC AD 10H QH KH AH",
    ],
}
CLASSICS = (KOVALEVSKAYA,)


def ending(chance: Random, size: int) -> dict[str, object]:
    # Few suits make the hands meet.
    suits = chance.sample(SUITS, min(len(SUITS), size - 1))
    cards = chance.sample([card for card in PACK if card.suit in suits], 3 * size)
    hands = [tuple(cards[seat::3]) for seat in range(3)]
    declarer = chance.choice((0, 0, 0, 1, 2))
    longest = max(suits, key=lambda suit: len(of_suit(hands[declarer], suit)))
    contract = chance.choice((f"6{longest}", f"6{longest}", "6NT", "misere"))
    return {
        "game": "preferenssi",
        "declarer": declarer,
        "contract": contract,
        "leader": SOLO_SEAT,
        "hands": [" ".join(hand) for hand in hands],
    }


def posed(record: dict[str, object], value: int, size: int) -> dict[str, object] | None:
    if record["contract"] == "misere":
        return record if value == (record["declarer"] != SOLO_SEAT) else None
    return record if 2 * value > size else None
