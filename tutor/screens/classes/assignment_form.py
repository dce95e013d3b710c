"""What setting tasks and setting a test have in common: the title, the due date, and for whom."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date

from tutor.core.messages import InputError, Message
from tutor.i18n import Translator
from tutor.school.store import assignments, papers
from tutor.school.store.assignments import Assignment
from tutor.school.work.gradebook import by_label
from tutor.school.work.standing import SetWork, set_work
from tutor.screens.classes.desk import Desk, Question, TeacherScreen, class_link, tidied
from tutor.ui.blocks import action, buttons, folded, form, options, tabs
from tutor.ui.commands import Do
from tutor.ui.scene import Block, Field
from tutor.ui.screen import Intent
from tutor.ui.sharing import copyable


def _read_due(typed: str) -> date | None:
    try:
        due = date.fromisoformat(typed) if typed else None
    except ValueError as error:
        raise InputError("due-unreadable") from error
    if due and not 2000 <= due.year < 2200:
        raise InputError("due-unreadable")
    return due


class AssignmentForm(TeacherScreen):
    """Every change is stored at once: as a draft, until she sets it."""

    tab = "work"

    def __init__(self, desk: Desk, assignment: Assignment, asked: Mapping[str, str]) -> None:
        super().__init__(desk, "assignment", **asked)
        self.assignment = assignment

    @property
    def work(self) -> SetWork:
        return set_work([self.assignment], self.desk.own_lessons)[0]

    def is_gone(self) -> bool:
        if self.assignment.id:
            stored = assignments.numbered(self.db, self.group.id, str(self.assignment.id))
            if stored is None:
                return True
            self.assignment = stored
        return super().is_gone()

    def store(self, changed: Assignment) -> None:
        """A ready plan that she only looks at leaves no draft behind."""
        if changed != self.assignment:
            self._write(changed)

    def _write(self, changed: Assignment) -> None:
        self.assignment = assignments.save(self.db, changed)
        self.route = {
            "class": "assignment",
            "in": str(self.group.id),
            "id": str(self.assignment.id),
        }
        if changed.set_at:
            self.tell_pupils()

    def as_typed(self, fields: Mapping[str, str]) -> Assignment:
        typed = self.assignment
        if "title" in fields:
            typed = replace(typed, title=tidied(fields["title"]))
        return replace(typed, due=_read_due(fields["due"])) if "due" in fields else typed

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        with suppress(InputError):
            if not self.is_gone():
                self.store(self.as_typed(fields))

    def respond(self, intent: Intent) -> None:
        if intent.do == Do.ASK_DELETE and self.assignment.id:
            self.question = Question(self._what_is_deleted, "delete", self._delete)
            return
        self.store(self.as_typed(intent.fields))
        chosen = self.assignment.pupils
        if intent.do == Do.MODE:
            pupils = (chosen or []) if intent.value == "some" else None
            self.store(replace(self.assignment, pupils=pupils))
        elif intent.do == Do.PICK and chosen is not None and (pupil := self.pupil(intent.value)):
            self.store(replace(self.assignment, pupils=sorted(set(chosen) ^ {pupil.id})))
        elif intent.do in (Do.ASSIGN, Do.SEND):
            self._set(intent)
        elif intent.do == Do.CHECK:
            self._write(self.assignment)
            self.tell(Message("saved"))

    def _set(self, intent: Intent) -> None:
        assignment = self.assignment
        if not (assignment.tasks or assignment.exam):
            raise InputError("work-empty")
        if assignment.pupils == []:
            raise InputError("work-for-nobody")
        if assignment.set_at is None:
            if assignment.is_late(time.time()):
                raise InputError("due-past")
            self.store(replace(assignment, set_at=time.time()))
        if intent.do == Do.SEND:
            task = intent.value if intent.value in assignment.tasks else ""
            assignments.send(self.db, self.assignment, task)
            self.tell_pupils()
        self.tell(Message("work-sent" if intent.do == Do.SEND else "work-is-set"))
        self.onward = {"class": "live" if intent.do == Do.SEND else self.tab}

    def _what_is_deleted(self, say: Translator) -> str:
        title, (begun, _) = self.work.title(say), papers.count_for(self.db, self.assignment.id)
        if self.assignment.exam:
            return say.phrase("exam-delete-sure", title=title, count=begun)
        return say.phrase("work-delete-sure", title=title)

    def _delete(self) -> None:
        self.db.erase("assignments", self.assignment.id)
        self.onward = self.parent
        self.tell(Message("deleted"))
        self.tell_pupils()

    def boxes(self, say: Translator, *more: Field) -> list[Block]:
        assignment = self.assignment
        untitled = replace(self.work, assignment=replace(assignment, title="")).title(say)
        due = assignment.due.isoformat() if assignment.due else ""
        rows: list[Field] = [
            {
                "name": "title",
                "label": say("work-title"),
                "value": assignment.title,
                "placeholder": untitled,
                "text": True,
            },
            *more,
            {"name": "due", "label": say("work-due-box"), "value": due, "date": True},
        ]
        return [form(("", rows)), *self._audience(say)]

    def _audience(self, say: Translator) -> list[Block]:
        chosen = self.assignment.pupils
        modes = [
            action(say("work-whole-class"), Do.MODE, "all") | {"pressed": chosen is None},
            action(say("work-some-pupils"), Do.MODE, "some") | {"pressed": chosen is not None},
        ]
        if chosen is None:
            return [tabs(say("work-for-whom"), modes)]
        everyone = by_label(self.pupils) if self.desk.shows_labels else self.pupils
        names = [
            action(self.desk.name_of(each, say), Do.PICK, str(each.id))
            | {"pressed": each.id in chosen}
            for each in everyone
        ]
        label = say("work-for-whom")
        return [tabs(label, modes), options(label, names), *self.labels_switch(say)]

    def foot(self, say: Translator) -> list[Block]:
        assignment = self.assignment
        delete = action(say("delete"), Do.ASK_DELETE)
        if not assignment.set_at:
            return [buttons(delete)] if assignment.id else []
        address = self.school.address.link(work=str(assignment.id), join=self.group.code)
        marks = class_link(say("class-results"), "results", by=assignment.id)
        return [
            folded(say("work-link"), copyable(address, say("work-link"), say)),
            buttons(marks, delete),
        ]
