"""The work that is set for a pupil: on the home screen, and one assignment's tasks."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from tutor.i18n import Translator
from tutor.i18n.dates import day_and_month
from tutor.progress.model import Progress
from tutor.school.work.standing import PupilsWork
from tutor.screens.home import Home
from tutor.tasks.kinds import QuizTask, Task
from tutor.ui.blocks import action, buttons, folded, heading, link, listing, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block
from tutor.ui.screen import Activity, Intent, Screen


class Agenda(Protocol):
    """A pupil's assignments as they now stand. Those `waiting` are in the order to do them."""

    works: Sequence[PupilsWork]
    waiting: Sequence[PupilsWork]


def due_note(own: PupilsWork, say: Translator) -> str:
    due = own.assignment.due
    if not (due and own.is_waiting):
        return ""
    key = "work-overdue" if own.assignment.is_late(time.time()) else "work-due"
    return say.phrase(key, day=day_and_month(due))


def _standing(own: PupilsWork, say: Translator) -> str:
    if not own.assignment.exam:
        done, total = own.counts
        return say.phrase("work-done", done=done, total=total) if total else ""
    if own.assignment.is_closed:
        return say.phrase("exam-marked" if own.paper else "exam-closed")
    return say.phrase("exam-open" if own.is_waiting else "exam-handed-in")


def start_link(own: PupilsWork, task: Task | None, say: Translator) -> Action:
    """To the task, or with none to the assignment."""
    if task is None:
        title = own.work.title(say)
        return link(say("next-step", title=title), primary=True, work=own.assignment.id)
    return action(say("next-step", title=task.title(say)), Do.OPEN, own.link_to(task), primary=True)


def _listed(works: Sequence[PupilsWork], say: Translator) -> Block:
    return listing(
        link(own.work.title(say), work=own.assignment.id)
        | {
            "icon": "star" if own.assignment.exam else "course",
            "detail": " · ".join(filter(None, [_standing(own, say), due_note(own, say)])),
        }
        for own in works
    )


class ClassHome(Home):
    """The home screen on a class server. A guest has no `agenda`."""

    def __init__(self, progress: Progress, agenda: Agenda | None = None) -> None:
        super().__init__(progress, {})
        self.agenda = agenda

    def _lead(self, say: Translator) -> list[Block]:
        if not (self.agenda and self.agenda.works):
            return super()._lead(say)
        waiting = self.agenda.waiting
        earlier = [own for own in reversed(self.agenda.works) if not own.is_waiting]
        blocks: list[Block] = [heading(say("work-for-you"))]
        if waiting:
            first = start_link(waiting[0], next(iter(waiting[0].undone), None), say)
            blocks += [buttons(first), _listed(waiting, say)]
            blocks += [folded(say("work-earlier"), _listed(earlier, say))] if earlier else []
        else:
            blocks += [prose(say("work-all-done")), _listed(earlier[:1], say)]
            blocks += (
                [folded(say("work-earlier"), _listed(earlier[1:], say))] if earlier[1:] else []
            )
        return [{"type": "section", "blocks": blocks}, heading(say("work-on-your-own"))]

    def _items(self, game: str, say: Translator) -> list[Action]:
        items = super()._items(game, say)
        items.insert(2, link(say("play-together"), tables=game) | {"icon": "person"})
        return items

    def _foot(self, say: Translator) -> list[Action]:
        return [link(say("mine"), mine="progress"), link(say("who-title"), who="me")]


class AssignmentPage(Activity):
    """One assignment's tasks, or the way into a test. The teacher may have `chosen` one task."""

    def __init__(self, own: PupilsWork, chosen: str, begin_exam: Callable[[], None]) -> None:
        self.own, self.begin_exam = own, begin_exam
        self.chosen = next((task for task in own.work.tasks if task.link == chosen), None)
        self.route: Mapping[str, str] = {"work": str(own.assignment.id)}
        if self.chosen:
            self.route = {**self.route, "task": chosen}

    def act(self, intent: Intent) -> None:
        if intent.do == Do.START and self.own.assignment.exam and self.own.is_waiting:
            self.begin_exam()

    def screen(self, say: Translator) -> Screen:
        own = self.own
        screen = Screen(f"work-{own.assignment.id}", own.work.title(say))
        if due := due_note(own, say):
            screen.lead.append(prose(due[:1].upper() + due[1:], style="aside"))
        if exam := own.assignment.exam:
            if own.is_waiting:
                screen.lead.append(prose(say("exam-intro", count=len(exam.rules)), style="rule"))
                screen.actions = [action(say("exam-start"), Do.START, primary=True)]
            else:
                screen.lead.append(prose(say("exam-wait" if own.paper else "exam-missed")))
                screen.actions = [link(say("home"), primary=True)]
            return screen
        screen.work = [{"type": "list", "path": True, "items": self._items(say)}]
        if task := self.chosen or next(iter(own.undone), None):
            screen.actions = [start_link(own, task, say)]
        else:
            screen.lead += [prose(say("work-this-done"))] if own.work.marked_tasks else []
            screen.actions = [link(say("home"), primary=True)]
        return screen

    def _items(self, say: Translator) -> list[Action]:
        own, items = self.own, []
        for task in own.work.tasks:
            mark, item = own.marks[task.link], action(task.title(say), Do.OPEN, own.link_to(task))
            is_done = mark.done_at is not None
            notes = [say.phrase("state-done")] if is_done else []
            if mark.points is not None and (isinstance(task, QuizTask) or not is_done):
                notes.append(say.phrase(f"got-{task.unit}", count=mark.points, most=task.most))
            items.append(item | {"detail": " · ".join(notes), "icon": "right" if is_done else ""})
        return items
