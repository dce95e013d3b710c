"""A bad card or an illegal move is the learner's everyday, so it shows without a traceback."""

from IPython.core.getipython import get_ipython
from IPython.core.interactiveshell import ExecutionResult
from IPython.display import display

from tutor.core.deal import IllegalMove
from tutor.core.messages import InputError
from tutor.notebook.language import notebook_translator
from tutor.notebook.running.python_errors import unreadable
from tutor.notebook.running.verdict import Verdict


def _as_traceback(error: InputError | IllegalMove) -> list[str]:
    if isinstance(error, IllegalMove):
        return [str(error)]
    say = notebook_translator()
    place = f"{say('line-number', line=error.line)}: " if error.line else ""
    return [place + say(error.message)]


def _explain_unreadable_cell(result: ExecutionResult) -> None:
    """The cell never ran, so `check` had no chance to speak."""
    if isinstance(result.error_before_exec, SyntaxError):
        display(Verdict("wrong", [unreadable(result.error_before_exec)]))  # type: ignore[no-untyped-call]


def speak_plainly() -> None:
    # IPython asks an error for this in a cell, in `interact` and in an observer.
    for kind in InputError, IllegalMove:
        kind._render_traceback_ = _as_traceback  # type: ignore[union-attr]
    if shell := get_ipython():
        shell.events.register("post_run_cell", _explain_unreadable_cell)
