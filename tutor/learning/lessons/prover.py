"""Proving that a lesson works, by driving the runner that learners use."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from tutor.core.messages import InputError, Message
from tutor.core.numerals import read_number
from tutor.learning.lessons import lines, picks, watching
from tutor.learning.lessons.answering import AskAttempt, Choosing
from tutor.learning.lessons.attempt import Attempt
from tutor.learning.lessons.loading import REMEMBERED_STEPS, Problem, noting
from tutor.learning.lessons.model import (
    Ask,
    Embedded,
    Lesson,
    Moves,
    Option,
    Options,
    Pick,
    Step,
    Trap,
    Watch,
)
from tutor.learning.lessons.moving import MoveAttempt
from tutor.learning.lessons.runner import begin

# Steps played over many moves cost the most to search.
MOST_LONG_STEPS = 20
_UNSAID = Message("")


def prove(
    lesson: Lesson, numbers: Iterable[int] | None = None, *, fully: bool = True
) -> list[Problem]:
    """Every fault found. `numbers` are the steps' places in their file.

    Not `fully`, it checks only that each task fits its situation, which makes it safe to run.
    """
    problems: list[Problem] = []
    long_steps = 0
    for number, step in zip(numbers or range(1, len(lesson.steps) + 1), lesson.steps, strict=True):
        if step.task is None or isinstance(step.task, Embedded):
            continue
        with noting(problems, number):
            long_steps += isinstance(step.task, Moves) and step.task.goal.horizon in (
                "phase",
                "deal",
            )
            if long_steps > MOST_LONG_STEPS:
                raise InputError("proof-too-many-long", limit=MOST_LONG_STEPS)
            problems += [Problem(number, message) for message in _proof(_wordless(step), fully)]
    return problems


def _wordless(step: Step) -> Step:
    """What a proof depends on, so that moving or rewording a step needs no new one."""
    task = step.task
    if isinstance(task, Options):
        task = replace(task, options=tuple(Option(_UNSAID, each.right) for each in task.options))
    if isinstance(task, Watch):
        task = Watch(tuple(replace(each, text=_UNSAID) for each in task.moments))
    traps = tuple(replace(trap, text=None) for trap in step.traps)
    unsaid = replace(step, id="", text=_UNSAID, hint=None, done=None, reminder=None)
    return replace(unsaid, task=task, traps=traps)


@lru_cache(maxsize=REMEMBERED_STEPS)
def _proof(step: Step, fully: bool) -> tuple[Message, ...]:
    try:
        _require_fit(step)
        return tuple(_faults(step)) if fully else ()
    except InputError as error:
        return (error.message,)


def give(step: Step, answers: Iterable[str]) -> Attempt:
    """A fresh attempt after these moves, these cards or this number."""
    attempt = begin(step)
    for answer in answers if isinstance(step.task, Moves | Watch) else [" ".join(answers)]:
        attempt.answer(answer)
    return attempt


def solution(step: Step) -> tuple[str, ...]:
    """The lesson's own solution, or else the one that the last hint leads to."""
    attempt = begin(step)
    if step.solution or not attempt.open:
        return step.solution
    if isinstance(step.task, Watch):
        return (watching.ONWARD,) * len(step.task.moments)
    if not isinstance(attempt, MoveAttempt):
        return attempt.reveal().shown
    while attempt.open and (shown := attempt.reveal().shown):
        attempt.answer(shown[0])
    return attempt.answers


def _require_fit(step: Step) -> None:
    deal = step.situation.deal
    if isinstance(step.task, Ask):
        for trap in step.traps:
            read_number(trap.answer[0])
    elif not isinstance(step.task, Pick | Moves | Watch):
        return
    elif deal is None:
        raise InputError("field-missing", field="position")
    elif isinstance(step.task, Watch):
        watching.positions(deal, step.task.moments)
    elif isinstance(step.task, Pick):
        if not picks.fits(step.task.question, deal):
            raise InputError("task-does-not-fit", task=step.task.question)
    elif isinstance(step.task, Moves):
        start = lines.opening(step.task, deal, step.seat)[-1]
        if start.over:
            raise InputError("proof-nothing-to-do")
        if not step.task.goal.fits(start):
            raise InputError("task-does-not-fit", task=step.task.goal.name)


def _faults(step: Step) -> Iterator[Message]:
    fresh = begin(step)
    if isinstance(fresh, Choosing) and not fresh.key:
        raise InputError("proof-nothing-to-pick")
    # First, because a step with too many positions would be searched again for every trap.
    line_faults = list(_line_faults(fresh)) if isinstance(fresh, MoveAttempt) else []
    answers = solution(step)
    solved = give(step, answers)
    if not step.solution and not solved.solved:
        yield Message("proof-no-solution")
    elif not solved.solved or solved.slips or _left_over(solved, answers):
        yield Message("proof-solution-fails", answer=" ".join(answers))
    hopes: dict[tuple[str, ...], bool] = {}
    for trap in step.traps:
        yield from _trap_faults(step, trap, hopes)
    yield from line_faults
    if step.calls and fresh.deal and fresh.deal.phase not in ("discard", "play"):
        for first in (answers[:1], *(trap.answer[:1] for trap in step.traps)):
            yield from (
                Message("proof-call-hidden", answer=call)
                for call in first
                if call not in step.calls
            )
    if fresh.deal:
        view = fresh.deal if "hands" in step.show else fresh.deal.view(step.seat).position
        seen = {*sum(view.hands, ()), *(card for event in view.history for card in event.cards)}
        yield from (
            Message("proof-look-unseen", card=card) for card in step.look if card not in seen
        )


def _left_over(attempt: Attempt, answers: tuple[str, ...]) -> bool:
    return isinstance(attempt, MoveAttempt) and attempt.answers != answers


def _can_succeed(attempt: Attempt, hopes: dict[tuple[str, ...], bool]) -> bool:
    """`hopes` holds the lines already searched, which several traps may share."""
    if not isinstance(attempt, MoveAttempt) or not attempt.open:
        return attempt.solved
    if attempt.answers not in hopes:
        hopes[attempt.answers] = bool(attempt.reveal().shown)
    return hopes[attempt.answers]


def _trap_faults(step: Step, trap: Trap, hopes: dict[tuple[str, ...], bool]) -> Iterator[Message]:
    attempt, answer = give(step, trap.answer), " ".join(trap.answer)
    feedback = attempt.feedback
    if feedback and feedback.tone == "refused":
        if feedback.rule != trap.rule and feedback.texts[0] == _not_held(trap):
            yield Message("proof-trap-impossible", answer=answer)
        elif feedback.rule != trap.rule:
            yield Message("proof-trap-refused", answer=answer, rule=feedback.rule or "")
    elif trap.rule:
        yield Message("proof-trap-legal", answer=answer)
    elif _can_succeed(attempt, hopes):
        yield Message("proof-trap-succeeds", answer=answer)
    elif _not_offered(attempt, trap):
        yield Message("proof-trap-impossible", answer=answer)


def _not_held(trap: Trap) -> Message:
    return Message("refuse-not-in-hand", card=trap.answer[-1])


def _not_offered(attempt: Attempt, trap: Trap) -> bool:
    if isinstance(attempt, AskAttempt) and attempt.key.options:
        return read_number(trap.answer[0]) not in dict(attempt.key.options)
    return isinstance(attempt, Choosing) and not set(trap.answer) <= set(attempt.findings)


def _line_faults(attempt: MoveAttempt) -> Iterator[Message]:
    """No legal move may strand the learner, and a goal must be one that can be missed."""
    goal, start = attempt.task.goal, attempt.line.start
    missed, count = len(start.legal()) < len(start.candidates()), 0
    for line in lines.explore(attempt.task, attempt.line):
        count += 1
        if goal.decided(line):
            missed = missed or bool(goal.miss(line))
        elif not line.end.legal():
            yield Message("proof-dead-end", answer=" ".join(line.moves))
            return
    if goal.name in ("legal", "discard", "finish-deal"):
        return
    if count == lines.SEARCH_LIMIT:
        raise InputError("proof-too-long", limit=lines.SEARCH_LIMIT)
    if not missed:
        yield Message("proof-cannot-miss")
