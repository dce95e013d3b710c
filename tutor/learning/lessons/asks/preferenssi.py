"""Questions on what a Preferenssi deal writes, and on the settlement."""

from tutor.games.preferenssi import Outcome, settle
from tutor.games.preferenssi.settlement import RULE_OF, evened
from tutor.learning.lessons.asks.lines import sum_of
from tutor.learning.lessons.model import Answer, Ask, Situation


def _written(ask: Ask, situation: Situation) -> Answer | None:
    outcome, sheet = situation.outcome, situation.sheet
    if not isinstance(outcome, Outcome):
        return None
    return sum_of(sheet.entries(outcome) if sheet else outcome.lines(), ask.question, ask)


def _settled(ask: Ask, situation: Situation) -> Answer | None:
    if (sheet := situation.sheet) is None:
        return None
    lines = settle(evened(sheet) if ask.question == "evened" else sheet).lines
    # A result is shown as the differences that make it up.
    return sum_of(lines, "balance" if ask.question in ("result", "evened") else ask.question, ask)


QUESTIONS = {
    "evened": _settled,
    **dict.fromkeys(("pulja", "keko", "whists"), _written),
    **dict.fromkeys(RULE_OF, _settled),
}
