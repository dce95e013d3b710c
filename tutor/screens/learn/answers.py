"""An answer to a step in words, with enough of its position to follow it without the table."""

from collections.abc import Iterable, Sequence

from tutor.core.cards import SYMBOLS
from tutor.i18n import MINUS, Translator
from tutor.learning.lessons.answering import AskAttempt, Choosing, OptionsAttempt, OrderAttempt
from tutor.learning.lessons.attempt import Attempt
from tutor.learning.lessons.model import Step
from tutor.learning.result import Answered
from tutor.ui.cards import arranged, short_call
from tutor.ui.presenters import presenter_for


def _in_short(moves: Iterable[str], say: Translator) -> str:
    return " ".join(short_call(move, say) for move in moves)


def _position(step: Step, names: Sequence[str], say: Translator) -> list[str]:
    deal, outcome = step.situation.deal, step.situation.outcome
    if outcome:
        shown = presenter_for(outcome.game).outcome_grid(outcome, names, say)
        rows = (zip(shown["head"][1:], row[1:], strict=True) for row in shown["rows"])
        cells = (", ".join(f"{head} {cell}" for head, cell in row if cell) for row in rows)
        players = (f"{row[0]}: {text}" for row, text in zip(shown["rows"], cells, strict=True))
        return [shown["caption"], *players]
    if deal is None:
        return []
    calls = [event.call for event in deal.history if event.kind == "call" and deal.phase == "bid"]
    parts = {
        "chip-trump": SYMBOLS.get(deal.trump, ""),
        "answer-calls-so-far": _in_short(calls, say),
        "answer-trick": _in_short((play.card for play in deal.trick), say),
        "answer-hand": _in_short(arranged(deal.hands[step.seat]), say),
    }
    return [f"{say(label)}: {text}" for label, text in parts.items() if text]


def given_in_words(attempt: Attempt, say: Translator) -> str:
    tried = attempt.feedback.tried if attempt.feedback else ()
    if isinstance(attempt, AskAttempt):
        labels = {str(value): label for value, label in attempt.key.options}
        if attempt.typed in labels:
            return say(labels[attempt.typed])
        return (*attempt.answers, *tried, attempt.typed)[0].replace("-", MINUS)
    if isinstance(attempt, Choosing | OrderAttempt):
        picked = attempt.picked or tried
        if isinstance(attempt, Choosing):
            picked = tuple(item for item in attempt.findings if item in picked)
        if isinstance(attempt, OptionsAttempt):
            return "; ".join(say(attempt.labels[number]) for number in picked)
        return _in_short(picked, say)
    return _in_short((*attempt.answers, *tried), say)


def in_words(attempt: Attempt, names: Sequence[str], say: Translator) -> list[Answered]:
    """Nothing unless an answer has just been marked. `names` are those of a score's players."""
    feedback, step = attempt.feedback, attempt.step
    if feedback is None or feedback.tone in ("hint", "note") or not step.is_marked:
        return []
    position = " · ".join(_position(step, names, say))
    asked = f"{say(step.text)} ({position})" if position else say(step.text)
    told = "" if attempt.solved else " ".join(map(say, feedback.texts))
    return [Answered(asked.replace("**", ""), given_in_words(attempt, say), told.replace("**", ""))]
