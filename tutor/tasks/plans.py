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
    """After the ready plan that they begin with, or else after the first task."""
    marked = [task for task in tasks if task.most] or tasks
    links = [task.link for task in marked]
    title, more = marked[0].title(say), len(marked) - 1
    for name, plan in plans().items():
        planned = [task.link for task in tasks_at(plan, {}) if task.most]
        if links[: len(planned)] == planned:
            title, more = say(f"plan-{name}"), len(marked) - len(planned)
    return say("work-and-more", title=title, count=more) if more else title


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
