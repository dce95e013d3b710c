"""An answer that is the sum of some score lines."""

from collections.abc import Iterable

from tutor.core.deal import ScoreLine
from tutor.core.messages import Message
from tutor.learning.lessons.model import Answer, Ask
from tutor.learning.working import summed


def sum_of(lines: Iterable[ScoreLine], column: str, ask: Ask) -> Answer:
    wanted = tuple(
        line
        for line in lines
        if (line.column, line.seat) == (column, ask.seat) and ask.against in (None, line.against)
    )
    amounts = [line.amount for line in wanted]
    reasons = summed(amounts) if wanted else [Message("working-nothing")]
    return Answer(sum(amounts), wanted, reasons=tuple(reasons))
