"""Entering a real deal in the scorekeeper, one tap for each question."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from tutor.core.deal import DealOutcome

Rows = list[dict[str, str]]
_ROW = 5


class Question(NamedTuple):
    """A question, and `rows` of buttons for answering it: each a label by its value."""

    text: str
    rows: Rows
    ladder: bool = False


# Asks questions, is sent each answer, and returns the deal.
Dialogue = Generator[Question, str, DealOutcome]


def in_rows(values: Sequence[object]) -> list[list[str]]:
    """As many to a row as a phone has room for."""
    texts = list(map(str, values))
    return [texts[start : start + _ROW] for start in range(0, len(texts), _ROW)]


def number_pad(values: Sequence[object]) -> Rows:
    return [{text: text for text in row} for row in in_rows(values)]


def follow(dialogue: Dialogue, taps: Sequence[str]) -> tuple[list[str], Question | DealOutcome]:
    """The labels of the taps that were on offer, and then the next question or the whole deal."""
    question, labels = next(dialogue), []
    for tap in taps:
        offered = {value: label for row in question.rows for value, label in row.items()}
        if tap not in offered:
            break
        labels.append(offered[tap])
        try:
            question = dialogue.send(tap)
        except StopIteration as done:
            return labels, done.value
    return labels, question
