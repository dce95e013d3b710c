"""Setting a test, trying it, closing it, and the limits of its grades."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.core.messages import Message
from tutor.i18n import Translator
from tutor.school.store import assignments, papers
from tutor.school.store.assignments import Assignment, Exam
from tutor.school.store.papers import Paper
from tutor.school.work import exams
from tutor.school.work.exams import GRADES, LENGTHS
from tutor.school.work.mistakes import mistakes_in_exam
from tutor.screens.classes.assignment_form import AssignmentForm
from tutor.screens.classes.desk import Question
from tutor.screens.pupil.exam import ExamReview, ExamSitting
from tutor.screens.teach import common_mistakes
from tutor.ui.blocks import action, buttons, folded, form, heading, prose
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_note
from tutor.ui.scene import Action, Block, Field
from tutor.ui.scores import rule_list
from tutor.ui.screen import Intent, Screen


class ExamEditor(AssignmentForm):
    """Once it is set, its questions stay as they are. Her own `trial` of it is kept nowhere."""

    trial: ExamSitting | ExamReview | None = None

    @property
    def exam(self) -> Exam:
        assert self.assignment.exam is not None
        return self.assignment.exam

    def snapshot(self) -> object:
        return papers.count_for(self.db, self.assignment.id)

    def as_typed(self, fields: Mapping[str, str]) -> Assignment:
        exam = self.exam
        scope, length = fields.get("scope", exam.scope), fields.get("length", str(len(exam.rules)))
        is_offered = scope in exams.scopes(exam.game) and length in map(str, LENGTHS)
        is_other = (scope, length) != (exam.scope, str(len(exam.rules)))
        if is_offered and is_other and not self.assignment.set_at:
            drawn = exams.new_exam(exams.house_of(exam), scope, int(length))
            exam = (
                replace(drawn, limits=exam.limits) if len(drawn.rules) == len(exam.rules) else drawn
            )
        before = [str(limit) for limit in self.exam.limits]
        typed = [
            fields.get(f"grade-{grade}", old) for grade, old in zip(GRADES, before, strict=True)
        ]
        if typed != before:
            exam = replace(exam, limits=exams.read_limits(typed, len(exam.rules)))
        elif exam.limits != self.exam.limits:
            self.resets += 1
        return replace(super().as_typed(fields), exam=exam)

    def respond(self, intent: Intent) -> None:
        if self.trial:
            self._try(self.trial, intent)
            return
        super().respond(intent)
        if intent.do == Do.START:
            self.trial = ExamSitting(self.work, Paper(), lambda paper: None)
            self.inner_back = Intent(Do.LEAVE, "trial")
        elif intent.do == Do.CLOSE and self.assignment.set_at:
            self.question = Question(self._what_closing_does, "exam-close", self._close)
        elif intent.do == Do.AGAIN:
            self.store(replace(self.assignment, is_closed=False))
            self.tell(Message("exam-reopened"))

    def _try(self, trial: ExamSitting | ExamReview, intent: Intent) -> None:
        if intent.do == Do.LEAVE:
            self.trial = self.inner_back = None
            return
        trial.act(intent)
        if isinstance(trial, ExamSitting) and trial.paper.handed_in:
            self.trial = ExamReview(self.work, trial.paper)

    def _what_closing_does(self, say: Translator) -> str:
        begun, handed_in = papers.count_for(self.db, self.assignment.id)
        return say("exam-close-sure", writing=begun - handed_in)

    def _close(self) -> None:
        with self.db.transaction():
            papers.collect(self.db, self.assignment.id)
            assignments.save(self.db, replace(self.assignment, is_closed=True))
        self.tell(Message("exam-is-closed"))
        self.tell_pupils()

    def screen(self, say: Translator) -> Screen:
        return self.trial.screen(say) if self.trial else super().screen(say)

    def changed(self) -> bool:
        return not self.trial and super().changed()

    def _contents(self, say: Translator) -> list[Field]:
        exam = self.exam
        scope: Field = {"name": "scope", "label": say("exam-scope")}
        length: Field = {"name": "length", "label": say("exam-length")}
        if self.assignment.set_at:
            return [
                scope | {"shown": exams.scope_name(exam.scope, say)},
                length | {"shown": str(len(exam.rules))},
            ]
        scopes = [(each, exams.scope_name(each, say)) for each in exams.scopes(exam.game)]
        lengths = [(str(each), str(each)) for each in LENGTHS]
        return [
            scope | {"value": exam.scope, "options": scopes, "applies": True},
            length | {"value": str(len(exam.rules)), "options": lengths, "applies": True},
        ]

    def _actions(self, say: Translator) -> list[Action]:
        save = action(say("keeper-save"), Do.CHECK)
        if not self.assignment.set_at:
            return [
                action(say("exam-keep-draft"), Do.CHECK),
                action(say("exam-open-now"), Do.SEND, primary=True),
            ]
        if self.assignment.is_closed:
            return [action(say("exam-reopen"), Do.AGAIN), save | {"primary": True}]
        return [save, action(say("exam-close"), Do.CLOSE, primary=True)]

    def draw(self, say: Translator) -> Screen:
        exam, house = self.exam, exams.house_of(self.exam)
        begun, handed_in = papers.count_for(self.db, self.assignment.id)
        told = say("exam-how")
        if self.assignment.set_at:
            key = "exam-counts-closed" if self.assignment.is_closed else "exam-counts"
            told = say(key, writing=begun - handed_in, done=handed_in)
        limits: list[Field] = [
            {"name": f"grade-{grade}", "label": say("exam-limit", grade=grade), "value": str(limit)}
            for grade, limit in zip(GRADES, exam.limits, strict=True)
        ]
        work: list[Block] = [
            *common_mistakes.mistakes(mistakes_in_exam(self.db, self.assignment), say),
            *self.boxes(say, *self._contents(say)),
            buttons(action(say("exam-try"), Do.START)),
            folded(say("exam-rules"), rule_list(dict.fromkeys(exam.rules), house, say)),
            form((say("exam-limits", most=len(exam.rules)), limits)),
            prose(say("exam-limits-how"), style="aside"),
            *self.foot(say),
        ]
        lead = [heading(self.work.title(say)), prose(told), *house_note(house, say)]
        return Screen("", "", lead, work=work, actions=self._actions(say))
