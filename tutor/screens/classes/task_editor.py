"""Setting a sequence of tasks: a ready plan as it is or changed, or one of her own."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.i18n import Translator
from tutor.school.store.assignments import Assignment
from tutor.school.work.plans import catalogue
from tutor.school.work.tasks import Task, minutes, task_at, tasks_at
from tutor.screens.classes.assignment_form import AssignmentForm
from tutor.screens.classes.desk import Desk
from tutor.screens.home import taught_games
from tutor.ui.blocks import action, buttons, folded, heading, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block, StepRow
from tutor.ui.screen import Intent, Screen

_CHANGING, _PICKING = "change", "pick"


def _with_minutes(task: Task, say: Translator) -> str:
    count = minutes([task])
    return f"{task.title(say)} · {say('minutes', count=count)}" if count else task.title(say)


def _preview(task: Task, say: Translator) -> Action:
    return action(say("preview", title=task.title(say)), Do.PEEK, task.link)


class TaskEditor(AssignmentForm):
    """Its `view` is the tasks as they are, changing them, or picking more."""

    def __init__(self, desk: Desk, assignment: Assignment, asked: Mapping[str, str]) -> None:
        super().__init__(desk, assignment, asked)
        self.view = "" if assignment.tasks else _PICKING

    def respond(self, intent: Intent) -> None:
        super().respond(intent)
        links, link = list(self.assignment.tasks), intent.value
        if intent.do == Do.VIEW:
            self.view = link if link in (_CHANGING, _PICKING) else ""
        elif intent.do in (Do.TOGGLE, Do.REMOVE) and link in links:
            links.remove(link)
        elif intent.do == Do.TOGGLE and task_at(link, self.desk.own_lessons):
            links.append(link)
        elif intent.do in (Do.UP, Do.DOWN) and link in links:
            place = links.index(link)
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
            return [_preview(task, say), action(say("work-send-task"), Do.SEND, task.link)]
        return [_preview(task, say)]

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
            {"label": _with_minutes(task, say), "problems": [], "tools": self._tools(task, say)}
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
            *self.foot(say),
        ]
        actions = [
            action(say("keeper-save"), Do.CHECK) if is_set else action(say("work-set"), Do.ASSIGN),
            action(say("work-send" if is_set else "work-set-and-send"), Do.SEND, primary=True),
        ]
        return Screen("", "", lead, work=blocks, actions=actions)

    def _choices(self, links: list[str], say: Translator) -> Block:
        def toggle(task: Task) -> Action:
            is_in = task.link in self.assignment.tasks
            label = say("work-task-in" if is_in else "work-task-add")
            return action(label, Do.TOGGLE, task.link) | {"pressed": is_in}

        rows: list[StepRow] = [
            {
                "label": _with_minutes(task, say),
                "problems": [],
                "tools": [_preview(task, say), toggle(task)],
            }
            for task in tasks_at(links, self.desk.own_lessons)
        ]
        return {"type": "steps", "steps": rows}

    def _picker(self, say: Translator) -> Screen:
        work: list[Block] = []
        if own := [f"lesson={name}" for name in self.desk.own_lessons]:
            work.append(folded(say("own-lessons"), self._choices(own, say)))
        for game in taught_games():
            work += [
                folded(f"{say(f'game-{game}')}: {say(kind)}", self._choices(links, say))
                for kind, links in catalogue(game).items()
            ]
        tasks = self.work.tasks
        done = say("work-picked", count=len(tasks), minutes=minutes(tasks))
        lead: list[Block] = [heading(say("work-add-tasks"))]
        return Screen(_PICKING, "", lead, work=work, actions=[action(done, Do.VIEW, primary=True)])
