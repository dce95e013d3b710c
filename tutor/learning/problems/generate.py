"""Finds the problems, and prints them as in `tutor/learning/content/problems.jsonl`.

A position is a problem if the rule of thumb goes wrong in it. Its grade comes from its size and
from how many of the learner's cards on the best line must be chosen with care.
"""

import json
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import Any

from tutor import solver
from tutor.bots import advise
from tutor.core.cards import PACK, SUITS, of_suit
from tutor.core.fields import Fields
from tutor.formats.records.positions import GAMES, read_position
from tutor.games.pidro.rules import KEPT, trumps
from tutor.games.preferenssi import rules as preferenssi
from tutor.learning.problems.catalogue import GRADES, perfect_move
from tutor.play.table import LEARNER, Run

EACH = 10
# By grade: the cards in the learner's hand, and the careful choices.
_SHAPES = {"pidro": ((3, 1), (4, 2), (5, 3)), "preferenssi": ((3, 1), (5, 2), (7, 3))}
KOVALEVSKAYA = {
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
Table = dict[str, Any]


def _pidro(chance: Random, size: int) -> Table | None:
    trump = chance.choice(SUITS)
    cards = list(trumps(PACK, trump))
    chance.shuffle(cards)
    holders = [LEARNER] * size + [chance.randrange(1, 4) for _ in cards[size:]]
    if not all(2 <= holders.count(seat) <= KEPT for seat in range(4)):
        return None
    hands = [
        " ".join(card for card, holder in zip(cards, holders, strict=True) if holder == seat)
        for seat in range(4)
    ]
    return {"game": "pidro", "bidder": LEARNER, "bid": 6, "trump": trump, "hands": hands}


def _preferenssi(chance: Random, size: int) -> Table:
    # Few suits make the hands meet.
    suits = chance.sample(SUITS, min(len(SUITS), size - 1))
    cards = chance.sample([card for card in preferenssi.PACK if card.suit in suits], 3 * size)
    hands = [tuple(cards[seat::3]) for seat in range(3)]
    declarer = chance.choice((0, 0, 0, 1, 2))
    longest = max(suits, key=lambda suit: len(of_suit(hands[declarer], suit)))
    contract = chance.choice((f"6{longest}", f"6{longest}", "6NT", "misere"))
    return {
        "game": "preferenssi",
        "declarer": declarer,
        "contract": contract,
        "leader": LEARNER,
        "hands": [" ".join(hand) for hand in hands],
    }


def _careful_choices(run: Run) -> int:
    while not run.deal.over:
        run.make(perfect_move(run.deal))
    own = (run.positions[index] for index in run.own_moves())
    return sum(2 * len(solver.solve(deal).best) <= len(deal.legal()) for deal in own)


def _found(game: str, size: int, careful: int) -> Iterator[Table]:
    for seed in count():
        table = (_pidro if game == "pidro" else _preferenssi)(Random(f"{size} {seed}"), size)
        if table is None:
            continue
        deal = read_position(Fields(table), ending=True)
        value, best = solver.solve(deal)
        if game == "pidro":
            worthwhile, table["bid"] = value >= 6, value
        else:
            worthwhile = (
                value == (table["declarer"] != LEARNER)
                if table["contract"] == "misere"
                else 2 * value > size
            )
        if (
            worthwhile
            and 2 * len(best) <= size
            and advise(deal).move not in best
            and _careful_choices(Run(deal)) == careful
        ):
            yield table


def find() -> Iterator[Table]:
    for game in GAMES:
        numbers = count(1)
        for grade, shape in zip(GRADES, _SHAPES[game], strict=True):
            for table in islice(_found(game, *shape), EACH):
                yield {"id": f"{game}-{next(numbers)}", "grade": grade} | table
    yield KOVALEVSKAYA


if __name__ == "__main__":
    for problem in find():
        solved = solver.solve(read_position(Fields(problem), ending=True))
        print(json.dumps(problem | {"value": solved.value}))
