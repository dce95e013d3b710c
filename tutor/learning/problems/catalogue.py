"""Open-card problems. Everyone but the learner plays perfectly."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from tutor import solver
from tutor.bots import rule_of_thumb
from tutor.core.deal import Deal
from tutor.core.fields import Fields
from tutor.games import game_in
from tutor.play.table import SOLO_SEAT

GRADES = ("easy", "medium", "hard")


class Problem(NamedTuple):
    """A position to solve with open cards.

    `value` is what perfect play gives, and so the learner's goal.
    """

    id: str
    grade: str
    start: Deal
    value: int

    def reached(self, value: int) -> bool:
        return (
            value >= self.value if solver.maximises(self.start, SOLO_SEAT) else value <= self.value
        )


@cache
def problems() -> dict[str, Problem]:
    text = files("tutor.learning").joinpath("content/problems.jsonl").read_text(encoding="utf-8")
    found = {}
    for fields in (Fields(json.loads(line)) for line in text.splitlines()):
        start = game_in(fields).read_position(fields, ending=True)
        name = fields.text("id")
        found[name] = Problem(name, fields.text("grade"), start, fields.get("value"))
    return found


def perfect_move(deal: Deal) -> str:
    """Of equally good cards the natural one, so that the play does not look odd."""
    best, natural = solver.solve(deal).best, rule_of_thumb(deal)
    return natural if natural in best else best[0]
