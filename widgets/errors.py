"""A bad card or an illegal move is the learner's everyday, so it shows without a traceback."""

from tutor.core.deal import IllegalMove
from tutor.core.messages import InputError
from tutor.notebook.language import notebook_translator


def _as_traceback(error: InputError | IllegalMove) -> list[str]:
    if isinstance(error, IllegalMove):
        return [str(error)]
    say = notebook_translator()
    place = f"{say('line-number', line=error.line)}: " if error.line else ""
    return [place + say(error.message)]


def speak_plainly() -> None:
    """IPython asks an error for this in a cell, in `interact` and in an observer."""
    for kind in InputError, IllegalMove:
        kind._render_traceback_ = _as_traceback  # type: ignore[union-attr]
