"""Finds the problems, and prints them as in `tutor/learning/content/problems.jsonl`.

A position is a problem if the rule of thumb goes wrong in it. Its grade comes from its size and
from how many of the learner's cards on the best line must be chosen with care.
"""

import json
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from types import ModuleType

from tutor import solver
from tutor.bots import rule_of_thumb
from tutor.core.deal import Deal
from tutor.core.fields import Fields
from tutor.games import game_in
from tutor.learning.problems import pidro, preferenssi
from tutor.learning.problems.catalogue import GRADES, perfect_move
from tutor.play.playthrough import Playthrough
from tutor.play.table import SOLO_SEAT

EACH = 10


def _careful_choices(playthrough: Playthrough) -> int:
    while not playthrough.deal.over:
        playthrough.make(perfect_move(playthrough.deal))
    own = (playthrough.positions[index] for index in playthrough.moves_by(SOLO_SEAT))
    return sum(2 * len(solver.solve(deal).best) <= len(deal.legal()) for deal in own)


def _start(record: dict[str, object]) -> Deal:
    return game_in(Fields(record)).read_position(Fields(record), ending=True)


def _found(source: ModuleType, size: int, careful: int) -> Iterator[dict[str, object]]:
    for seed in count():
        record = source.ending(Random(f"{size} {seed}"), size)
        if record is None:
            continue
        deal = _start(record)
        value, best = solver.solve(deal)
        if (
            (posed := source.posed(record, value, size))
            and 2 * len(best) <= size
            and rule_of_thumb(deal) not in best
            and _careful_choices(Playthrough(deal)) == careful
        ):
            yield posed


def find() -> Iterator[dict[str, object]]:
    for source in pidro, preferenssi:
        numbers = count(1)
        for grade, shape in zip(GRADES, source.SHAPES, strict=True):
            for record in islice(_found(source, *shape), EACH):
                yield {"id": f"{record['game']}-{next(numbers)}", "grade": grade} | record
        yield from source.CLASSICS


if __name__ == "__main__":
    for problem in find():
        print(json.dumps(problem | {"value": solver.solve(_start(problem)).value}))
