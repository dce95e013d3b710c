"""A beginner's errors in a cell, in words. A bad card or an illegal move needs no traceback."""

import ast
from collections.abc import Mapping

from IPython.core.getipython import get_ipython
from IPython.core.interactiveshell import ExecutionResult
from IPython.display import display

from tutor.core.deal import IllegalMove
from tutor.core.messages import InputError
from tutor.notebook.checking import check
from tutor.notebook.experiments.pidro_hands import rate
from tutor.notebook.experiments.race import race
from tutor.notebook.language import notebook_translator
from tutor.notebook.running.python_errors import in_plain_words, unreadable
from tutor.notebook.running.verdict import Verdict

_JUDGES = (check, race, rate)


def _as_traceback(error: InputError | IllegalMove) -> list[str]:
    if isinstance(error, IllegalMove):
        return [str(error)]
    say = notebook_translator()
    place = f"{say('line-number', line=error.line)}: " if error.line else ""
    return [place + say(error.message)]


def _explain_failed_cell(result: ExecutionResult | None) -> None:
    """Under Python's own report. A cancelled cell has no result."""
    error = result and (result.error_before_exec or result.error_in_exec)
    if not isinstance(error, Exception):
        return
    told = [unreadable(error)] if isinstance(error, SyntaxError) else in_plain_words(error)
    if told:
        display(Verdict("wrong", told))  # type: ignore[no-untyped-call]


class _ShowVerdicts(ast.NodeTransformer):
    """Jupyter shows only a cell's last value, so a line added under `check(f)` would hide it."""

    def __init__(self, names: Mapping[str, object]) -> None:
        self.names = names

    def visit_Module(self, cell: ast.Module) -> ast.Module:
        for line in cell.body[:-1]:
            match line:
                case ast.Expr(ast.Call(ast.Name(name)) as call) if self.names.get(name) in _JUDGES:
                    line.value = ast.Call(ast.Name("display", ast.Load()), [call], [])
        return cell


def speak_plainly() -> None:
    # IPython asks an error for this in a cell, in `interact` and in an observer.
    for kind in InputError, IllegalMove:
        kind._render_traceback_ = _as_traceback  # type: ignore[union-attr]
    if shell := get_ipython():
        shell.events.register("post_run_cell", _explain_failed_cell)
        shell.ast_transformers.append(_ShowVerdicts(shell.user_ns))
