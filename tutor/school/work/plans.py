"""The ready plans, and everything that a plan of one's own can be made of."""

import tomllib
from functools import cache
from importlib.resources import files

from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.lessons.loading import club_lessons, lessons_of
from tutor.learning.quizzes.catalogue import SET_KINDS, TABLE_PRACTICE
from tutor.school.work.tasks import OpenTask


@cache
def plans() -> dict[str, tuple[str, ...]]:
    """Each plan's tasks. Its name begins with its game."""
    table = tomllib.loads((files(__package__) / "plans.toml").read_text("utf-8"))
    return {name: tuple(links) for name, links in table.items()}


def catalogue(game: str) -> dict[str, list[str]]:
    """The links of a game's tasks, by the message that names their kind."""
    return {
        "lessons": [f"lesson={each.id}" for each in (*lessons_of(game), *club_lessons(game))],
        "drills": [f"drill={name}" for name, drill in DRILLS.items() if drill.game == game],
        "quizzes": [
            *(f"quiz={game}-{kind}" for kind in (*SET_KINDS, TABLE_PRACTICE)),
            *(f"quiz={each.id}" for each in lessons_of(game) if not each.core),
        ],
        "tasks-unmarked": [f"{kind}={game}" for kind in OpenTask.NAMES],
    }
