"""A table: a deal, and who holds each of its seats."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tutor.core.deal import Deal, SeatView
from tutor.play.playthrough import Playthrough

# Whoever plays alone sits here, so that a deal shared by its link opens as its sender saw it.
SOLO_SEAT = 0


@dataclass(frozen=True)
class Person:
    """Somebody at a page. `id` tells them from the others at the table."""

    id: str


@dataclass(frozen=True)
class Bot:
    """A player that chooses its moves from its seat's view alone."""

    choose: Callable[[SeatView[Deal]], str]


Player = Person | Bot
SOLO_PLAYER = Person("solo")


class NotYourTurn(ValueError):
    """A move from someone other than the player in turn."""


class Table:
    """One deal's players.

    `players` go by seat. A seat may change hands at any time, and the deal goes on.
    """

    def __init__(
        self, playthrough: Playthrough, players: Sequence[Player], *, open_cards: bool = False
    ) -> None:
        if len(players) != len(playthrough.deal.hands):
            raise ValueError("Every seat needs one player.")
        self.playthrough, self.players, self.open_cards = playthrough, list(players), open_cards

    @classmethod
    def solo(cls, playthrough: Playthrough, opponent: Bot, *, open_cards: bool = False) -> "Table":
        """Playing alone is the case of one person."""
        players: list[Player] = [opponent for _ in playthrough.deal.hands]
        players[SOLO_SEAT] = SOLO_PLAYER
        return cls(playthrough, players, open_cards=open_cards)

    @property
    def in_turn(self) -> Player | None:
        """Nobody once the deal is over."""
        deal = self.playthrough.deal
        return None if deal.over else self.players[deal.turn]

    def seat_of(self, person: Person) -> int:
        return self.players.index(person)

    def view(self, seat: int) -> SeatView[Deal]:
        deal = self.playthrough.deal
        return SeatView.with_open_cards(deal, seat) if self.open_cards else deal.view(seat)

    def submit(self, person: Person, move: str) -> list[Deal]:
        """Returns the positions passed. Raises `NotYourTurn` or `IllegalMove`, changing nothing."""
        if self.in_turn != person:
            raise NotYourTurn(person.id)
        return self.playthrough.make(move)

    def move_bot(self) -> list[Deal]:
        """Lets the bot in turn make one move. Returns the positions passed."""
        bot = self.in_turn
        if not isinstance(bot, Bot):
            raise NotYourTurn
        return self.playthrough.make(bot.choose(self.view(self.playthrough.deal.turn)))
