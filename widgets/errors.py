"""A bad card or an illegal move is the learner's everyday, so it shows without a traceback."""

from typing import Any

from IPython.core.getipython import get_ipython

from tutor.core.deal import IllegalMove
from tutor.core.messages import InputError
from tutor.notebook.language import notebook_translator


def sentence(error: InputError | IllegalMove) -> str:
    if isinstance(error, IllegalMove):
        return str(error)
    say = notebook_translator()
    place = f"{say('line-number', line=error.line)}: " if error.line else ""
    return place + say(error.message)


def _show(
    shell: Any, kind: type, error: InputError | IllegalMove, *_: object, **__: object
) -> list[str]:
    text = sentence(error)
    # The cell must still fail, so that "run all" stops here.
    shell._showtraceback(kind, ValueError(text), [text])
    return [text]


def speak_plainly() -> None:
    shell: Any = get_ipython()
    # IPython has room for one such handler, and the user's own comes first.
    if shell is not None and not shell.custom_exceptions:
        shell.set_custom_exc((InputError, IllegalMove), _show)
