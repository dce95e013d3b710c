"""One pupil's page: their marks, every attempt, and labelling, merging and removing them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import groupby

from tutor.core.messages import InputError, Message
from tutor.i18n import Translator
from tutor.i18n.dates import day_of
from tutor.learning.result import Kind
from tutor.school.merging import merge_pupils
from tutor.school.store import papers, pupils, results
from tutor.school.store.codes import in_halves
from tutor.school.store.pupils import Pupil
from tutor.school.work.attempts import Attempt
from tutor.school.work.coded import NO_ASSIGNMENT, assignment_in
from tutor.school.work.gradebook import Column, Gradebook, by_label
from tutor.screens.classes.desk import Desk, Question, TeacherScreen, class_link, tidied
from tutor.screens.classes.marks import cell_in_words
from tutor.screens.classes.slips import slips_for
from tutor.tasks.kinds import activity_title
from tutor.ui.blocks import action, buttons, folded, form, heading, listing, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Block, Field
from tutor.ui.screen import Intent, Screen

_ANSWERS_SHOWN = 20
# In place of an assignment, for the numbers of a result code.
_TOTALS = "totals"


def _time_of(moment: float) -> str:
    return f"{day_of(moment)} {datetime.fromtimestamp(moment):%H.%M}"


def latest_answers(desk: Desk, pupil: Pupil, say: Translator) -> list[Block]:
    groups: list[tuple[str, list[Field]]] = []
    latest = results.latest_in_words(desk.school.db, pupil.id, say.language, _ANSWERS_SHOWN)
    for _, together in groupby(latest, lambda each: (each[0].activity, day_of(each[0].at))):
        entries = list(together)
        rows: list[Field] = [
            {
                "name": "",
                "label": said.asked,
                "shown": said.given,
                "mark": "" if entry.score else "wrong",
                "verdict": say.phrase("verdict-right" if entry.score else "verdict-wrong"),
                "notes": [
                    *filter(None, [said.told]),
                    *([say("attempt-hint-count", count=entry.hints)] if entry.hints else []),
                ],
            }
            for entry, lines in entries
            for said in lines
        ]
        newest = entries[0][0]
        title = activity_title(newest.activity, newest.kind, desk.own_lessons, say)
        groups.append((f"{title}, {_time_of(newest.at)}", rows))
    return [
        heading(say("pupil-answers")),
        form(*groups) if groups else prose(say("pupil-no-answers")),
    ]


def _attempt_row(title: str, attempt: Attempt, say: Translator) -> Field:
    is_quiz = attempt.first.is_a(Kind.QUIZ) or attempt.first.is_a(Kind.QUESTION)
    key = "got-right" if is_quiz else "got-unaided"
    facts = [say.phrase(key, count=attempt.right, most=attempt.tried)] if attempt.tried else []
    if attempt.hints:
        facts.append(say.phrase("attempt-hint-count", count=attempt.hints))
    if attempt.wrong_answers and not is_quiz:
        facts.append(say.phrase("attempt-wrong-count", count=attempt.wrong_answers))
    told = " · ".join([_time_of(attempt.first.at), *facts, *attempt.notes(say)])
    return {"name": "", "who": title, "label": "", "shown": "", "notes": [told]}


class PupilScreen(TeacherScreen):
    """A screen about one pupil of the class."""

    def __init__(self, desk: Desk, name: str, number: str) -> None:
        super().__init__(desk, name, pupil=number)
        if (who := self.pupil(number)) is None:
            raise InputError("gone")
        self.who: Pupil = who

    def is_gone(self) -> bool:
        who = pupils.numbered(self.db, self.who.id)
        self.who = who or self.who
        return super().is_gone() or who is None


class PupilPage(PupilScreen):
    """All that is known of one pupil."""

    tab = "pupils"
    is_merging = False

    def respond(self, intent: Intent) -> None:
        was_merging, self.is_merging = self.is_merging, False
        if intent.do == Do.CHECK and "label" in intent.fields:
            self.db.update("pupils", self.who.id, label=tidied(intent.fields["label"]))
            self.desk.shows_labels = True
            self.tell(Message("saved"))
        elif intent.do == Do.PRINT:
            self.file = slips_for(self.school, self.group, [self.who])
        elif intent.do == Do.RENEW:
            self._ask("code-renew-sure", "code-renew", self._renew_code)
        elif intent.do == Do.ASK_DELETE:
            self._ask("pupil-remove-sure", "pupil-remove", self._remove)
        elif intent.do == Do.REMOVE and intent.value in self._coded():
            self._ask_to_remove_codes(intent.value)
        elif intent.do == Do.MERGE and not was_merging:
            self.is_merging = True
        elif intent.do == Do.MERGE and (other := self.pupil(intent.value)) and other != self.who:
            # The alias that she has labelled, or else the older one, is the one on a slip.
            kept, gone = sorted([self.who, other], key=lambda each: (not each.label, each.id))
            self.question = Question(
                lambda say: say.phrase(
                    "merge-sure",
                    name=self.desk.name_of(kept, say),
                    other=self.desk.name_of(gone, say),
                ),
                "merge",
                lambda: self._merge(kept, gone),
            )

    def _ask(self, key: str, label: str, then: Callable[[], None]) -> None:
        def text(say: Translator) -> str:
            return say.phrase(
                key,
                name=self.desk.name_of(self.who, say),
                answers=len(results.of_pupil(self.db, self.who.id)),
                tests=len(papers.of_pupil(self.db, self.who.id)),
            )

        self.question = Question(text, label, then)

    def _coded(self) -> dict[str, set[str]]:
        """The items of the marks that came from codes, by their assignment."""
        items = defaultdict(set)
        for entry in results.of_pupil(self.db, self.who.id):
            if entry.is_a(Kind.CODE):
                items[assignment_in(entry) or _TOTALS].add(entry.item)
        return items

    def _coded_titles(self, say: Translator) -> dict[str, str]:
        book = Gradebook(self.school, self.group, say, [self.who])
        titles = {str(work.assignment.id): book.dated_title(work) for work in book.works}
        titles[NO_ASSIGNMENT] = say("own-lesson")
        titles[_TOTALS], coded = say("coded-totals"), self._coded()
        return {name: title for name, title in titles.items() if name in coded}

    def _ask_to_remove_codes(self, assignment: str) -> None:
        def text(say: Translator) -> str:
            title = self._coded_titles(say).get(assignment, "")
            return say("coded-remove-sure", name=self.desk.name_of(self.who, say), title=title)

        def remove() -> None:
            results.remove_codes(self.db, self.who.id, self._coded().get(assignment, ()))
            self.tell(Message("deleted"))
            self.tell_pupils()

        self.question = Question(text, "delete", remove)

    def _from_codes(self, say: Translator) -> list[Block]:
        removals = [
            action(say("remove-named", title=title), Do.REMOVE, name)
            for name, title in self._coded_titles(say).items()
        ]
        how = prose(say("coded-how"), style="aside")
        return [folded(say("coded-marks"), how, buttons(*removals))] if removals else []

    def _renew_code(self) -> None:
        pupils.renew_code(self.db, self.who.id)
        self.tell(Message("code-renewed"))
        self.tell_pupils()

    def _remove(self) -> None:
        self.db.erase("pupils", self.who.id)
        self.onward = self.parent
        self.tell(Message("deleted"))
        self.tell_pupils()

    def _merge(self, kept: Pupil, gone: Pupil) -> None:
        merge_pupils(self.school, kept, gone)
        self.onward = {"class": "pupil", "pupil": str(kept.id)}
        self.tell(Message("merged"))

    def draw(self, say: Translator) -> Screen:
        name = heading(self.desk.name_of(self.who, say))
        if self.is_merging:
            return self._choosing_other(name, say)
        book = Gradebook(self.school, self.group, say, [self.who])
        attempts = [_attempt_row(title, each, say) for title, each in book.attempts(self.who)]
        work: list[Block] = [*self._label(say), *self._marks(book, say), *self._papers(book, say)]
        work += self._from_codes(say)
        if attempts:
            work += [
                folded(say("attempts"), form(("", attempts[::-1]))),
                folded(say("pupil-answers"), *latest_answers(self.desk, self.who, say)[1:]),
            ]
        code = prose(in_halves(pupils.code_of(self.db, self.who.id)), style="plain huge")
        code_tools = buttons(
            action(say("slips-print-one"), Do.PRINT), action(say("code-renew"), Do.RENEW)
        )
        work += [
            folded(say("pupil-code"), code, code_tools),
            buttons(
                action(say("merge-with"), Do.MERGE), action(say("pupil-remove"), Do.ASK_DELETE)
            ),
        ]
        return Screen("", "", [name], work=work)

    def _label(self, say: Translator) -> list[Block]:
        if self.who.label and not self.desk.shows_labels:
            return self.labels_switch(say)
        box: Field = {
            "name": "label",
            "label": say("pupil-label"),
            "value": self.who.label,
            "text": True,
        }
        return [
            form(("", [box | {"notes": [say("labels-private")]}])),
            buttons(action(say("keeper-save"), Do.CHECK)),
        ]

    def _marks(self, book: Gradebook, say: Translator) -> list[Block]:
        def label_of(column: Column) -> str:
            return say(f"row-{column.unit}") if column.unit in ("points", "grade") else column.title

        def rows(columns: Sequence[Column]) -> list[Field]:
            return [
                {
                    "name": "",
                    "label": label_of(each),
                    "shown": cell_in_words(each, each.cells[0], say),
                }
                for each in columns
                if each.cells[0].state != "not-set"
            ]

        parts = [
            (book.dated_title(work), rows(book.task_columns(work) or book.whole_columns(work)))
            for work in reversed(book.works)
        ]
        blocks: list[Block] = (
            [form(*given)] if (given := [each for each in parts if each[1]]) else []
        )
        if skills := rows(book.by_skill()):
            blocks.append(folded(say("book-by-skill"), form(("", skills))))
        return blocks

    def _papers(self, book: Gradebook, say: Translator) -> list[Block]:
        items = []
        for work, paper, notes in book.papers(self.who):
            told = say("paper-at", time=_time_of(paper.started), count=paper.points)
            item = class_link(work.title(say), "paper", pupil=self.who.id, paper=paper.id)
            items.append(item | {"icon": "star", "detail": " · ".join([told, *notes])})
        return [heading(say("pupil-papers")), listing(items)] if items else []

    def _choosing_other(self, name: Block, say: Translator) -> Screen:
        others = [
            action(self.desk.name_of(each, say), Do.MERGE, str(each.id)) | {"icon": "person"}
            for each in by_label(self.pupils)
            if each != self.who
        ]
        lead = [name, prose(say("merge-how" if others else "merge-nobody"))]
        back = action(say("cancel"), Do.KEEP)
        return Screen("merge", "", lead, work=[listing(others)], actions=[back])
