"""Python's errors, in words for a beginner."""

import re

from tutor.core.deal import IllegalMove, Play
from tutor.core.messages import InputError, Message

_LONGEST_DETAIL = 200
_BY_KIND: dict[type[BaseException], str] = {
    UnboundLocalError: "func-unset",
    NameError: "func-name",
    AttributeError: "func-attribute",
    IndexError: "func-index",
    KeyError: "func-key",
    TypeError: "func-type",
    ValueError: "func-value",
    ZeroDivisionError: "func-zero",
    RecursionError: "func-recursion",
}
# One kind of error has many causes, which only its text tells apart.
_BY_TEXT = {
    r"'(NoneType|ellipsis)'": "func-nothing",
    r"'(method|function|builtin_function_or_method)' object is not": "func-brackets-missing",
    r"object is not callable": "func-brackets-extra",
    r"'tuple' object (does not support|has no attribute '(append|remove|sort|pop))": "func-tuple",
    rf"'{Play.__name__}' object has no attribute": "func-play",
    r"'str' object has no attribute '(rank|suit|height)'": "func-only-text",
    r"unsupported operand.*('tuple' and '(int|float)'|'(int|float)' and 'tuple')": "func-comma",
    r"missing \d+ required positional|positional arguments? but": "func-arguments",
}


def in_plain_words(error: BaseException) -> list[Message]:
    """Nothing, for an error that we have no words for."""
    by_text = (key for pattern, key in _BY_TEXT.items() if re.search(pattern, _detail(error)))
    key = next(by_text, _BY_KIND.get(type(error)))
    if key == "func-name":
        return [Message(key), Message("func-run-above", code="Run → Run All Above Selected Cell")]
    if key == "func-only-text":
        return [Message(key, code='cards("AS 10H")')]
    return [Message(key)] if key else []


def _detail(error: BaseException) -> str:
    return f"{type(error).__name__}: {str(error)[:_LONGEST_DETAIL]}"


def what_it_means(error: BaseException) -> tuple[Message, ...]:
    if isinstance(error, InputError):
        return (error.message,)
    if isinstance(error, IllegalMove):
        return (error.refusal.message,)
    return *in_plain_words(error), Message("func-python-says", detail=_detail(error))


def unreadable(error: SyntaxError) -> Message:
    key = "func-indent" if isinstance(error, IndentationError) else "func-syntax"
    return Message(key, line=error.lineno or 1)
