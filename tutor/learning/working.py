"""The last step of a worked answer: the sum of its parts."""

from collections.abc import Sequence

from tutor.core.messages import Message
from tutor.i18n import number


def terms(amounts: Sequence[int]) -> str:
    """As in `14 + 6 − 2`."""
    rest = (f"{'−' if each < 0 else '+'} {abs(each)}" for each in amounts[1:])
    return " ".join([number(amounts[0]), *rest])


def summed(amounts: Sequence[int]) -> list[Message]:
    """A single part needs no adding up."""
    if len(amounts) < 2:
        return []
    return [Message("working-sum", terms=terms(amounts), amount=sum(amounts))]
