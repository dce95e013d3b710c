"""A short practice of one rule, in the middle of a table test."""

from collections.abc import Mapping

from tutor.games import GAMES, RULES
from tutor.i18n import Translator
from tutor.learning.lessons.model import Step
from tutor.learning.quizzes.catalogue import question
from tutor.screens.learn.step import StepActivity
from tutor.ui.blocks import action, prose
from tutor.ui.commands import Do
from tutor.ui.screen import Activity, Intent, Screen

EXAMPLES = 2


class RulePractice(Activity):
    """The rule in words, and examples that can be tried until they are right. `Do.BACK` leaves."""

    def __init__(self, rule_id: str, seed: str, first: Step | None = None) -> None:
        """`first` is a question like the one that was missed."""
        self.rule, self.seed, self.count = RULES[rule_id], seed, 0
        self.house = GAMES[self.rule.game].usual_rules
        self._another(first)

    def _another(self, step: Step | None = None) -> None:
        self.count += 1
        seed = f"{self.seed}.{self.count}"
        self.example = StepActivity(step or question(self.rule.id, seed, self.house))

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        self.example.keep_typed(fields)

    def act(self, intent: Intent) -> None:
        attempt = self.example.attempt
        if intent.do == Do.NEXT and attempt.solved:
            self._another()
        elif intent.do == Do.HINT and attempt.open:
            attempt.feedback = attempt.reveal()
        else:
            self.example.act(intent)

    def screen(self, say: Translator) -> Screen:
        screen, solved = self.example.screen(say), self.example.attempt.solved
        screen.key = f"practice/{self.seed}/{self.count}"
        screen.title = say("practice-title", number=self.rule.number)
        screen.lead.insert(0, prose(say(self.rule.under(self.house)), style="rule"))
        enough = solved and self.count >= EXAMPLES
        back = action(say("back-to-test"), Do.BACK, primary=enough)
        another = action(say("another-example"), Do.NEXT, primary=not enough)
        if not solved:
            checking = [each for each in screen.actions if each["do"] == Do.CHECK]
            screen.actions = [action(say("show-answer"), Do.HINT), *checking]
        else:
            screen.actions = [another, back] if enough else [back, another]
        if screen.feedback and screen.feedback["tone"] == "hint":
            screen.feedback["title"] = ""
        return screen
