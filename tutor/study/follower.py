"""Following a remembered deal by the rules, with the unknown cards face down."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import ClassVar, Generic, NamedTuple, TypeVar

from tutor.core.cards import HIDDEN, Card, Cards
from tutor.core.deal import Deal, IllegalMove
from tutor.core.messages import InputError, Message
from tutor.play.playthrough import Playthrough
from tutor.study.analysis import Analysis

GameDeal = TypeVar("GameDeal", bound=Deal)
# Moves of the analysis alone: the second deal has been entered, and an unknown hand has no trumps.
DRAWN, OUT = "drawn", "out"


class Potential(NamedTuple):
    """What each seat could have made, under each of the `heads`. `how` says on what terms."""

    heads: Sequence[str]
    by_seat: Sequence[Sequence[int]]
    how: Message


class Choice(NamedTuple):
    """A move, and the position in which it was made."""

    deal: Deal
    move: str


def turned_up(hand: Cards, card: str) -> Cards:
    """One of an unknown hand's cards turns out to be this one."""
    return (Card(card), *hand[1:])


class Follower(ABC, Generic[GameDeal]):
    """`deal` is the position after the `moves` that fit the cards. A hand is all known, or not."""

    # The most cards in each of an analysis's piles.
    limits: ClassVar[tuple[int, ...]]

    def __init__(self, analysis: Analysis) -> None:
        """Raises `InputError` if the cards are not yet enough to begin from."""
        self.analysis, self.moves = analysis, list[str]()
        # Where seat 0 had a choice, and what kept any from being weighed.
        self.own_choices: list[Choice] = []
        self.lacked: Message | None = None
        self.deal = self._start()
        for move in analysis.moves:
            try:
                self.make(move)
            except (IllegalMove, InputError):
                break

    def make(self, move: str) -> None:
        """Raises `IllegalMove`, or `InputError` if the unknown cards could not lie so."""
        if move not in self.offered():
            raise InputError("study-move-unknown")
        after = self._after(move)
        if self.deal.turn == 0 and self.can_weigh:
            self.own_choices.append(Choice(self.deal, move))
        elif self.deal.turn == 0:
            self.lacked = self.lacked or self.lacks_to_weigh()
        self.deal = after
        self.moves.append(move)

    def is_known(self, seat: int) -> bool:
        return HIDDEN not in self.deal.hands[seat]

    @property
    def all_are_known(self) -> bool:
        return all(map(self.is_known, range(len(self.deal.hands))))

    @property
    def can_weigh(self) -> bool:
        """Whether the player in turn has a choice that the coach can look at."""
        deal = self.deal
        is_ready = self.is_known(deal.turn) and not (self.wanted_piles() or self.lacks_to_weigh())
        return is_ready and len(deal.legal()) > 1

    @abstractmethod
    def lacks_to_weigh(self) -> Message | None:
        """Cards that the player in turn could see, but that have not been entered."""

    @abstractmethod
    def _start(self) -> GameDeal: ...

    @abstractmethod
    def _after(self, move: str) -> GameDeal: ...

    @abstractmethod
    def offered(self) -> Sequence[str]:
        """The moves that the player in turn may have made."""

    @abstractmethod
    def wanted_piles(self) -> Sequence[int]:
        """The piles of later cards that must be entered before the deal can go on."""

    @abstractmethod
    def laid_out(self, chance: Random) -> Playthrough:
        """A whole deal that fits all that is known, played up to here."""

    @property
    @abstractmethod
    def has_potential(self) -> bool:
        """Whether the hands are known well enough for `potential`."""

    @abstractmethod
    def potential(self) -> Potential: ...
