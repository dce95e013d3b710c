"""Attempts at steps in which the learner makes moves."""

from __future__ import annotations

from tutor.core.messages import Message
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
            self._reach_goal()

    def _set(self, line: Try) -> None:
        self.line, self.deal, self.answers = line, line.end, line.moves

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
        if not goal.decided(line):
            return
        if miss := goal.miss(line):
            self.failed = True
            self._slip(Feedback("wrong", said(self._trap(line.moves, None)) or (miss,)))
        else:
            self._reach_goal()

    def _reach_goal(self) -> None:
        self._succeed()

    def retry(self) -> None:
        if not self.solved:
            self._set(self.line._replace(end=self.line.start, moves=()))
            self.failed, self.feedback = False, None

    def reveal(self) -> Feedback:
        move = lines.good_move(self.task, self.line, self.step.solution)
        if move is None:
            self.failed = True
            return Feedback("wrong", (Message("hint-start-again"),))
        return Feedback("hint", (self._told_to(move),), shown=(move,))

    def _told_to(self, move: str) -> Message:
        phase = self.line.end.phase
        return Message(f"answer-{phase if phase in ('play', 'discard') else 'call'}", move=move)
