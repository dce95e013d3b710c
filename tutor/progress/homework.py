"""What is kept of a piece of homework: how its drills and quizzes have gone since it was opened."""

from dataclasses import dataclass, field
from datetime import date
from typing import Annotated
from zlib import crc32

from tutor.formats.saved import MOST_COUNTED, Between, Count
from tutor.learning.result import MASTERY, Kind
from tutor.play.match import LAST_SEED


@dataclass(frozen=True)
class Tally:
    """A drill's longest run, or a quiz's first score. `points` is None until there is one."""

    points: Count | None = None
    run: Annotated[int, Between(0, MASTERY)] = 0
    passed: bool = False

    def after_example(self, score: int, *, counts: bool) -> "Tally":
        """An example that was done with help neither lengthens the run nor ends it."""
        run = min(MASTERY, self.run + counts) if score else 0
        return Tally(max(self.points or 0, run), run)

    def after_quiz(self, score: int, *, passed: bool) -> "Tally":
        return Tally(score if self.points is None else self.points, passed=self.passed or passed)


def tally_name(kind: Kind, activity: str) -> str:
    """A stage's quiz has the id of its lesson, so the id alone would not do."""
    way = {Kind.STEP: "lesson", Kind.EXAMPLE: "drill", Kind.QUESTION: "quiz", Kind.QUIZ: "quiz"}
    return f"{way.get(kind, '')}={activity}"


def quiz_seed(homework: str, alias: int | None, quiz_link: str) -> int:
    """The cards that this pupil gets in a homework's quiz."""
    return crc32(f"{homework} {alias} {quiz_link}".encode()) % LAST_SEED


@dataclass
class HomeworkRecord:
    """`link` opens it. It was last `opened` at that millisecond, and last advanced on that `day`.

    Each of its tasks has a tally. A lesson's stays empty, since its steps count whenever done.
    """

    link: str
    opened: Annotated[int, Between(0, 10**15)] = 0
    day: Annotated[int, Between(1, date.max.toordinal())] = 1
    tallies: dict[str, Tally] = field(default_factory=dict)
    mistakes: dict[str, Annotated[int, Between(1, MOST_COUNTED)]] = field(default_factory=dict)
