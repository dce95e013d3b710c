"""What a card cost: on what the learner could see, and as the cards lay."""

from typing import NamedTuple

from tutor import solver
from tutor.bots import Advice, strongest
from tutor.cards import Card
from tutor.game import Deal
from tutor.messages import Message
from tutor.pidro.rules import ALL_POINTS
from tutor.playing.run import LEARNER, Run
from tutor.preferenssi import Preferenssi

# In points and in tricks. A smaller loss may be no more than the noise of sampling.
COSTLY = {"pidro": 1.5, "preferenssi": 0.5}
MOMENTS = 3


class Moment(NamedTuple):
    """A card worth a second look. A `mistake` could be seen to be one at the time."""

    index_of_move: int
    trick: int
    played: str
    better: str
    cost: float
    mistake: bool
    reason: Message


def _is_all_pass(deal: Deal) -> bool:
    return isinstance(deal, Preferenssi) and deal.contract is None


def avoids_tricks(deal: Deal) -> bool:
    if not isinstance(deal, Preferenssi):
        return False
    return deal.contract is None or (deal.contract.is_misere and deal.declarer == LEARNER)


def expected_loss(deal: Deal, advice: Advice, card: str) -> float:
    """Against the coach's own choice, if that is enough to speak of; otherwise nothing."""
    if card not in advice.expected:
        return 0
    loss = (advice.expected[advice.move] - advice.expected[card]) * (
        -1 if avoids_tricks(deal) else 1
    )
    return loss if loss >= COSTLY[deal.game] else 0


def decisions(run: Run) -> list[int]:
    """The learner's cards for which there was a choice."""
    return [
        index
        for index in run.own_moves()
        if run.positions[index].phase == "play" and len(run.positions[index].legal()) > 1
    ]


def judge(run: Run, index: int, seed: int) -> Moment | None:
    deal, card = run.positions[index], run.moves[index]
    advice, trick = strongest(deal, seed), len(deal.tricks) + 1
    if loss := expected_loss(deal, advice, card):
        return Moment(index, trick, card, advice.move, loss, True, advice.reason)
    if _is_all_pass(deal):
        return None
    values = solver.values(deal)
    best = (max if solver.maximises(deal, LEARNER) else min)(values, key=values.__getitem__)
    cost = abs(values[best] - values[Card(card)])
    return Moment(index, trick, card, best, cost, False, advice.reason) if cost else None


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
