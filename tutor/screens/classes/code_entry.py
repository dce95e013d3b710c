"""Saying whose each pasted code is, before it goes into the gradebook."""

import secrets
from collections import Counter
from collections.abc import Mapping

from tutor.authoring.review import review
from tutor.classroom.results import alias_name
from tutor.core.messages import InputError, Message
from tutor.i18n import Translator
from tutor.i18n.dates import day_of
from tutor.school.store import pupils
from tutor.school.store.assignments import Assignment
from tutor.school.work.coded import CodeBook
from tutor.school.work.gradebook import by_label
from tutor.school.work.standing import set_work
from tutor.screens.classes.desk import LONGEST_NAME, Desk, TeacherScreen
from tutor.tasks.pasted import Pasted, PastedPupil, Work
from tutor.tasks.report import CodeResults, tasks_by_name
from tutor.ui.blocks import action, form, heading, link, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block, Field
from tutor.ui.screen import Intent, Screen

# A message from the page holds only so many boxes.
_MOST_ROWS = 100
_NEW, _NOBODY = "new", "nobody"
_LONGEST_CHOICE = 26


def _brief(choice: str) -> str:
    """A list to choose from does not wrap, and must fit a phone."""
    return choice.strip() if len(choice) <= _LONGEST_CHOICE else f"{choice[: _LONGEST_CHOICE - 1]}…"


class CodeEntry(TeacherScreen):
    """A choice of pupil for each row of the report."""

    tab = "results"

    def __init__(self, desk: Desk, pasted: Pasted) -> None:
        # The page puts back what was chosen on a screen, so each paste must be a new one.
        super().__init__(desk, "codes", paste=secrets.token_hex(4))
        if len(pasted.pupils) + len(pasted.works) > _MOST_ROWS:
            raise InputError("codes-too-many-pupils", limit=_MOST_ROWS - len(pasted.works))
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

    def _is_sure(self, book: CodeBook, row: PastedPupil) -> bool:
        """Not if the code is with one pupil, and the name beside it is another's."""
        pupil, fitting = book.likely_pupil(row), book.fitting(row)
        return pupil is not None and (pupil in fitting or not fitting)

    def _suggested_assignment(self, book: CodeBook, work: Work) -> str:
        doers = (row for row in self.pasted.pupils if work in row.homework)
        found = book.likely_assignment(work, {alias for row in doers for alias in row.aliases})
        return str(found.id) if found else _NEW

    def respond(self, intent: Intent) -> None:
        if intent.do != Do.CHECK:
            return
        book = self._book()
        with self.db.transaction():
            placed = self._placed(book, intent.fields)
            book.enter(placed, self._given(book, intent.fields))
        self.tell_pupils()
        self.desk.pasted, self.onward = None, {"class": "results"}
        entered = [pupil for _, pupil in placed if pupil]
        if left_out := [row.name or "?" for row, pupil in placed if pupil is None]:
            told = Message("codes-entered-some", count=len(set(entered)), names="; ".join(left_out))
            self.desk.news = ("note", told)
        else:
            self.tell(Message("codes-entered", count=len(set(entered)), rows=len(entered)))

    def _given(self, book: CodeBook, fields: Mapping[str, str]) -> dict[Work, Assignment]:
        given = {}
        for number, work in enumerate(self.pasted.works):
            choice = fields.get(f"work-{number}", self._suggested_assignment(book, work))
            for each in book.assignments_like(work):
                if str(each.id) == choice:
                    given[work] = each
        return given

    def _placed(
        self, book: CodeBook, fields: Mapping[str, str]
    ) -> list[tuple[PastedPupil, int | None]]:
        placed = []
        known = {str(each.id): each.id for each in book.everyone}
        for number, row in enumerate(self.pasted.pupils):
            choice = fields.get(f"whose-{number}", self._suggested(book, row))
            if choice == _NEW:
                known[choice] = pupils.add(self.db, self.group.id, row.name[:LONGEST_NAME]).id
            placed.append((row, known.get(choice)))
        return placed

    def _pupil_rows(self, book: CodeBook, results: CodeResults) -> list[Field]:
        say = results.say
        choices = [(_NOBODY, say("codes-leave-out")), (_NEW, say("codes-new-pupil"))]
        labels = Counter(_brief(each.label) for each in book.everyone)
        for each in by_label(book.everyone):
            is_clear = each.label and labels[_brief(each.label)] == 1
            name = each.label if is_clear else f"{alias_name(each.alias, say)} {each.label}"
            choices.append((str(each.id), _brief(name)))
        return [
            {
                "name": f"whose-{number}",
                "label": results.name(row),
                "value": self._suggested(book, row),
                "options": choices,
                "notes": [
                    say("codes-held-by", name=each.labelled(say)) for each in book.holders(row)
                ],
            }
            for number, row in enumerate(self.pasted.pupils)
        ]

    def _work_rows(self, book: CodeBook, results: CodeResults) -> list[Field]:
        say = results.say

        def choices(work: Work) -> list[tuple[str, str]]:
            alike = set_work(book.assignments_like(work), self.desk.own_lessons)
            titled = [
                (
                    str(each.assignment.id),
                    _brief(f"{day_of(each.assignment.set_at or 0)} {each.title(say)}"),
                )
                for each in alike
            ]
            return [(_NEW, say("work-new")), *titled]

        return [
            {
                "name": f"work-{number}",
                "label": results.title(work),
                "value": self._suggested_assignment(book, work),
                "options": choices(work),
            }
            for number, work in enumerate(self.pasted.works)
            if book.tasks_of(work)
        ]

    def draw(self, say: Translator) -> Screen:
        book = self._book()
        results = CodeResults(self.pasted, book.own_tasks, say)
        rows = self._pupil_rows(book, results)
        sure = [
            row
            for row, pasted in zip(rows, self.pasted.pupils, strict=True)
            if self._is_sure(book, pasted)
        ]
        groups = [
            (say("codes-unmatched"), [row for row in rows if row not in sure]),
            (say("codes-matched"), sure),
            (say("codes-which-work"), self._work_rows(book, results)),
        ]
        work: list[Block] = [form(*(each for each in groups if each[1]))]
        found = {row["value"] for row in rows}
        if absent := [
            each.labelled(say) for each in by_label(book.everyone) if str(each.id) not in found
        ]:
            work.append(prose(say("codes-none-from", names="; ".join(absent)), style="plain aside"))
        lead: list[Block] = [heading(say("codes-whose")), prose(say("codes-whose-how"))]
        actions = [
            link(say("cancel"), teach="codes"),
            action(say("codes-enter"), Do.CHECK, primary=True),
        ]
        return Screen("", "", lead, work=work, actions=actions)
