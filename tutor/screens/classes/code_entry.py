"""Saying whose each pasted code is, before it goes into the gradebook."""

from collections.abc import Mapping

from tutor.authoring.review import review
from tutor.core.messages import InputError, Message
from tutor.i18n import Translator
from tutor.school.store import pupils
from tutor.school.work.coded import CodeBook
from tutor.school.work.gradebook import by_label
from tutor.screens.classes.desk import LONGEST_NAME, Desk, TeacherScreen
from tutor.tasks.pasted import Pasted, PastedPupil
from tutor.tasks.report import CodeResults, tasks_by_name
from tutor.ui.blocks import action, form, heading, link, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block, Field
from tutor.ui.screen import Intent, Screen

# A message from the page holds only so many boxes.
_MOST_ROWS = 90
_NEW, _NOBODY = "new", "nobody"


class CodeEntry(TeacherScreen):
    """A choice of pupil for each row of the report."""

    tab = "results"

    def __init__(self, desk: Desk, pasted: Pasted) -> None:
        super().__init__(desk, "codes")
        if len(pasted.pupils) > _MOST_ROWS:
            raise InputError("codes-too-many-pupils", limit=_MOST_ROWS)
        self.pasted, self.parent = pasted, {"teach": "codes"}
        desk.shows_labels = True
        self._keep_drafted_lesson()

    def _keep_drafted_lesson(self) -> None:
        """The homework may have been the lesson that is still in her editor."""
        draft = self.desk.progress.draft
        drafted = review(draft, fully=False).lesson if draft else None
        named = {name for work in self.pasted.works for name, _ in work.tasks}
        if drafted and tasks_by_name([drafted]).keys() & (named - self._book().own_tasks.keys()):
            self.school.keep_lesson(self.desk.teacher, draft)

    def _book(self) -> CodeBook:
        return CodeBook(self.db, self.group.id, self.desk.own_lessons)

    def _suggested(self, book: CodeBook, row: PastedPupil) -> str:
        """In a class that has its list of names, a stranger is more likely a misspelling."""
        if pupil := book.likely_pupil(row):
            return str(pupil.id)
        return _NOBODY if book.everyone else _NEW

    def respond(self, intent: Intent) -> None:
        if intent.do != Do.CHECK:
            return
        book = self._book()
        with self.db.transaction():
            placed = self._placed(book, intent.fields)
            book.enter(placed)
        count = len({pupil for _, pupil in placed if pupil})
        left_out = sum(pupil is None for _, pupil in placed)
        self.tell(Message("codes-entered", count=count, left=left_out))
        self.tell_pupils()
        self.desk.pasted, self.onward = None, {"class": "results"}

    def _placed(
        self, book: CodeBook, fields: Mapping[str, str]
    ) -> list[tuple[PastedPupil, int | None]]:
        placed = []
        known = {str(each.id): each.id for each in book.everyone}
        for number, row in enumerate(self.pasted.pupils):
            choice = fields.get(f"whose-{number}", self._suggested(book, row))
            if choice == _NEW:
                known[choice] = pupils.add(self.db, self.group.id, row.note[:LONGEST_NAME]).id
            placed.append((row, known.get(choice)))
        return placed

    def draw(self, say: Translator) -> Screen:
        book = self._book()
        results = CodeResults(self.pasted, book.own_tasks, say)
        choices = [(_NOBODY, say("codes-leave-out")), (_NEW, say("codes-new-pupil"))]
        choices += [(str(each.id), each.labelled(say)) for each in by_label(book.everyone)]
        rows: list[Field] = [
            {
                "name": f"whose-{number}",
                "label": results.name(row),
                "value": self._suggested(book, row),
                "options": choices,
            }
            for number, row in enumerate(self.pasted.pupils)
        ]
        unmatched = [row for row in rows if row["value"] == _NOBODY]
        groups = [
            (say("codes-unmatched"), unmatched),
            (
                say("codes-matched") if unmatched else "",
                [row for row in rows if row not in unmatched],
            ),
        ]
        lead: list[Block] = [heading(say("codes-whose")), prose(say("codes-whose-how"))]
        for work in self.pasted.works:
            if book.tasks_of(work) is None:
                lead.append(
                    prose(
                        say("codes-lesson-missing", title=results.title(work)),
                        style="plain problem",
                    )
                )
            elif book.assignment_for(work) is None:
                lead.append(
                    prose(
                        say("codes-new-assignment", title=results.title(work)), style="plain aside"
                    )
                )
        actions = [
            link(say("cancel"), teach="codes"),
            action(say("codes-enter"), Do.CHECK, primary=True),
        ]
        return Screen(
            "", "", lead, work=[form(*(each for each in groups if each[1]))], actions=actions
        )
