"""Attempts at questions: cards, options, an order or a number."""

from __future__ import annotations

from collections.abc import Mapping
from zlib import crc32

from tutor.core.cards import tokens
from tutor.core.messages import InputError, Message, Text
from tutor.core.numerals import read_number
from tutor.learning.lessons import asks, picks
from tutor.learning.lessons.attempt import Attempt, Feedback, said
from tutor.learning.lessons.model import Answer, Ask, Options, Order, Pick, Step
from tutor.learning.lessons.picks import Finding


class Choosing(Attempt):
    """Choosing among things, each of which has its own reason. With `single`, one tap answers."""

    def __init__(self, step: Step, findings: Mapping[str, Finding], *, single: bool) -> None:
        super().__init__(step)
        self.findings, self.single = findings, single
        self.key = tuple(item for item, finding in findings.items() if finding.belongs)
        self.picked: tuple[str, ...] = ()

    def toggle(self, item: str) -> None:
        if self.single:
            self.answer(item)
        elif self.open and item in self.findings:
            others = tuple(each for each in self.picked if each != item)
            self.picked = others if item in self.picked else (*others, item)

    def _reasons(self, items: tuple[str, ...]) -> tuple[Text, ...]:
        """One of each kind: five trumps picked for the same cause need one sentence."""
        kinds: dict[object, Text] = {}
        for item in items:
            if reason := self.findings[item].reason:
                kinds.setdefault(reason.key if isinstance(reason, Message) else str(reason), reason)
        return tuple(kinds.values())

    def explanation(self) -> tuple[Text, ...]:
        """Where several belong, what is worth saying is why the others do not."""
        others = (
            () if self.single else tuple(item for item in self.findings if item not in self.key)
        )
        return self._reasons(self.key[-1:]) + self._reasons(others[:1])

    def answer(self, text: str) -> None:
        chosen = tuple(item for item in self.findings if item in tokens(text))
        if not self.open:
            return
        if not chosen:
            self.feedback = Feedback("note", (Message("pick-something"),))
            return
        extra = tuple(item for item in chosen if item not in self.key)
        missing = tuple(item for item in self.key if item not in chosen)
        if not (extra or missing):
            self.answers, self.picked = (text,), chosen
            self._succeed(*self.explanation(), shown=chosen)
            return
        trap = next((trap for trap in self.step.traps if set(trap.answer) == set(chosen)), None)
        # With another try to come, two reasons are enough to go on, and give less away.
        reasons = self._reasons(extra + missing) if self.last_chance else self._reasons(extra)[:2]
        plain = Message("miss-option") if extra else Message("pick-missing", count=len(missing))
        self._slip(Feedback("wrong", said(trap) or reasons or (plain,), extra))


class PickAttempt(Choosing):
    """Picking the cards that answer a question."""

    def __init__(self, step: Step, task: Pick) -> None:
        deal = step.situation.deal
        assert deal is not None
        offered = picks.offered(task.question, deal)
        findings = {str(card): picks.PICKS[task.question](deal, card) for card in offered}
        super().__init__(step, findings, single=task.question == "winner")

    def reveal(self) -> Feedback:
        key = "working-cards" if self.last_chance else "answer-cards"
        return Feedback("hint", (Message(key, cards=self.key),), shown=self.key)


class OptionsAttempt(Choosing):
    """Options are known by their numbers, from 1."""

    def __init__(self, step: Step, task: Options) -> None:
        numbered = {str(number): option for number, option in enumerate(task.options, 1)}
        self.labels = {number: option.text for number, option in numbered.items()}
        findings = {
            number: Finding(option.right, option.why) for number, option in numbered.items()
        }
        super().__init__(step, findings, single=not task.many)

    def reveal(self) -> Feedback:
        named = [label for number in self.key if isinstance(label := self.labels[number], Message)]
        if named:
            return Feedback("hint", (Message("working-chosen", items=named),), shown=self.key)
        return Feedback("hint", (Message("answer-marked", count=len(self.key)),), shown=self.key)


class OrderAttempt(Attempt):
    """Putting cards or bids in order."""

    def __init__(self, step: Step, task: Order) -> None:
        super().__init__(step)
        self.key = task.items
        mixed = sorted(task.items, key=lambda item: crc32(f"{step.id} {item}".encode()))
        self.offered = (*mixed[1:], mixed[0]) if tuple(mixed) == self.key else tuple(mixed)
        self.picked: tuple[str, ...] = ()
        self._kind = "cards" if task.of_cards else "bids"

    def toggle(self, item: str) -> None:
        """Tapping one that is already placed takes it back, with all after it."""
        if self.open and item in self.key:
            placed = item in self.picked
            self.picked = self.picked[: self.picked.index(item)] if placed else (*self.picked, item)

    def explanation(self) -> tuple[Text, ...]:
        named = [Message(f"order-{self._kind}-item", item=item) for item in self.key]
        return (Message("answer-order", items=named),)

    def answer(self, text: str) -> None:
        given = tuple(tokens(text))
        if not self.open:
            return
        if sorted(given) != sorted(self.key):
            self.feedback = Feedback("note", (Message("order-unfinished"),))
        elif given == self.key:
            self.answers, self.picked = (text,), given
            self._succeed(*self.explanation(), shown=given)
        else:
            high, low = next(
                pair for pair in zip(given, self.key, strict=True) if pair[0] != pair[1]
            )
            trap = next((trap for trap in self.step.traps if trap.answer == given), None)
            miss = Message(f"order-{self._kind}-miss", low=low, high=high)
            self._slip(Feedback("wrong", said(trap) or (miss,), (high,)))

    def reveal(self) -> Feedback:
        return Feedback("hint", self.explanation(), shown=self.key)


class AskAttempt(Attempt):
    """Giving one number, typed or chosen."""

    def __init__(self, step: Step, task: Ask | Answer) -> None:
        super().__init__(step)
        self.key = task if isinstance(task, Answer) else asks.key(task, step.situation)
        self.typed = ""

    def explanation(self) -> tuple[Text, ...]:
        return self.key.reasons

    def answer(self, text: str) -> None:
        if not self.open:
            return
        self.typed = text
        try:
            value = read_number(text)
        except InputError as error:
            self.feedback = Feedback("note", (error.message,))
            return
        if value == self.key.value:
            self.answers = (str(self.key.value),)
            self._succeed(*self.key.reasons, lines=self.key.lines)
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
        reminder = self._rule_hint().texts if self._rule() and not self.last_chance else ()
        texts, shown = said(trap) or (miss, *reminder), trap.misconception if trap else ""
        self._slip(Feedback("wrong", texts, (str(value),), misconception=shown))

    def reveal(self) -> Feedback:
        value = dict(self.key.options).get(self.key.value, self.key.value)
        text = Message("answer-value", value=value)
        return Feedback(
            "hint", (text, *self.key.reasons), shown=(str(self.key.value),), lines=self.key.lines
        )
