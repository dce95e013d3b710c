"""The work that is set, the ready plans, her own lessons and her tools."""

from datetime import date

from tutor.authoring.review import LIMIT, lesson_text
from tutor.core.messages import InputError, Message
from tutor.i18n import Translator
from tutor.i18n.dates import day_and_month, day_of
from tutor.school.store import assignments, classes
from tutor.school.work.standing import SetWork, set_work
from tutor.screens.classes.desk import Desk, Question, TeacherScreen, class_link
from tutor.screens.home import taught_games
from tutor.screens.teach.menu import tools
from tutor.tasks.kinds import minutes, tasks_at
from tutor.tasks.plans import plans
from tutor.ui.blocks import action, buttons, folded, heading, listing, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block, StepRow
from tutor.ui.screen import Intent, Screen

_RECENT = 3


def _summary(work: SetWork, say: Translator) -> str:
    assignment, facts = work.assignment, []
    if assignment.set_at is None:
        facts.append(say.phrase("work-draft"))
    else:
        facts.append(say.phrase("work-set-on", day=day_of(assignment.set_at)))
        if assignment.exam:
            facts.append(say.phrase("exam-closed" if assignment.is_closed else "exam-open"))
    if due := assignment.due:
        facts.append(say.phrase("work-due", day=day_and_month(due)))
    if assignment.pupils is not None:
        facts.append(say.phrase("work-for-some", count=len(assignment.pupils)))
    return " · ".join(facts)


class WorkList(TeacherScreen):
    """Where she prepares."""

    tab = "work"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, self.tab)

    def respond(self, intent: Intent) -> None:
        if intent.do == Do.UPLOAD:
            lesson_id = self.school.keep_lesson(self.desk.teacher, lesson_text(intent.file))
            self.onward = {"class": "assignment", "task": f"lesson={lesson_id}"}
        elif intent.do == Do.REMOVE and (lesson := self.desk.own_lessons.get(intent.value)):
            self._refuse_if_set(lesson.id)
            self.question = Question(
                lambda say: say.phrase("own-lesson-sure", title=say(lesson.title)),
                "delete",
                lambda: self._drop(lesson.id),
            )

    def _refuse_if_set(self, lesson_id: str) -> None:
        for group in classes.of_teacher(self.db, self.desk.teacher):
            for each in assignments.of_class(self.db, group.id):
                if f"lesson={lesson_id}" in each.tasks:
                    raise InputError("own-lesson-in-use")

    def _drop(self, lesson_id: str) -> None:
        self._refuse_if_set(lesson_id)
        self.school.drop_lesson(self.desk.teacher, lesson_id)
        self.tell(Message("deleted"))

    def _given(self, say: Translator) -> list[Block]:
        """The newest few stay in sight, and so does whatever still needs her."""
        works = set_work(assignments.of_class(self.db, self.group.id), self.desk.own_lessons)
        current: list[Action] = []
        earlier: list[Action] = []
        for place, work in enumerate(reversed(works)):
            each = work.assignment
            is_open = (each.exam and not each.is_closed) or (each.due and each.due >= date.today())
            item = class_link(work.title(say), "assignment", id=each.id)
            item |= {"icon": "star" if each.exam else "course", "detail": _summary(work, say)}
            (current if place < _RECENT or is_open or not each.set_at else earlier).append(item)
        blocks: list[Block] = [heading(say("work-given")), listing(current)] if current else []
        return [*blocks, folded(say("work-earlier"), listing(earlier))] if earlier else blocks

    def _plans(self, game: str, say: Translator) -> Block:
        items: list[Action] = [
            class_link(say(f"plan-{name}"), "assignment", plan=name)
            | {"note": say("minutes", count=minutes(tasks_at(links, {})))}
            for name, links in plans().items()
            if name.partition("-")[0] == game
        ]
        items.append(class_link(say("exam-new"), "assignment", test=game) | {"icon": "star"})
        return {"type": "section", "blocks": [heading(say(f"game-{game}")), listing(items)]}

    def _own_lessons(self, say: Translator) -> list[Block]:
        rows: list[StepRow] = [
            {
                "label": say(lesson.title),
                "problems": [],
                "tools": [
                    class_link(say("work-set"), "assignment", task=f"lesson={name}"),
                    action(say("preview", title=say(lesson.title)), Do.PEEK, f"lesson={name}"),
                    action(say("remove-named", title=say(lesson.title)), Do.REMOVE, name),
                ],
            }
            for name, lesson in self.desk.own_lessons.items()
        ]
        blocks: list[Block] = [heading(say("own-lessons"))]
        blocks.append({"type": "steps", "steps": rows} if rows else prose(say("own-lessons-how")))
        if self.desk.progress.draft:
            blocks.append(
                buttons(class_link(say("own-lesson-from-editor"), "assignment", task="editor"))
            )
        upload = say("editor-open")
        return [
            *blocks,
            {"type": "upload", "label": upload, "accept": ".toml,.txt", "limit": LIMIT},
        ]

    def draw(self, say: Translator) -> Screen:
        work: list[Block] = [
            *self._given(say),
            heading(say("plans")),
            prose(say("plans-how"), style="aside"),
            {"type": "columns", "blocks": [self._plans(game, say) for game in taught_games()]},
            buttons(class_link(say("work-build"), "assignment")),
            *self._own_lessons(say),
            heading(say("tools")),
            tools(say),
        ]
        return Screen("", "", work=work)
