"""Questions on a Pidro trick's points and a deal's score."""

from tutor.core.deal import ScoreLine, Trick
from tutor.core.messages import Message
from tutor.core.seats import NOBODY, match_winners, pair_name
from tutor.games.pidro import Outcome, Pidro
from tutor.games.pidro.scoring import PAIRS, point_lines
from tutor.learning.lessons.asks.lines import sum_of
from tutor.learning.lessons.model import Answer, Ask, Situation
from tutor.learning.working import terms


def _points(ask: Ask, situation: Situation) -> Answer | None:
    deal = situation.deal
    if not (isinstance(deal, Pidro) and deal.trick):
        return None
    trick = Trick(deal.trick, deal.leading_play().seat)
    return sum_of(point_lines([trick], deal.trump), "points", ask)


def _score(ask: Ask, situation: Situation) -> Answer | None:
    outcome = situation.outcome
    return sum_of(outcome.lines(), "score", ask) if isinstance(outcome, Outcome) else None


def _total(ask: Ask, situation: Situation) -> Answer | None:
    if not isinstance(outcome := situation.outcome, Outcome):
        return None
    before = ScoreLine(
        "pidro-22", ask.seat, "score", outcome.before[ask.seat], Message("line-before")
    )
    return sum_of((before, *outcome.lines()), "score", ask)


def _match_winner(ask: Ask, situation: Situation) -> Answer | None:
    if not isinstance(outcome := situation.outcome, Outcome):
        return None
    winner = NOBODY if outcome.winner is None else outcome.winner
    return Answer(winner, outcome.lines(), match_winners(), tuple(_standing(outcome)))


def _standing(outcome: Outcome) -> list[Message]:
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


QUESTIONS = {"points": _points, "score": _score, "total": _total, "match-winner": _match_winner}
