"""The coach's knowledge of Pidro."""

from tutor import solver
from tutor.bots import Weighing
from tutor.bots.pidro.thumb import best_suit, safe_bid
from tutor.coach.game_coach import GameCoach, Reasons
from tutor.coach.pidro import calls, cards
from tutor.games.pidro import Pidro
from tutor.games.pidro.rules import ALL_POINTS, LOWEST_BID


def _reasons(view: Pidro, move: str, weighing: Weighing | None) -> Reasons:
    return (
        cards.reasons(view, move) if view.phase == "play" else calls.reasons(view, move, weighing)
    )


def _is_doomed(deal: Pidro, move: str, lead: Pidro) -> bool:
    return deal.phase == "suit" and solver.solve(lead).value < min(lead.bid, ALL_POINTS)


def _is_worth_a_bid(deal: Pidro, seat: int) -> bool:
    limits = [safe_bid(hand, best_suit(hand)) for hand in deal.hands]
    return limits.pop(seat) >= 9 and max(limits) <= LOWEST_BID


COACH = GameCoach(
    Pidro.game,
    reasons=_reasons,
    odds=calls.odds,
    fault=cards.fault,
    is_blunder=cards.is_blunder,
    goal=cards.goal,
    is_doomed=_is_doomed,
    counted=lambda view: "points",
    hands={"bid": _is_worth_a_bid},
)
