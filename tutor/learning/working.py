"""The last steps of a worked answer: a sum of its parts, and who has won a match."""

from collections.abc import Sequence

from tutor.core.messages import Message
from tutor.core.seats import pair_name
from tutor.games import pidro
from tutor.games.pidro.scoring import PAIRS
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


def match_standing(outcome: pidro.Outcome) -> list[Message]:
    """Each pair's new total, and then what the totals decide."""
    totals = [
        Message(
            "working-total",
            who=pair_name(pair),
            terms=terms((outcome.before[pair], outcome.score[pair])),
            amount=outcome.totals[pair],
        )
        for pair in PAIRS
    ]
    target = outcome.rules.target
    if outcome.winner is None:
        return [*totals, Message("working-no-winner", target=target)]
    key = "working-both-reached" if min(outcome.totals) >= target else "working-one-reached"
    return [*totals, Message(key, target=target, who=pair_name(outcome.winner))]
