"""Questions answered with a number or a player. The key is read off the engine's score lines."""

from tutor.core.deal import ScoreLine, Trick
from tutor.core.messages import InputError, Message
from tutor.core.seats import NOBODY, match_winners, name
from tutor.games import pidro, preferenssi
from tutor.games.pidro.scoring import point_lines
from tutor.games.preferenssi.settlement import evened
from tutor.learning.lessons.model import Answer, Ask, Situation
from tutor.learning.working import match_standing, summed

_DEAL_COLUMNS = ("pulja", "keko", "whists")
_SETTLEMENT_COLUMNS = ("reduced", "share", "claim", "balance", "result")
QUESTIONS = (
    "points",
    "score",
    "total",
    "match-winner",
    "turn",
    "next-dealer",
    "evened",
    *_DEAL_COLUMNS,
    *_SETTLEMENT_COLUMNS,
)


def key(ask: Ask, situation: Situation) -> Answer:
    deal, outcome = situation.deal, situation.outcome
    if ask.question in ("turn", "next-dealer") and deal:
        seats = len(deal.hands)
        seat = deal.turn if ask.question == "turn" else deal.left_of(deal.dealer)
        return Answer(seat, options=tuple((seat, name(seat, seats)) for seat in range(seats)))
    if ask.question == "match-winner" and isinstance(outcome, pidro.Outcome):
        winner = NOBODY if outcome.winner is None else outcome.winner
        return Answer(winner, outcome.lines(), match_winners(), tuple(match_standing(outcome)))
    column, lines = _lines(ask, situation)
    wanted = tuple(
        line
        for line in lines
        if (line.column, line.seat) == (column, ask.seat) and ask.against in (None, line.against)
    )
    amounts = [line.amount for line in wanted]
    reasons = summed(amounts) if wanted else [Message("working-nothing")]
    return Answer(sum(amounts), wanted, reasons=tuple(reasons))


def _lines(ask: Ask, situation: Situation) -> tuple[str, tuple[ScoreLine, ...]]:
    question, deal, outcome, sheet = (
        ask.question,
        situation.deal,
        situation.outcome,
        situation.sheet,
    )
    if question == "points" and isinstance(deal, pidro.Pidro) and deal.trick:
        return question, point_lines([Trick(deal.trick, deal.leading_play().seat)], deal.trump)
    if question == "score" and isinstance(outcome, pidro.Outcome):
        return question, outcome.lines()
    if question == "total" and isinstance(outcome, pidro.Outcome):
        before = ScoreLine(
            "pidro-22", ask.seat, "score", outcome.before[ask.seat], Message("line-before")
        )
        return "score", (before, *outcome.lines())
    if question in _DEAL_COLUMNS and isinstance(outcome, preferenssi.Outcome):
        return question, sheet.entries(outcome) if sheet else outcome.lines()
    if question in _SETTLEMENT_COLUMNS and sheet:
        return "balance" if question == "result" else question, preferenssi.settle(sheet).lines
    if question == "evened" and sheet:
        return "balance", preferenssi.settle(evened(sheet)).lines
    raise InputError("task-does-not-fit", task=question)
