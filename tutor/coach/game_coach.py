"""What the coach needs to know of a game."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from tutor.bots import Weighing
from tutor.core.deal import Deal
from tutor.core.messages import Message

GameDeal = TypeVar("GameDeal", bound=Deal)
# Sentences that are true of the position and speak for the move, the most telling first.
Reasons = Iterator[Message]


@dataclass(frozen=True)
class GameCoach(Generic[GameDeal]):
    """Whatever feeds a hint or a warning gets the position of a seat's view, not the true deal.

    A move is an inaccuracy if it loses `slight` points or whists, and a mistake from `costly` up.
    """

    game: str
    unit: str = "points"
    slight: float = 1
    costly: float = 3
    reasons: Callable[[GameDeal, str, Weighing | None], Reasons] = lambda *asked: iter(())
    # The sentence for a call's goal being made in so many deals of 10.
    odds: Callable[[GameDeal, str, str, int], Message | None] = lambda *asked: None
    # What is plainly wrong with a card.
    fault: Callable[[GameDeal, str], Message | None] = lambda position, move: None
    # Whether a card is so plainly wrong that any clear cost makes it a mistake.
    is_blunder: Callable[[GameDeal, str], bool] = lambda position, move: False
    # How much the side in turn must take to make or break the bid, and what falling short means.
    goal: Callable[[GameDeal], tuple[int, Message] | None] = lambda position: None
    # From a move and a position in the play: whether what the move took on is out of reach there.
    is_doomed: Callable[[GameDeal, str, GameDeal], bool] = lambda *asked: False
    # What a card's `taken` counts for the player in turn.
    counted: Callable[[GameDeal], str] = lambda position: "tricks"
    # Whether a seat may claim the rest now, and if the claim holds, the cards that finish the deal.
    can_claim: Callable[[GameDeal, int], bool] = lambda deal, seat: False
    claimed: Callable[[GameDeal, int], list[str] | None] = lambda deal, seat: None
    # Kinds of hand that a learner can ask to be dealt, and whether a seat has one.
    hands: Mapping[str, Callable[[GameDeal, int], bool]] = field(default_factory=dict)
