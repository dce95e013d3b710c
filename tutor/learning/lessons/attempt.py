"""What every attempt at a step has: hints, slips, stars and feedback."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from tutor.core.deal import Deal, ScoreLine
from tutor.core.messages import Message, Text
from tutor.games import RULES
from tutor.learning.lessons.model import Step, Trap

HINTS = 3
Tone = Literal["right", "wrong", "refused", "note", "hint"]


@dataclass(frozen=True)
class Feedback:
    """What the learner is told. `tried` is what they chose, and `shown` what to look at."""

    tone: Tone
    texts: tuple[Text, ...]
    tried: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()
    rule: str | None = None
    lines: tuple[ScoreLine, ...] = ()
    misconception: str = ""


class Attempt:
    """On its own, a step that is only read."""

    def __init__(self, step: Step) -> None:
        self.step = step
        self.deal = step.situation.deal
        self.solved = step.task is None
        self.failed = False
        self.slips = 0
        self.hints = 0
        self.hint_stage = 0
        # In a quiz there is one try, so feedback need not hold the answer back.
        self.last_chance = False
        self.feedback: Feedback | None = None
        # The learner's answers that still stand: giving them again restores this attempt.
        self.answers: tuple[str, ...] = ()
        # The positions passed since the page last drew one.
        self.passed: list[Deal] = []

    @property
    def open(self) -> bool:
        return not (self.solved or self.failed)

    @property
    def stars(self) -> int:
        return max(1, 3 - self.slips - self.hints)

    def answer(self, text: str) -> None:
        """Take a move, a set of cards, a number or an option."""

    def explanation(self) -> tuple[Text, ...]:
        """Why the right answer is right."""
        return ()

    def retry(self) -> None:
        self.feedback = None

    def hint(self) -> None:
        """The rule, then where to look, then the answer."""
        if not self.open:
            return
        if self.hint_stage < HINTS:
            self.hint_stage += 1
            self.hints += 1
        self.feedback = (self._rule_hint, self._look_hint, self.reveal)[self.hint_stage - 1]()

    def reveal(self) -> Feedback:
        return Feedback("hint", ())

    def _rule(self) -> str | None:
        return next(iter(self.step.rules), None)

    def _rule_hint(self) -> Feedback:
        if self.step.reminder:
            return Feedback("hint", (self.step.reminder,))
        rule = self._rule()
        return Feedback(
            "hint",
            (RULES[rule].under(self.step.situation.house) if rule else Message("hint-read-again"),),
            rule=rule,
        )

    def _look_hint(self) -> Feedback:
        return Feedback(
            "hint", (self.step.hint or Message("hint-read-again"),), shown=self.step.look
        )

    def _succeed(
        self, *texts: Text, shown: tuple[str, ...] = (), lines: tuple[ScoreLine, ...] = ()
    ) -> None:
        self.solved = True
        texts = (self.step.done,) if self.step.done else texts
        self.feedback = Feedback("right", texts, shown=shown, lines=lines)

    def _slip(self, feedback: Feedback) -> None:
        self.slips += 1
        self.feedback = feedback


def said(trap: Trap | None) -> tuple[Text, ...]:
    return (trap.text,) if trap and trap.text else ()
