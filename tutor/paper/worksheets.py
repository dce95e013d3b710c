"""A worksheet and its key. The variant's number is the only seed."""

from collections.abc import Sequence

from tutor.core.house_rules import HouseRules
from tutor.formats.html import Html, element, joined
from tutor.i18n import Translator
from tutor.learning.drills.catalogue import DRILLS, EASY_SEEDS
from tutor.learning.drills.exercise import Exercise
from tutor.paper.pieces import PrintedPage, paragraph
from tutor.paper.tasks import Task


def example(drill: str, variant: int, house: HouseRules, target: str = "") -> Exercise:
    """Seeds start past the easy ones, so that no variant is easier than its neighbour's."""
    targets = DRILLS[drill].targets
    if not target:
        return DRILLS[drill].example(EASY_SEEDS[-1] + variant, house)
    return DRILLS[drill].example((variant + 1) * len(targets) + targets.index(target) + 1, house)


def _laid_out(tasks: Sequence[Task], first: int, *, solved: bool) -> Html:
    def laid_out(place: int, task: Task) -> Html:
        working = element("div.working", *map(paragraph, task.working))
        return element(
            "div.task.wide" if task.wide else "div.task",
            paragraph(f"**{place}.** {task.prompt}"),
            joined(task.solved, working) if solved else task.blank,
        )

    return element(
        "div.tasks.key" if solved else "div.tasks",
        *(laid_out(place, task) for place, task in enumerate(tasks, first)),
    )


def worksheet(
    variant: int, sides: Sequence[Sequence[Task]], say: Translator
) -> tuple[list[PrintedPage], list[PrintedPage]]:
    """The pupil's pages, and the pages of their key."""
    pages, keys, first = [], [], 1
    for side, tasks in enumerate(sides):
        label = f"{variant}{'AB'[side] if len(sides) > 1 else ''}"
        hint = "" if side else paragraph(say("paper-hollow"))
        body = joined(hint, _laid_out(tasks, first, solved=False))
        pages.append(PrintedPage(say("paper-worksheet", variant=label), body))
        keys.append(
            PrintedPage(say("paper-key", variant=label), _laid_out(tasks, first, solved=True))
        )
        first += len(tasks)
    return pages, keys
