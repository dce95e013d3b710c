"""Running a learner's function, so that whatever goes wrong becomes a sentence."""

import builtins
import dis
import inspect
import io
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from functools import lru_cache
from types import CodeType, FrameType
from typing import NamedTuple, NoReturn

from tutor.core.messages import Message, excerpt
from tutor.notebook.running.python_errors import what_it_means

OwnFunction = Callable[..., object]
SECONDS = 3
# Once time is up, so many more lines may run in search of a place where no `except` is waiting.
_LINES_OF_GRACE = 10_000


class Ran(NamedTuple):
    """What a call returned, or else its `trouble`."""

    value: object = None
    trouble: tuple[Message, ...] = ()


class _OutOfTime(BaseException):
    """Not an `Exception`, so that the learner's own `except Exception` lets it pass."""


class _AskedForInput(BaseException):
    """`input()` would leave "Run All" waiting for ever."""


def _refuse_input(prompt: object = "") -> NoReturn:
    raise _AskedForInput


@lru_cache(maxsize=256)
def _jumps_in_place(code: CodeType) -> bool:
    steps = dis.get_instructions(code)
    return any("JUMP" in step.opname and step.argval == step.offset for step in steps)


class _Watch:
    """Looks at the clock on every line of the learner's own code.

    Unlike a signal or a timer, tracing works on Windows and in any thread.
    """

    def __init__(self, function: OwnFunction, seconds: float) -> None:
        self.names = getattr(inspect.unwrap(function), "__globals__", None)
        self.deadline, self.late_lines = time.monotonic() + seconds, 0

    def is_own(self, frame: FrameType) -> bool:
        module = str(frame.f_globals.get("__name__"))
        if module.startswith("tutor."):
            return False
        return frame.f_globals is self.names or module == "__main__"

    def on_call(self, frame: FrameType, event: str, value: object) -> OwnFunction | None:
        if not self.is_own(frame):
            return None
        # `while True: pass` on one line never begins a new line, so its steps are watched instead.
        frame.f_trace_opcodes = _jumps_in_place(frame.f_code)
        return self.on_line

    def on_line(self, frame: FrameType, event: str, value: object) -> OwnFunction:
        if event in ("line", "opcode") and time.monotonic() > self.deadline:
            self.late_lines += 1
            # Tracing ends with the first raise, so a bare `except` must not get to swallow it.
            if self.late_lines > _LINES_OF_GRACE or not self._would_catch(frame):
                raise _OutOfTime
        return self.on_line

    def _would_catch(self, frame: FrameType | None) -> bool:
        while frame and frame.f_code is not run.__code__:
            handlers = dis.Bytecode(frame.f_code).exception_entries  # type: ignore[attr-defined]
            if any(each.start <= frame.f_lasti < each.end for each in handlers):
                return True
            frame = frame.f_back
        return False


def _place(error: BaseException, watch: _Watch) -> tuple[Message, ...]:
    """The function's own line, and the line of a helper that it had called, if any."""
    own = [each for each in traceback.walk_tb(error.__traceback__) if watch.is_own(each[0])]
    if not own:
        return ()
    first, last = traceback.StackSummary.extract(iter((own[0], own[-1])))
    place = Message("func-place", line=first.lineno or 0, code=first.line or "")
    if last.name == first.name or not last.name.isidentifier():
        return (place,)
    return place, Message("func-place-within", name=last.name, code=last.line or "")


def run(function: OwnFunction, *given: object, seconds: float | None = None) -> Ran:
    """The notebook's stop button still interrupts it."""
    seconds = seconds or SECONDS
    watch, tracer, reader = _Watch(function, seconds), sys.gettrace(), builtins.input
    builtins.input = _refuse_input
    sys.settrace(watch.on_call)  # type: ignore[arg-type]
    try:
        value = function(*given)
    except _OutOfTime as stop:
        return Ran(trouble=(Message("func-endless", count=round(seconds)), *_place(stop, watch)))
    except _AskedForInput as stop:
        return Ran(trouble=(Message("func-input"), *_place(stop, watch)))
    except (Exception, SystemExit) as error:
        return Ran(trouble=(Message("func-error"), *_place(error, watch), *what_it_means(error)))
    finally:
        sys.settrace(tracer)
        builtins.input = reader
    if watch.late_lines > _LINES_OF_GRACE:
        return Ran(trouble=(Message("func-endless", count=round(seconds)),))
    return Ran(value)


def misfit(function: object, parameters: Sequence[str]) -> Message | None:
    """Why this cannot be called with these parameters, if it cannot."""
    if not callable(function):
        return Message("func-not-function", value=excerpt(repr(function)))
    with suppress(TypeError, ValueError):
        given = inspect.signature(function).bind(*parameters).arguments
        # Any names will do, but ours in another order would get each other's values.
        if set(given) != set(parameters) or list(given) == list(parameters):
            return None
    name = getattr(function, "__name__", "f")
    return Message("func-parameters", code=f"def {name}({', '.join(parameters)}):")


@contextmanager
def printing_aside() -> Iterator[io.StringIO]:
    """A function that is called hundreds of times would flood the page with what it prints."""
    with redirect_stdout(io.StringIO()) as printed:
        yield printed
