"""Questions answered with a number or a player. The key is read off the engine's score lines."""

from tutor.core.messages import InputError
from tutor.core.seats import name
from tutor.learning.lessons.asks import pidro, preferenssi
from tutor.learning.lessons.model import Answer, Ask, Situation


def _player(ask: Ask, situation: Situation) -> Answer | None:
    if (deal := situation.deal) is None:
        return None
    seats = len(deal.hands)
    seat = deal.turn if ask.question == "turn" else deal.left_of(deal.dealer)
    return Answer(seat, options=tuple((each, name(each, seats)) for each in range(seats)))


# Each gives None for a situation that its question does not fit.
QUESTIONS = {**pidro.QUESTIONS, "turn": _player, "next-dealer": _player, **preferenssi.QUESTIONS}


def key(ask: Ask, situation: Situation) -> Answer:
    answer = QUESTIONS[ask.question](ask, situation)
    if answer is None:
        raise InputError("task-does-not-fit", task=ask.question)
    return answer
