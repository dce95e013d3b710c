"""One learner's work on one step. The app and the prover both drive this."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from tutor.bots import advise
from tutor.cards import Card, Cards, tokens, without
from tutor.game import Deal, ScoreLine
from tutor.lessons import asks, lines, picks
from tutor.lessons.goals import Try
from tutor.lessons.model import Ask, Moves, Pick, Step, Trap
from tutor.messages import InputError, Message, Text
from tutor.numerals import read_number
from tutor.preferenssi import Preferenssi
from tutor.rulebook import RULES

HINTS = 3
Tone = Literal["right", "wrong", "refused", "note", "hint"]
_PHASE_RULES = {
    "pidro": {"bid": "4", "suit": "10", "discard": "13", "play": "15"},
    "preferenssi": {"bid": "5", "discard": "9", "contract": "11", "whist": "12", "play": "15"},
}


@dataclass(frozen=True)
class Feedback:
    """`tried` is what the learner chose, and `shown` the cards or calls to look at."""

    tone: Tone
    texts: tuple[Text, ...]
    tried: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()
    rule: str | None = None
    lines: tuple[ScoreLine, ...] = ()


def begin(step: Step) -> Attempt:
    match step.task:
        case Moves():
            return MoveAttempt(step, step.task)
        case Pick():
            return PickAttempt(step, step.task)
        case Ask():
            return AskAttempt(step, step.task)
    return Attempt(step)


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
        rule = self._rule()
        return Feedback(
            "hint", (RULES[rule].text if rule else Message("hint-read-again"),), rule=rule
        )

    def _look_hint(self) -> Feedback:
        return Feedback(
            "hint", (self.step.hint or Message("hint-read-again"),), shown=self.step.look
        )

    def _succeed(self, *texts: Text, shown: Cards = (), lines: tuple[ScoreLine, ...] = ()) -> None:
        self.solved = True
        texts = (self.step.done,) if self.step.done else texts
        self.feedback = Feedback("right", texts, shown=shown, lines=lines)

    def _slip(self, feedback: Feedback) -> None:
        self.slips += 1
        self.feedback = feedback


def _said(trap: Trap | None) -> tuple[Text, ...]:
    return (trap.text,) if trap and trap.text else ()


class MoveAttempt(Attempt):
    def __init__(self, step: Step, task: Moves) -> None:
        super().__init__(step)
        assert step.situation.deal is not None
        self.task = task
        self.passed = lines.opening(task, step.situation.deal, step.seat)
        start = self.passed[-1]
        self._set(Try(start, start, (), step.seat))
        if start.over:
            self._succeed(lines=start.lines())

    def _set(self, line: Try) -> None:
        self.line, self.deal, self.answers = line, line.end, line.moves

    @property
    def stars(self) -> int:
        # Asking for advice is what a guided deal is for.
        return 3 if self.task.goal.guided else super().stars

    def _trap(self, moves: tuple[str, ...], rule: str | None) -> Trap | None:
        """A refused move matches whenever it is tried; a legal line matches by how it begins."""
        for trap in self.step.traps:
            played = (
                moves[-1:] == trap.answer[-1:] if rule else moves[: len(trap.answer)] == trap.answer
            )
            if played and trap.rule == rule:
                return trap
        return None

    def answer(self, text: str) -> None:
        if not self.open:
            return
        if refusal := self.line.end.refusal(text):
            texts = (refusal.message, *_said(self._trap((text,), refusal.rule)))
            self._slip(Feedback("refused", texts, (text,), refusal.cards, refusal.rule))
            return
        line, passed = lines.advance(self.task, self.line, text)
        self._set(line)
        self.passed += passed
        self.feedback = None
        goal = self.task.goal
        if goal.guided:
            self.hint_stage = 0
        if not goal.decided(line):
            return
        if miss := goal.miss(line):
            self.failed = True
            self._slip(Feedback("wrong", _said(self._trap(line.moves, None)) or (miss,)))
        else:
            self._succeed(lines=line.end.lines() if goal.guided else ())

    def retry(self) -> None:
        if not self.solved:
            self._set(self.line._replace(end=self.line.start, moves=()))
            self.failed, self.feedback = False, None

    def _rule(self) -> str | None:
        if not self.task.goal.guided:
            return super()._rule()
        deal = self.line.end
        if isinstance(deal, Preferenssi) and deal.phase == "play" and not deal.trick:
            return (
                f"preferenssi-{18 if not deal.contract else 17 if deal.contract.is_misere else 16}"
            )
        return f"{deal.game}-{_PHASE_RULES[deal.game][deal.phase]}"

    def _look_hint(self) -> Feedback:
        if not self.task.goal.guided:
            return super()._look_hint()
        deal = self.line.end
        on_cards = deal.phase in ("play", "discard") and len(deal.legal()) < len(deal.hand)
        message = Message("hint-legal-cards" if on_cards else f"hint-{deal.game}-{deal.phase}")
        return Feedback("hint", (message,), shown=deal.legal() if on_cards else ())

    def reveal(self) -> Feedback:
        deal = self.line.end
        reasons: list[Message] = []
        move: str | None
        if self.task.goal.guided:
            move, *reasons = advise(deal)
        else:
            move = lines.good_move(self.task, self.line, self.step.solution)
        if move is None:
            self.failed = True
            return Feedback("wrong", (Message("hint-start-again"),))
        kind = deal.phase if deal.phase in ("play", "discard") else "call"
        return Feedback("hint", (Message(f"answer-{kind}", move=move), *reasons), shown=(move,))


class PickAttempt(Attempt):
    def __init__(self, step: Step, task: Pick) -> None:
        super().__init__(step)
        assert step.situation.deal is not None
        self.single = task.question == "winner"
        deal = step.situation.deal
        self.findings = {
            card: picks.PICKS[task.question](deal, card)
            for card in picks.offered(task.question, deal)
        }
        self.key = tuple(card for card, finding in self.findings.items() if finding.belongs)
        self.picked: Cards = ()

    def toggle(self, card: str) -> None:
        if self.single:
            self.answer(card)
        elif self.open and card in self.findings:
            self.picked = (
                without(self.picked, card) if card in self.picked else (*self.picked, Card(card))
            )

    def answer(self, text: str) -> None:
        chosen = tuple(card for card in self.findings if card in tokens(text))
        if not self.open:
            return
        if not chosen:
            self.feedback = Feedback("note", (Message("pick-something"),))
            return
        extra, missing = without(chosen, *self.key), without(self.key, *chosen)
        if not (extra or missing):
            self.answers, self.picked = (text,), chosen
            self._succeed(shown=chosen)
            return
        trap = next((trap for trap in self.step.traps if set(trap.answer) == set(chosen)), None)
        reasons = tuple(dict.fromkeys(self.findings[card].reason for card in extra))[:2]
        texts = _said(trap) or reasons or (Message("pick-missing", count=len(missing)),)
        self._slip(Feedback("wrong", texts, extra))

    def reveal(self) -> Feedback:
        return Feedback("hint", (Message("answer-cards", cards=self.key),), shown=self.key)


class AskAttempt(Attempt):
    def __init__(self, step: Step, task: Ask) -> None:
        super().__init__(step)
        self.key = asks.key(task, step.situation)

    def answer(self, text: str) -> None:
        if not self.open:
            return
        try:
            value = read_number(text)
        except InputError as error:
            self.feedback = Feedback("note", (error.message,))
            return
        if value == self.key.value:
            self.answers = (str(self.key.value),)
            self._succeed(lines=self.key.lines)
            return
        trap = next(
            (trap for trap in self.step.traps if read_number(trap.answer[0]) == value), None
        )
        if self.key.options:
            miss = Message("miss-option")
        elif value == -self.key.value:
            miss = Message("miss-sign")
        else:
            miss = Message("miss-number", large=value > self.key.value)
        rule = self._rule()
        reminder = (RULES[rule].text,) if rule else ()
        self._slip(Feedback("wrong", _said(trap) or (miss, *reminder), (str(value),)))

    def reveal(self) -> Feedback:
        value = dict(self.key.options).get(self.key.value, self.key.value)
        text = Message("answer-value", value=value)
        return Feedback("hint", (text,), shown=(str(self.key.value),), lines=self.key.lines)
