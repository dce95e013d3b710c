"""One pupil's class and assignments as they now stand, and what is next for them."""

from collections.abc import Sequence
from urllib.parse import urlencode

from tutor.core.messages import InputError
from tutor.i18n import Translator
from tutor.school.school import School
from tutor.school.store import assignments, classes, polls, tables, tournaments
from tutor.school.store.pupils import Pupil
from tutor.school.work.standing import PupilsWork, by_urgency, set_work, work_of
from tutor.screens.pupil.set_work import start_link
from tutor.tasks.kinds import QuizTask, Task
from tutor.ui.blocks import link
from tutor.ui.scene import Action


class Agenda:
    """`here` is always the first part of the link that is on the pupil's screen."""

    def __init__(self, school: School, pupil: Pupil) -> None:
        self.school, self.pupil = school, pupil
        self.refresh()

    def refresh(self) -> None:
        db = self.school.db
        if (group := classes.numbered(db, self.pupil.class_id)) is None:
            raise InputError("gone")
        self.group, self.rules = group, group.chosen_rules
        self.own_lessons = self.school.own_lessons(group.teacher)
        self._given = set_work(assignments.of_class(db, group.id), self.own_lessons)
        self.poll = polls.current(db, group.id)
        self.tournament = tournaments.running(db, group.id)
        seated_at = tables.of_player(db, group.id, self.pupil.as_sitter.id)
        self.table = next((each for each in seated_at if each.number), None)
        self.refresh_marks()

    @property
    def call_to_table(self) -> object:
        """It differs whenever she has seated the pupil anew, and is None if she has not."""
        if self.table:
            return self.table.id, self.table.seat_of(self.pupil.as_sitter.id)
        return self.tournament.id if self.tournament else None

    def refresh_marks(self) -> None:
        self.works: Sequence[PupilsWork] = work_of(self.school.db, self.pupil.id, self._given)
        self.waiting: Sequence[PupilsWork] = by_urgency(self.works, self.group.sent)

    def numbered(self, number: object) -> PupilsWork | None:
        return next((own for own in self.works if str(own.assignment.id) == str(number)), None)

    @property
    def exam_being_sat(self) -> PupilsWork | None:
        return next((own for own in self.works if own.is_being_sat), None)

    def sent_link(self) -> str | None:
        """What she opened on every device, if it is for this pupil and not yet done.

        A quiz waits behind a button: a tap meant for the last screen must not answer it.
        """
        own = self.numbered(self.group.sent)
        if own is None:
            return None
        chosen = (task for task in own.work.tasks if task.link == self.group.sent_task)
        endless = () if own.work.marked_tasks else own.work.tasks
        task = next(iter([*chosen, *own.undone, *endless]), None)
        if task and not isinstance(task, QuizTask):
            return task.link
        page = {"work": own.assignment.id, **({"task": task.link} if task else {})}
        return urlencode(page) if task or own.is_waiting else None

    def _in_hand(self, here: str) -> PupilsWork | None:
        """The assignment that the task on the screen belongs to, or else the most urgent."""
        holding = (own for own in self.waiting if here in own.marks)
        return next(iter([*holding, *self.waiting]), None)

    @staticmethod
    def _after(own: PupilsWork, here: str) -> Task | None:
        return next((task for task in own.undone if task.link != here), None)

    def in_brief(self, here: str, say: Translator) -> Action | None:
        if (own := self._in_hand(here)) is None:
            return None
        done, total = own.counts
        if not total and here == f"work={own.assignment.id}":
            return None
        task = self._after(own, here)
        parts = [say("work-done", done=done, total=total)] if total else []
        if task or not total:
            parts.append(start_link(own, task, say)["label"])
        return link(" · ".join(parts), work=own.assignment.id)

    def way_on(self, here: str, say: Translator) -> Action | None:
        """Where to go from a task that is set, once it is done."""
        holding = [own for own in self.works if here in own.marks]
        if not holding or any(own.marks[here].done_at is None for own in holding):
            return None
        if own := self._in_hand(here):
            return start_link(own, self._after(own, here), say)
        return link(say("work-finished"), primary=True, work=holding[-1].assignment.id)
