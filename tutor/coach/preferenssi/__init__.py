"""The coach's knowledge of Preferenssi."""

from tutor import solver
from tutor.bots import Weighing
from tutor.coach.game_coach import GameCoach, Reasons
from tutor.coach.preferenssi import avoiding, calls, claims, faults, following, hands, leading
from tutor.coach.preferenssi.turn import Turn
from tutor.core.cards import Card
from tutor.core.messages import Message
from tutor.games.preferenssi import Preferenssi
from tutor.games.preferenssi.declaring import WHIST
from tutor.games.preferenssi.rules import TRICKS


def _reasons(view: Preferenssi, move: str, weighing: Weighing | None) -> Reasons:
    if view.phase != "play":
        return calls.reasons(view, move, weighing)
    turn = Turn(view, Card(move))
    if view.avoids_tricks(view.turn):
        return avoiding.reasons(turn)
    if view.contract and view.contract.is_misere:
        return avoiding.defenders_reasons(turn)
    return following.reasons(turn) if view.trick else leading.reasons(turn)


def _is_doomed(deal: Preferenssi, move: str, lead: Preferenssi) -> bool:
    if lead.contract is None or not (deal.phase == "contract" or move == WHIST):
        return False
    taken = solver.solve(lead).value
    return TRICKS - taken < lead.contract.quota if move == WHIST else taken < lead.contract.tricks


def _goal(view: Preferenssi) -> tuple[int, Message] | None:
    if view.contract is None or view.contract.is_misere:
        return None
    if view.turn == view.declarer:
        return view.contract.tricks, Message("fault-own-contract")
    return TRICKS + 1 - view.contract.tricks, Message("fault-their-contract")


def _counted(view: Preferenssi) -> str:
    if view.contract and view.contract.is_misere and view.turn != view.declarer:
        return "declarers-tricks"
    return "tricks" if len(view.side(view.turn)) == 1 else "defences-tricks"


COACH = GameCoach(
    Preferenssi.game,
    unit="whists",
    slight=1.5,
    costly=5,
    reasons=_reasons,
    odds=calls.odds,
    fault=faults.fault,
    goal=_goal,
    is_doomed=_is_doomed,
    counted=_counted,
    can_claim=claims.can_claim,
    claimed=claims.claimed,
    hands={"declare": hands.to_declare, "whist": hands.to_whist, "misere": hands.for_misere},
)
