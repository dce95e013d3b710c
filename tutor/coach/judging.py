"""What a move cost: on what the learner could see, and as the cards lay."""

from typing import NamedTuple

from tutor import solver
from tutor.bots import Advice, makes_in_ten, strongest
from tutor.core.cards import Card
from tutor.core.deal import Deal
from tutor.core.messages import Message, tenths
from tutor.games.pidro.rules import ALL_POINTS
from tutor.games.preferenssi import Preferenssi
from tutor.play.table import LEARNER, Run

# In points and in tricks. A smaller loss may be no more than the noise of sampling.
COSTLY = {"pidro": 1.5, "preferenssi": 0.5}
# A call is rash if it makes in at most this many of 10 layouts.
RASH = 3
MOMENTS = 3


class Objection(NamedTuple):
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


def _is_all_pass(deal: Deal) -> bool:
    return isinstance(deal, Preferenssi) and deal.contract is None


def avoids_tricks(deal: Deal) -> bool:
    if not isinstance(deal, Preferenssi):
        return False
    return deal.contract is None or (deal.contract.is_misere and deal.declarer == LEARNER)


def objection(deal: Deal, advice: Advice, move: str, seed: int) -> Objection | None:
    """Against the coach's own choice, if the difference is enough to speak of."""
    if move == advice.move:
        return None
    if deal.phase == "play":
        loss = advice.expected[advice.move] - advice.expected[move]
        loss *= -1 if avoids_tricks(deal) else 1
        if loss < COSTLY[deal.game]:
            return None
        return Objection(loss, Message(f"warning-{deal.game}", card=move, cost=tenths(loss)))
    count = makes_in_ten(deal, move, seed)
    if count is None or count > RASH:
        return None
    better = makes_in_ten(deal, advice.move, seed)
    if better is not None and better < count + RASH:
        return None
    # A lost contract costs more than any one card.
    return Objection(ALL_POINTS, Message("warning-call", call=move, count=count))


def decisions(run: Run) -> list[int]:
    """The learner's calls and cards for which there was a choice."""
    own = ((index, run.positions[index]) for index in run.own_moves())
    return [index for index, deal in own if deal.phase != "discard" and len(deal.legal()) > 1]


def judge(run: Run, index: int, seed: int) -> Moment | None:
    deal, card = run.positions[index], run.moves[index]
    advice, trick = strongest(deal, seed), len(deal.tricks) + 1 if deal.phase == "play" else 0
    if found := objection(deal, advice, card, seed):
        return Moment(index, trick, card, advice.move, found.cost, found.message, advice.reason)
    if not trick or _is_all_pass(deal):
        return None
    values = solver.values(deal)
    best = (max if solver.maximises(deal, LEARNER) else min)(values, key=values.__getitem__)
    cost = abs(values[best] - values[Card(card)])
    return Moment(index, trick, card, best, cost, None, advice.reason) if cost else None


def mattered(moments: list[Moment]) -> list[Moment]:
    """Mistakes come before bad luck, since only they can be learnt from."""
    return sorted(sorted(moments, key=lambda each: (not each.mistake, -each.cost))[:MOMENTS])


def outlook(run: Run) -> list[int]:
    """Before the first trick and after each: the result under perfect play from there on.

    It is the points of the learner's pair, or the declarer's tricks.
    """
    if _is_all_pass(run.deal) or not run.deal.tricks:
        return []
    starts = {
        len(deal.tricks): deal
        for deal in reversed(run.positions)
        if deal.phase == "play" or deal.tricks
    }
    values = [solver.solve(starts[count]).value for count in sorted(starts)]
    theirs = run.deal.game == "pidro" and not solver.maximises(run.deal, LEARNER)
    return [ALL_POINTS - value for value in values] if theirs else values
