"""Attempts at steps in which the learner makes moves."""

from __future__ import annotations

from tutor.bots import advise
from tutor.core.messages import Message
from tutor.games import GAMES
from tutor.learning.lessons import lines
from tutor.learning.lessons.attempt import Attempt, Feedback, said
from tutor.learning.lessons.goals import Try
from tutor.learning.lessons.model import Moves, Step, Trap


class MoveAttempt(Attempt):
    """Making moves until the step's goal is met or lost."""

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
        """A refused move or a discard matches at any point; a line of play by how it begins."""
        for trap in self.step.traps:
            if rule:
                played = moves[-1:] == trap.answer[-1:]
            elif self.line.start.phase == "discard":
                played = set(trap.answer) <= set(moves)
            else:
                played = moves[: len(trap.answer)] == trap.answer
            if played and trap.rule == rule:
                return trap
        return None

    def answer(self, text: str) -> None:
        if not self.open:
            return
        if refusal := self.line.end.refusal(text):
            texts = (refusal.message, *said(self._trap((text,), refusal.rule)))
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
            self._slip(Feedback("wrong", said(self._trap(line.moves, None)) or (miss,)))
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
        return f"{deal.game}-{GAMES[deal.game].rule_in_force(deal)}"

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
            advice = advise(deal)
            move, reasons = advice.move, [advice.reason]
        else:
            move = lines.good_move(self.task, self.line, self.step.solution)
        if move is None:
            self.failed = True
            return Feedback("wrong", (Message("hint-start-again"),))
        kind = deal.phase if deal.phase in ("play", "discard") else "call"
        return Feedback("hint", (Message(f"answer-{kind}", move=move), *reasons), shown=(move,))
