"""Which tasks a worksheet has. The variant's number is the only seed."""

from collections.abc import Sequence

from tutor.formats.html import Html, element, joined
from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import PreferenssiRules
from tutor.i18n import Translator
from tutor.learning.drills.catalogue import DRILLS, EASY_SEEDS
from tutor.learning.drills.exercise import Exercise
from tutor.paper.pieces import PrintedPage, paragraph
from tutor.paper.tasks import Task, drill_task, quiz_task, settlement_task


def _example(
    drill: str, variant: int, house: PidroRules | PreferenssiRules, target: str = ""
) -> Exercise:
    """Seeds start past the easy ones, so that no variant is easier than its neighbour's."""
    targets = DRILLS[drill].targets
    if not target:
        return DRILLS[drill].example(EASY_SEEDS[-1] + variant, house)
    return DRILLS[drill].example((variant + 1) * len(targets) + targets.index(target) + 1, house)


def _pidro(variant: int, rules: PidroRules, say: Translator) -> list[list[Task]]:
    questions = (("11", "trumps"), ("15", "winner"), ("19", "point-cards"), ("4", "open-calls"))
    # One bid made and one failed, in an order that does not give away which is which.
    targets = ("only-the-bid", "only-the-shortfall")[:: 1 if variant % 2 else -1]
    drills = [
        _example("pidro-count", variant, rules),
        *(_example("pidro-score", variant, rules, target) for target in targets),
    ]
    asked = [quiz_task(f"pidro-{rule}", kind, variant, rules, say) for rule, kind in questions]
    return [asked + [drill_task(each, say) for each in drills]]


def _preferenssi(variant: int, house: PreferenssiRules, say: Translator) -> list[list[Task]]:
    def asked(rule: int, kind: str) -> Task:
        return quiz_task(f"preferenssi-{rule}", kind, variant, house, say)

    def scored(drill: str) -> Task:
        return drill_task(_example(f"preferenssi-{drill}", variant, house), say)

    return [
        [
            *(asked(15, "legal"), asked(16, "winner"), asked(3, "order-bids")),
            *map(scored, ("two-whisters", "lone-whister", "failed")),
        ],
        [settlement_task(_example("preferenssi-settlement", variant, house), say)],
    ]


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
    variant: int, house: PidroRules | PreferenssiRules, say: Translator
) -> tuple[list[PrintedPage], list[PrintedPage]]:
    """The pupil's pages, and the pages of their key."""
    sides = (
        _pidro(variant, house, say)
        if isinstance(house, PidroRules)
        else _preferenssi(variant, house, say)
    )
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
