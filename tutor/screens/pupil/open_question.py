"""A question that is answered now and marked later, in a test or with the whole class."""

from tutor.core.cards import tokens
from tutor.i18n import Translator
from tutor.learning.lessons.answering import AskAttempt, Choosing, OrderAttempt
from tutor.learning.lessons.model import Step
from tutor.screens.learn.quiz import explain
from tutor.screens.learn.step import StepActivity
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_note
from tutor.ui.screen import Intent, Screen


def marked(step: Step, given: str) -> StepActivity:
    """The question as it looks once this answer has been checked and explained."""
    question = StepActivity(step)
    question.attempt.last_chance = True
    if isinstance(question.attempt, Choosing | OrderAttempt):
        question.attempt.picked = tuple(tokens(given))
    question.attempt.answer(given)
    if question.attempt.solved or question.attempt.slips:
        explain(question.attempt, next(iter(step.rules), ""))
    return question


class OpenQuestion(StepActivity):
    """A question whose answer can be changed. Its own attempt is never checked."""

    def __init__(self, step: Step, given: str) -> None:
        super().__init__(step)
        if isinstance(self.attempt, AskAttempt):
            self.attempt.typed = given
        elif isinstance(self.attempt, Choosing | OrderAttempt):
            self.attempt.picked = tuple(tokens(given))

    @property
    def given(self) -> str:
        if isinstance(self.attempt, Choosing | OrderAttempt):
            return " ".join(self.attempt.picked)
        return self.attempt.typed.strip() if isinstance(self.attempt, AskAttempt) else ""

    @property
    def needs_checking(self) -> bool:
        """Whether an answer takes more than one tap."""
        if isinstance(self.attempt, AskAttempt):
            return not self.attempt.key.options
        return not (isinstance(self.attempt, Choosing) and self.attempt.single)

    def act(self, intent: Intent) -> None:
        attempt = self.attempt
        self.keep_typed(intent.fields)
        match intent.do, attempt:
            case Do.PICK, Choosing(single=True) as choosing if intent.value in choosing.findings:
                choosing.picked = (intent.value,)
            case Do.PICK, (Choosing(single=False) | OrderAttempt()) as picking:
                picking.toggle(intent.value)
            case Do.OPTION, AskAttempt() as asking:
                offered = (str(value) for value, _ in asking.key.options)
                asking.typed = intent.value if intent.value in offered else asking.typed

    def screen(self, say: Translator) -> Screen:
        screen = super().screen(say)
        for block in screen.work:
            if block["type"] == "options" and not isinstance(self.attempt, OrderAttempt):
                for option in block["options"]:
                    option["pressed"] = option["value"] in self.given.split()
        if house := self.step.situation.house:
            screen.lead[:0] = house_note(house, say)
        return screen
