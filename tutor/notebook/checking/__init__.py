"""Trying a learner's function against the engine, and naming what it has got wrong."""

import time

from tutor.core.messages import Message, excerpt
from tutor.notebook.checking import chances, pidro, preferenssi, settling
from tutor.notebook.checking.kinds import TRUTH
from tutor.notebook.checking.model import Case, Kata
from tutor.notebook.checking.names import stray_names
from tutor.notebook.checking.picture import case_picture
from tutor.notebook.running.guard import OwnFunction, Ran, misfit, printing_aside, run
from tutor.notebook.running.verdict import Verdict

KATAS = {kata.name: kata for kind in (chances, pidro, preferenssi, settling) for kata in kind.KATAS}
_SECONDS_IN_ALL = 20


def check(function: OwnFunction, name: str = "") -> Verdict:
    """The function's name says which exercise it answers, unless `name` does."""
    if not callable(function):
        return Verdict("wrong", [Message("func-not-function", value=excerpt(repr(function)))])
    name = name or getattr(function, "__name__", "")
    if name not in KATAS:
        return Verdict("wrong", [Message("func-unknown", name=excerpt(name), known=sorted(KATAS))])
    kata = KATAS[name]
    if fault := misfit(function, kata.parameters):
        return Verdict("wrong", [fault])
    deadline, answers = time.monotonic() + _SECONDS_IN_ALL, []
    for case in kata.cases:
        ran, printed = _try(function, case)
        if ran.trouble:
            return Verdict("wrong", ran.trouble, case_picture(kata, case), printed)
        if time.monotonic() > deadline:
            return Verdict("wrong", [Message("func-slow", count=_SECONDS_IN_ALL)])
        answers.append((case, ran.value, printed))
    return _judge(kata, function, answers)


def _try(function: OwnFunction, case: Case) -> tuple[Ran, str]:
    with printing_aside() as printed:
        return run(function, *map(_as_lists, case)), printed.getvalue()


def _as_lists(value: object) -> object:
    """Beginners know lists. Each call gets its own, since the function may change them."""
    return [_as_lists(each) for each in value] if isinstance(value, tuple) else value


def _judge(kata: Kata, function: OwnFunction, answers: list[tuple[Case, object, str]]) -> Verdict:
    if all(value is None or value is ... for _, value, _ in answers):
        key = "func-only-prints" if answers[0][2] else "func-unfinished"
        return Verdict("unfinished", [Message(key)], case_picture(kata, kata.example))
    read = [kata.kind.read(value) for _, value, _ in answers]
    failed = [
        (*answer, own)
        for answer, own in zip(answers, read, strict=True)
        if not kata.kind.same(own, kata.answer(*answer[0]))
    ]
    if not failed:
        return Verdict("right", [Message("func-passed", count=len(answers))])
    case, value, printed, own = failed[0]
    if value is None:
        told = [Message("func-no-answer")]
    elif own is None:
        returned = excerpt(repr(value))
        told = [Message("func-wrong-type", value=returned, kind=Message(kata.kind.key))]
        if isinstance(value, str) and kata.kind is TRUTH and value in ("True", "False"):
            told.append(Message("func-quoted"))
    else:
        told = [Message("func-failed", wrong=len(failed), count=len(answers))]
        told += (
            stray_names(function)
            or [Message(slip, players=3) for slip in kata.diagnosis(read)]
            or kata.why(*case)
        )
    return Verdict("wrong", told, case_picture(kata, case, own), printed)
