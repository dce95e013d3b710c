"""A move with its reason, which is chosen by what is true of the move, however it was found."""

from collections.abc import Mapping
from typing import NamedTuple

from tutor import bots
from tutor.bots import Asked, Weighing
from tutor.coach.games import coach_for
from tutor.core.cards import Card
from tutor.core.deal import Deal
from tutor.core.messages import Message
from tutor.games.scorebook import Scorebook

NO_BETTER_WORDS = Message("why-trials")
_MOST_NAMED = 2


class Advice(NamedTuple):
    """A move and the reason for it.

    `expected` has, for each card, the tricks or points that the mover's side can expect. `equal`
    names the moves that are as good, and `odds` puts the `chance` of a call into words.
    """

    move: str
    reason: Message
    expected: Mapping[str, float] = {}
    equal: Message | None = None
    chance: float | None = None
    odds: Message | None = None
    weighing: Weighing | None = None

    @property
    def cards_meant(self) -> list[Card]:
        return cards_in(self.reason) + (cards_in(self.equal) if self.equal else [])

    def __repr__(self) -> str:
        return f"Advice(move={self.move!r}, reason={self.reason!r}, expected={self.expected})"


def cards_in(message: Message) -> list[Card]:
    facts = (each if isinstance(each, tuple | list) else [each] for each in message.facts.values())
    return [item for items in facts for item in items if isinstance(item, Card)]


def named(deal: Deal, move: str) -> Message:
    """A bid such as 7H is written like a card, so the phase tells which it is."""
    if deal.phase in ("play", "discard"):
        return Message("the-card", card=move)
    return Message("the-call", call=move)


def reason_for(deal: Deal, move: str, weighing: Weighing | None = None) -> Message:
    """Only what the player in turn can see is used."""
    position = deal.view(deal.turn).position
    if len(position.legal()) == 1:
        return Message("why-only-card" if position.phase == "play" else "why-only-call")
    if reason := next(coach_for(deal.game).reasons(position, move, weighing), None):
        return reason
    return NO_BETTER_WORDS if weighing else Message("why-any-legal")


def odds_for(deal: Deal, move: str, weighing: Weighing) -> tuple[float | None, Message | None]:
    """The chance is rounded to tenths, as the sentence has it."""
    option = weighing.options[move]
    if option.chance is None:
        return None, None
    count = round(10 * option.chance)
    odds = coach_for(deal.game).odds(deal.view(deal.turn).position, move, option.goal, count)
    return (count / 10, odds) if odds else (None, None)


def explained(deal: Deal, weighing: Weighing) -> Advice:
    move, reason = weighing.best, reason_for(deal, weighing.best, weighing)
    expected, equal = {}, None
    if deal.phase == "play":
        expected = {
            card: weighing.mean(option.taken or option.scores)
            for card, option in weighing.options.items()
        }
        reason, equal = _with_equals(deal, reason, weighing)
    elif deal.phase != "discard":
        equal = _close_call(deal, weighing)
    return Advice(move, reason, expected, equal, *odds_for(deal, move, weighing), weighing)


def _close_call(deal: Deal, weighing: Weighing) -> Message | None:
    """Names the second-best call, if it costs less than half of an inaccuracy."""
    best, *others = weighing.ranked()
    if not others or bots.doubt(deal, others[0]):
        return None
    if weighing.expected(best) - weighing.expected(others[0]) >= coach_for(deal.game).slight / 2:
        return None
    return Message("equal-call", other=named(deal, others[0]))


def _with_equals(deal: Deal, reason: Message, weighing: Weighing) -> tuple[Message, Message | None]:
    """The reason, and a word on the cards that are as good, so that the two do not clash."""
    others, sure = [Card(card) for card in weighing.equals(weighing.best)], weighing.every_layout
    if not others:
        return reason, None
    is_shared = all(
        reason_for(deal, card, weighing).key == reason.key and card not in cards_in(reason)
        for card in others
    )
    is_all = len(others) == len(weighing.options) - 1
    if is_all and (reason == NO_BETTER_WORDS or not is_shared):
        return Message("why-all-equal", sure=sure), None
    if len(others) > _MOST_NAMED:
        return reason, Message("equal-all" if is_all else "equal-several", sure=sure)
    key = "equal-cards" if is_shared else "equal-anyway"
    return reason, Message(key, cards=others, count=len(others), sure=sure)


def advise(deal: Deal, seed: int = 0, book: Scorebook | None = None) -> Advice:
    """The move that does best over solved layouts that fit what the player in turn has seen."""
    return explained(deal, bots.weigh(deal.view(deal.turn), Asked(seed, thorough=True, book=book)))


def gentle_advice(deal: Deal, seed: int = 0) -> Advice:
    move = bots.choose(deal.view(deal.turn), "gentle", seed)
    return Advice(move, reason_for(deal, move))
