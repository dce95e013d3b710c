"""A test: sitting it with no help and no verdicts, and going through it once it is closed."""

import time
from collections.abc import Callable, Mapping

from tutor.core.messages import Message
from tutor.i18n import LANGUAGES, Translator, words
from tutor.learning.result import Answered
from tutor.school.store.assignments import Exam
from tutor.school.store.papers import Paper, PaperAnswer
from tutor.school.work.exams import question_of
from tutor.school.work.standing import SetWork
from tutor.screens.learn.step import StepActivity
from tutor.screens.pupil.open_question import OpenQuestion, marked
from tutor.ui.blocks import action, heading, listing, notice, prose
from tutor.ui.commands import Do
from tutor.ui.scene import Action, Block, StepMark
from tutor.ui.screen import Activity, Intent, Presence, Screen


class _PaperActivity(Activity):
    """One question of a paper, or at the place after the last, its summary."""

    def __init__(self, work: SetWork, paper: Paper) -> None:
        assert work.assignment.exam is not None
        self.work, self.paper = work, paper
        self.exam: Exam = work.assignment.exam
        self.count = len(self.exam.rules)
        self.place = self.count
        self.route: Mapping[str, str] = {"work": str(work.assignment.id)}

    def _place_in(self, text: str) -> int | None:
        places = {str(place + 1): place for place in range(self.count + 1)}
        return places.get(text)

    def _given(self) -> str:
        answer = self.paper.answers.get(self.place)
        return answer.given if answer else ""

    def _framed(self, screen: Screen, say: Translator) -> Screen:
        screen.key = f"{type(self).__name__}/{self.paper.id}/{self.place}"
        screen.title = self.work.title(say)
        screen.marks = [self._mark(place, say) for place in range(self.count)]
        return screen

    def _mark(self, place: int, say: Translator) -> StepMark:
        return {
            "label": say("question-of", number=place + 1, count=self.count),
            "done": place in self.paper.answers,
            "current": place == self.place,
            "do": Do.STEP,
            "value": str(place + 1),
        }


class ExamSitting(_PaperActivity):
    """Each answer is given to `save` as soon as it is made, and can be changed until the end."""

    def __init__(
        self, work: SetWork, paper: Paper, save: Callable[[Paper], None], number: str = ""
    ) -> None:
        super().__init__(work, paper)
        self.save = save
        unanswered = (place for place in range(self.count) if place not in paper.answers)
        place = self._place_in(number)
        self._go(next(unanswered, self.count) if place is None else place)

    def _go(self, place: int) -> None:
        self.place, self.route = place, {**self.route, "question": str(place + 1)}
        self.unclear: Message | None = None
        self.question: OpenQuestion | None = None
        if place < self.count:
            step = question_of(self.exam, self.paper.seed, place)
            self.question = OpenQuestion(step, self._given())

    def _keep_answer(self, question: OpenQuestion) -> Message | None:
        """Returns why what is on the screen is no answer yet, if something is there."""
        if question.given == self._given():
            return None
        checked = marked(question.step, question.given)
        attempt, rule = checked.attempt, question.step.rules[0]
        if attempt.open:
            self.paper.answers.pop(self.place, None)
        else:
            said = {language: checked.answered(words(language)) for language in LANGUAGES}
            self.paper.answers[self.place] = PaperAnswer(question.given, attempt.solved, rule, said)
        self.save(self.paper)
        why = attempt.feedback.texts[0] if attempt.open and attempt.feedback else None
        return why if question.given and isinstance(why, Message) else None

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        if self.question:
            self.question.keep_typed(fields)
            self._keep_answer(self.question)

    def act(self, intent: Intent) -> None:
        if self.question is None and intent.do == Do.HAND_IN:
            self.paper.handed_in = time.time()
            self.save(self.paper)
            return
        unclear = None
        if self.question:
            self.question.act(intent)
            unclear = self._keep_answer(self.question)
        wanted = {
            Do.CHECK: min(self.place + 1, self.count),
            Do.BACK: max(self.place - 1, 0),
            Do.STEP: self._place_in(intent.value),
        }.get(intent.do)
        self.unclear = unclear if wanted is not None else None
        if wanted is not None and not unclear:
            self._go(wanted)

    def presence(self) -> Presence:
        return Presence("exam", min(self.place + 1, self.count), self.count)

    def screen(self, say: Translator) -> Screen:
        back = [action(say("back"), Do.BACK)] if self.place else []
        if self.question:
            screen = self.question.screen(say)
            for block in screen.work:
                if block["type"] == "number":
                    block["savesItself"] = True
            screen.actions = [*back, action(say("next"), Do.CHECK, primary=True)]
            screen.feedback = notice("note", "", say(self.unclear)) if self.unclear else None
        else:
            screen = self._last_look(say)
            screen.actions = [*back, action(say("exam-hand-in"), Do.HAND_IN, primary=True)]
        screen.explains_terms = False
        return self._framed(screen, say)

    def _last_look(self, say: Translator) -> Screen:
        told = say("exam-last-look", done=len(self.paper.answers), total=self.count)
        left = [
            action(say("exam-unanswered", number=place + 1), Do.STEP, str(place + 1))
            | {"badge": str(place + 1)}
            for place in range(self.count)
            if place not in self.paper.answers
        ]
        return Screen("", "", [prose(told)], work=[listing(left)] if left else [])


class ExamReview(_PaperActivity):
    """The points, the grade, and each question with its answer explained."""

    question: StepActivity | None = None
    # The pupil's name, when it is the teacher who reads it.
    whose: Callable[[Translator], str] | None = None

    def _framed(self, screen: Screen, say: Translator) -> Screen:
        if self.whose:
            screen.lead.insert(0, prose(self.whose(say), style="plain rule"))
        return super()._framed(screen, say)

    def act(self, intent: Intent) -> None:
        wanted = {Do.NEXT: min(self.place + 1, self.count), Do.STEP: self._place_in(intent.value)}
        if (place := wanted.get(intent.do)) is None:
            return
        self.place, self.question, self.inner_back = place, None, None
        if place < self.count:
            self.inner_back = Intent(Do.STEP, str(self.count + 1))
            self.question = marked(question_of(self.exam, self.paper.seed, place), self._given())
            attempt = self.question.attempt
            if attempt.open:
                attempt.feedback, attempt.failed = attempt.reveal(), True

    def _is_right(self, place: int) -> bool:
        return place in self.paper.answers and self.paper.answers[place].is_right

    def _mark(self, place: int, say: Translator) -> StepMark:
        is_right = self._is_right(place)
        return super()._mark(place, say) | {"done": is_right, "missed": not is_right}

    def _item(self, place: int, say: Translator) -> Action:
        verdict = say.phrase("verdict-right" if self._is_right(place) else "verdict-wrong")
        if answer := self.paper.answers.get(place):
            said = Answered(*answer.words[say.language][0])
            label, detail = said.asked.partition(" (")[0], f"{said.given} · {verdict}"
        else:
            label, detail = say("exam-unanswered", number=place + 1), ""
        icon = "right" if self._is_right(place) else "wrong"
        return action(label, Do.STEP, str(place + 1)) | {"detail": detail, "icon": icon}

    def screen(self, say: Translator) -> Screen:
        if self.question:
            screen = self.question.screen(say)
            screen.actions = [action(say("next"), Do.NEXT, primary=True)]
            if screen.feedback and self.place not in self.paper.answers:
                screen.feedback["title"] = say("exam-no-answer")
            return self._framed(screen, say)
        points = self.paper.points
        score = say("exam-score", points=points, most=self.count, grade=self.exam.grade(points))
        items = listing(self._item(place, say) for place in range(self.count))
        lead: list[Block] = [heading(score), prose(say("exam-review-how"), style="aside")]
        return self._framed(Screen("", "", lead, work=[items]), say)
