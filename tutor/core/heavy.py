"""Work that can take seconds: bots, proofs, spreadsheets and handouts.

A server that many people share runs it in another process. Elsewhere it is an ordinary call.
"""

from collections.abc import Callable
from functools import partial, wraps
from typing import ParamSpec, TypeVar, cast

Given = ParamSpec("Given")
Result = TypeVar("Result")


class HeavyWork:
    """`run` is how this process has such work done."""

    run: Callable[[Callable[[], object]], object] | None = None


def heavy(function: Callable[Given, Result]) -> Callable[Given, Result]:
    """The function must change nothing, and its arguments and result must survive `pickle`."""

    @wraps(function)
    def call(*given: Given.args, **named: Given.kwargs) -> Result:
        if HeavyWork.run is None:
            return function(*given, **named)
        return cast(Result, HeavyWork.run(partial(call, *given, **named)))

    return call
