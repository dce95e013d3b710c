"""Setting a sequence of tasks: a ready plan as it is or changed, or one of her own."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from tutor.i18n import Translator
from tutor.school.store.assignments import Assignment
from tutor.screens.classes.assignment_form import AssignmentForm
from tutor.screens.classes.desk import Desk
from tutor.screens.teach.choosing import choices, preview, with_minutes
from tutor.tasks.homework import word_for
from tutor.tasks.kinds import Task, minutes, task_at, tasks_at
from tutor.ui.blocks import action, buttons, heading, link, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block, StepRow
from tutor.ui.screen import Intent, Screen

_CHANGING, _PICKING = "change", "pick"


class TaskEditor(AssignmentForm):
    """Its `view` is the tasks as they are, changing them, or picking more."""

    def __init__(self, desk: Desk, assignment: Assignment, asked: Mapping[str, str]) -> None:
        super().__init__(desk, assignment, asked)
        self.view = "" if assignment.tasks else _PICKING

    def respond(self, intent: Intent) -> None:
        super().respond(intent)
        links, chosen = list(self.assignment.tasks), intent.value
        if intent.do == Do.VIEW:
            self.view = chosen if chosen in (_CHANGING, _PICKING) else ""
        elif intent.do in (Do.TOGGLE, Do.REMOVE) and chosen in links:
            links.remove(chosen)
        elif intent.do == Do.TOGGLE and task_at(chosen, self.desk.own_lessons):
            links.append(chosen)
        elif intent.do in (Do.UP, Do.DOWN) and chosen in links:
            place = links.index(chosen)
            links.insert(max(0, place + (1 if intent.do == Do.DOWN else -1)), links.pop(place))
        self.store(replace(self.assignment, tasks=tuple(links)))

    def _tools(self, task: Task, say: Translator) -> list[Action]:
        title = task.title(say)
        if self.view == _CHANGING:
            return [
                action(say("move-up", title=title), Do.UP, task.link),
                action(say("move-down", title=title), Do.DOWN, task.link),
                action(say("remove-named", title=title), Do.REMOVE, task.link),
            ]
        if self.assignment.set_at and self.assignment.tasks[1:]:
            return [preview(task, say), action(say("work-send-task"), Do.SEND, task.link)]
        return [preview(task, say)]

    def draw(self, say: Translator) -> Screen:
        if self.view == _PICKING:
            return self._picker(say)
        work, is_set = self.work, self.assignment.set_at is not None
        lead: list[Block] = [heading(work.title(say))]
        if self.assignment.plan:
            lead.append(prose(say(f"plan-{self.assignment.plan}-about")))
        if count := minutes(work.tasks):
            lead.append(prose(say("work-takes", count=count), style="aside"))
        rows: list[StepRow] = [
            {"label": with_minutes(task, say), "problems": [], "tools": self._tools(task, say)}
            for task in work.tasks
        ]
        changing = (
            action(say("work-changed"), Do.VIEW)
            if self.view
            else action(say("work-change"), Do.VIEW, _CHANGING)
        )
        blocks: list[Block] = [
            *self.boxes(say),
            {"type": "steps", "steps": rows} if rows else prose(say("work-empty")),
            buttons(action(say("work-add-tasks"), Do.VIEW, _PICKING), changing),
            *self._as_homework(say),
            *self.foot(say),
        ]
        actions = [
            action(say("keeper-save"), Do.CHECK) if is_set else action(say("work-set"), Do.ASSIGN),
            action(say("work-send" if is_set else "work-set-and-send"), Do.SEND, primary=True),
        ]
        return Screen("", "", lead, work=blocks, actions=actions)

    def _as_homework(self, say: Translator) -> list[Block]:
        """For pupils who cannot reach this server from home."""
        links, set_at = self.assignment.tasks, self.assignment.set_at
        if not (set_at and self.work.marked_tasks and len(tasks_at(links, {})) == len(links)):
            return []
        asked = {"tasks": " ".join(map(word_for, links)), "set": date.fromtimestamp(set_at)}
        return [
            buttons(
                link(say("homework-make"), primary=False, teach="homework", view="share", **asked)
            )
        ]

    def _picker(self, say: Translator) -> Screen:
        work = choices(self.assignment.tasks, self.desk.own_lessons, say)
        tasks = self.work.tasks
        done = say("work-picked", count=len(tasks), minutes=minutes(tasks))
        lead: list[Block] = [heading(say("work-add-tasks"))]
        return Screen(_PICKING, "", lead, work=work, actions=[action(done, Do.VIEW, primary=True)])
