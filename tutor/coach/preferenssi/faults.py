"""What is plainly wrong with a Preferenssi card."""

from tutor.coach.preferenssi.turn import Turn
from tutor.core.cards import Card
from tutor.core.messages import Message
from tutor.games.preferenssi import Preferenssi


def fault(view: Preferenssi, move: str) -> Message | None:
    turn = Turn(view, Card(move))
    if turn.best is None:
        return None
    goes_over = turn.wins_so_far(turn.card)
    if view.avoids_tricks(view.turn):
        if goes_over and not all(map(turn.wins_so_far, turn.legal)):
            return Message("fault-need-not-beat", over=turn.best.card)
    elif view.contract and not view.contract.is_misere and not goes_over and turn.lower:
        return Message("fault-high-card-wasted", over=turn.best.card, kept=turn.lower[0])
    return None
