"""What a move cost: on what the learner could see, and as the cards lay."""

from typing import NamedTuple

from tutor import solver
from tutor.bots import Advice, costly_loss, makes_in_ten, strongest
from tutor.core.cards import Card
from tutor.core.deal import Deal
from tutor.core.messages import Message, tenths
from tutor.play.playthrough import Playthrough

# A call is rash if it makes in at most this many of 10 layouts.
RASH = 3
MOMENTS = 3
# It costs more than any one card.
_LOST_CONTRACT = 14


class Objection(NamedTuple):
    """Why the coach would not make a move."""

    cost: float
    message: Message


class Moment(NamedTuple):
    """A move worth a second look. A call has no trick, and bad luck no `mistake`."""

    index_of_move: int
    trick: int
    played: str
    better: str
    cost: float
    mistake: Message | None
    reason: Message


def objection(deal: Deal, advice: Advice, move: str, seed: int) -> Objection | None:
    """Against the coach's own choice, if the difference is enough to speak of."""
    if move == advice.move:
        return None
    if deal.phase == "play":
        loss = advice.expected[advice.move] - advice.expected[move]
        loss *= -1 if deal.avoids_tricks(deal.turn) else 1
        if loss < costly_loss(deal.game):
            return None
        return Objection(loss, Message(f"warning-{deal.game}", card=move, cost=tenths(loss)))
    count = makes_in_ten(deal, move, seed)
    if count is None or count > RASH:
        return None
    better = makes_in_ten(deal, advice.move, seed)
    if better is not None and better < count + RASH:
        return None
    return Objection(_LOST_CONTRACT, Message("warning-call", call=move, count=count))


def decisions(playthrough: Playthrough, seat: int) -> list[int]:
    """That seat's calls and cards for which there was a choice."""
    own = ((index, playthrough.positions[index]) for index in playthrough.moves_by(seat))
    return [index for index, deal in own if deal.phase != "discard" and len(deal.legal()) > 1]


def judge(playthrough: Playthrough, index: int, seed: int) -> Moment | None:
    deal, card = playthrough.positions[index], playthrough.moves[index]
    advice, trick = strongest(deal, seed), len(deal.tricks) + 1 if deal.phase == "play" else 0
    if found := objection(deal, advice, card, seed):
        return Moment(index, trick, card, advice.move, found.cost, found.message, advice.reason)
    if not trick or not solver.solvable(deal):
        return None
    values = solver.values(deal)
    best = (max if solver.maximises(deal, deal.turn) else min)(values, key=values.__getitem__)
    cost = abs(values[best] - values[Card(card)])
    return Moment(index, trick, card, best, cost, None, advice.reason) if cost else None


def mattered(moments: list[Moment]) -> list[Moment]:
    """Mistakes come before bad luck, since only they can be learnt from."""
    return sorted(sorted(moments, key=lambda each: (not each.mistake, -each.cost))[:MOMENTS])


def outlook(playthrough: Playthrough, seat: int) -> list[int]:
    """Before the first trick and after each: the result under perfect play from there on.

    It is the points of that seat's pair, or the declarer's tricks.
    """
    if not (playthrough.deal.tricks and solver.solvable(playthrough.deal)):
        return []
    starts = {
        len(deal.tricks): deal
        for deal in reversed(playthrough.positions)
        if deal.phase == "play" or deal.tricks
    }
    values = [solver.solve(starts[count]).value for count in sorted(starts)]
    return [solver.shown_to(playthrough.deal, seat, value) for value in values]
