"""Choosing tasks to set, in a class or as homework."""

from collections.abc import Collection, Mapping, Sequence

from tutor.i18n import Translator
from tutor.learning.lessons.model import Lesson
from tutor.screens.home import taught_games
from tutor.tasks.kinds import Task, minutes, tasks_at
from tutor.tasks.plans import catalogue
from tutor.ui.blocks import action, folded
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block, StepRow


def with_minutes(task: Task, say: Translator) -> str:
    count = minutes([task])
    return f"{task.title(say)} · {say('minutes', count=count)}" if count else task.title(say)


def preview(task: Task, say: Translator) -> Action:
    return action(say("preview", title=task.title(say)), Do.PEEK, task.link)


def choices(
    chosen: Collection[str], own_lessons: Mapping[str, Lesson], say: Translator
) -> list[Block]:
    """Every task, folded by game and kind. A tap sends its link to be toggled."""

    def toggle(task: Task) -> Action:
        is_in = task.link in chosen
        label = say("work-task-in" if is_in else "work-task-add")
        return action(label, Do.TOGGLE, task.link) | {"pressed": is_in}

    def listed(links: Sequence[str]) -> Block:
        rows: list[StepRow] = [
            {
                "label": with_minutes(task, say),
                "problems": [],
                "tools": [preview(task, say), toggle(task)],
            }
            for task in tasks_at(links, own_lessons)
        ]
        return {"type": "steps", "steps": rows}

    blocks: list[Block] = []
    if own_lessons:
        blocks.append(
            folded(say("own-lessons"), listed([f"lesson={name}" for name in own_lessons]))
        )
    for game in taught_games():
        blocks += [
            folded(f"{say(f'game-{game}')}: {say(kind)}", listed(links))
            for kind, links in catalogue(game).items()
        ]
    return blocks
