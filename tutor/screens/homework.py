"""A pupil's homework: its tasks, the way from one to the next, and the code that reports on it."""

from collections.abc import Sequence
from urllib.parse import urlencode

from tutor.classroom.results import alias_name
from tutor.i18n import Translator
from tutor.i18n.dates import day_and_month
from tutor.screens.standing import asking_to_wipe
from tutor.tasks.homework import HomeworkStanding
from tutor.tasks.homework_codes import encode
from tutor.tasks.kinds import QuizTask, Task
from tutor.ui.blocks import action, buttons, folded, heading, link, listing, prose, stars
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block
from tutor.ui.screen import Activity, Intent, Screen
from tutor.ui.sharing import copyable


def to_page(label: str, standing: HomeworkStanding, *, primary: bool = False) -> Action:
    return action(label, Do.OPEN, urlencode(standing.homework.route), primary=primary)


def to_task(standing: HomeworkStanding, task: Task, say: Translator) -> Action:
    label = say("next-step", title=task.title(say))
    return action(label, Do.OPEN, standing.link_to(task), primary=True)


def how_far(standing: HomeworkStanding, say: Translator) -> str:
    done, total = standing.counts
    return say.phrase("work-done", done=done, total=total)


def listed(standings: Sequence[HomeworkStanding], say: Translator) -> list[Block]:
    def item(standing: HomeworkStanding) -> Action:
        facts = [how_far(standing, say)]
        if day := standing.homework.set_on:
            facts.append(say.phrase("work-set-on", day=day_and_month(day)))
        icon = "course" if standing.undone else "right"
        return to_page(standing.homework.title(say), standing) | {
            "icon": icon,
            "detail": " · ".join(facts),
        }

    if not standings:
        return []
    return [
        {"type": "section", "blocks": [heading(say("work-for-you")), listing(map(item, standings))]}
    ]


def code_blocks(standing: HomeworkStanding, say: Translator) -> list[Block]:
    """Nothing until there is something to report."""
    report = standing.report()
    if all(mark.points is None for mark in report.marks):
        return []
    how = "homework-code-so-far" if standing.undone else "homework-code-how"
    return [
        heading(say("homework-code")),
        prose(say(how, alias=alias_name(report.alias, say))),
        copyable(encode(report), say("homework-code"), say, large=True),
    ]


def _item(standing: HomeworkStanding, task: Task, say: Translator) -> Action:
    item = action(task.title(say), Do.OPEN, standing.link_to(task))
    if not task.most:
        return item
    mark = standing.mark(task)
    is_done = mark.is_done
    notes = [say.phrase("state-passed" if mark.passed else "state-done")] if is_done else []
    if mark.is_failed_test:
        notes = [say.phrase("homework-test-again")]
    if mark.points is not None and (isinstance(task, QuizTask) or not is_done):
        notes.append(
            say.phrase(
                "got-first-try" if isinstance(task, QuizTask) else f"got-{task.unit}",
                count=mark.points,
                most=task.most,
            )
        )
    elif isinstance(task, QuizTask) and (answered := standing.answered_in(task)):
        notes.append(say.phrase("homework-answered", count=answered))
    return item | {
        "detail": " · ".join(notes),
        "icon": "right" if is_done else "",
        "stars": stars(mark.stars, say) if mark.stars else None,
    }


def task_screen(standing: HomeworkStanding, how: str, say: Translator) -> Screen:
    """The tasks, and the way to the next. `how` says what happens to the results."""
    items = [_item(standing, task, say) for task in standing.homework.tasks]
    undone = standing.undone
    return Screen(
        f"homework-{standing.homework.name}",
        standing.homework.title(say),
        lead=[prose(how if undone else say("work-this-done"))],
        work=[{"type": "list", "path": True, "items": items}],
        actions=[to_task(standing, undone[0], say) if undone else link(say("home"))],
    )


class HomeworkPage(Activity):
    """What a homework link opens."""

    def __init__(self, standing: HomeworkStanding) -> None:
        self.standing, self.route = standing, standing.homework.route
        self.is_wiping = False
        standing.take_up()

    def act(self, intent: Intent) -> None:
        self.is_wiping = intent.do == Do.ASK_WIPE

    def screen(self, say: Translator) -> Screen:
        standing = self.standing
        if self.is_wiping:
            return asking_to_wipe(
                standing.homework.title(say), say, then_open=urlencode(self.route)
            )
        screen = task_screen(standing, say("homework-start"), say)
        if code := code_blocks(standing, say):
            screen.work = screen.work + code if standing.undone else code + screen.work
            sharing = (
                prose(say("homework-shared-device")),
                buttons(action(say("wipe"), Do.ASK_WIPE)),
            )
            screen.work.append(folded(say("homework-not-mine"), *sharing))
        return screen
