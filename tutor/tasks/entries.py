"""A result as a class keeps it."""

import json
from typing import NamedTuple

from tutor.classroom.results import ReportedMistake
from tutor.learning.result import Kind


class Entry(NamedTuple):
    """A `Result`, whose it is, and when it came.

    One that version 1 kept only as progress is not `is_dated`: it came at that time or before.
    """

    pupil: int
    at: float
    kind: str
    activity: str
    item: str
    seed: int
    score: int
    most: int
    hints: int
    wrong_tries: int
    counts: bool
    passed: bool
    rule: str
    mistakes: str
    is_dated: bool

    def is_a(self, kind: Kind) -> bool:
        return self.kind == kind.name

    @property
    def reported(self) -> list[ReportedMistake]:
        return [ReportedMistake(*each) for each in json.loads(self.mistakes)]
