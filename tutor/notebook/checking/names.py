"""Names that a function uses by mistake. A notebook is full of variables from other cells."""

import dis
import inspect
from collections.abc import Iterator
from types import CodeType

from tutor.core.cards import Card, Fan
from tutor.core.messages import Message
from tutor.notebook.running.guard import OwnFunction


def _steps(code: CodeType) -> Iterator[dis.Instruction]:
    """Those of its comprehensions and inner functions too."""
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _steps(constant)


def stray_names(function: OwnFunction) -> list[Message]:
    """A variable from outside that holds cards, or is read while a parameter is not."""
    if not inspect.isfunction(function):
        return []
    steps = list(_steps(function.__code__))
    own = {
        name
        for step in steps
        if step.opcode in (*dis.haslocal, *dis.hasfree)
        # From Python 3.13 on, one step may name two variables.
        for name in (step.argval if isinstance(step.argval, tuple) else [step.argval])
    }
    parameters = list(inspect.signature(function).parameters)
    kinds = (Card, Fan) if own.issuperset(parameters) else (Card, list, tuple, int, float)
    outside = (step.argval for step in steps if step.opname == "LOAD_GLOBAL")
    strays = [name for name in outside if isinstance(function.__globals__.get(name), kinds)]
    return [Message("func-outside", name=name, code=", ".join(parameters)) for name in strays[:1]]
