"""The ready plans, and everything that a plan of one's own can be made of."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from tutor.i18n import Translator
from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.lessons.loading import club_lessons, lessons_of
from tutor.learning.quizzes.catalogue import SET_KINDS, TABLE_PRACTICE
from tutor.tasks.kinds import OpenTask, Task, tasks_at


@cache
def plans() -> dict[str, tuple[str, ...]]:
    """Each plan's tasks. Its name begins with its game."""
    table = tomllib.loads((files(__package__) / "plans.toml").read_text("utf-8"))
    return {name: tuple(links) for name, links in table.items()}


def title_of(tasks: Sequence[Task], say: Translator) -> str:
    """A ready plan's name if these are its tasks, or else the first task's."""
    marked = [task.link for task in tasks if task.most]
    for name, links in plans().items():
        if marked == [task.link for task in tasks_at(links, {}) if task.most]:
            return say(f"plan-{name}")
    first = tasks[0].title(say)
    return say("work-and-more", title=first, count=len(tasks) - 1) if tasks[1:] else first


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
