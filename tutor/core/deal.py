"""What a deal of any game offers: moves, refusals, events and score lines."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from tutor.core.cards import PACK, Card, Cards, hide, tokens, without
from tutor.core.display import Drawn, Hooks
from tutor.core.messages import Message

Phase = Literal["bid", "suit", "draw", "discard", "contract", "whist", "play", "over"]
PASS = "pass"


@dataclass(frozen=True)
class Refusal(Drawn):
    """Why a move is illegal: the rule, a sentence about these cards, and the cards to show."""

    rule: str
    message: Message
    cards: Cards = ()


class IllegalMove(ValueError):
    """A move that the rules refuse."""

    def __init__(self, move: str, refusal: Refusal) -> None:
        super().__init__(move, refusal)
        self.move = move
        self.refusal = refusal

    def __str__(self) -> str:
        return Hooks.sentence(self.refusal.message)


@dataclass(frozen=True)
class ScoreLine:
    """One number of a score and its reason. In Pidro `seat` is the pair."""

    rule: str
    seat: int
    column: str
    amount: int
    message: Message
    against: int | None = None


def total(lines: Iterable[ScoreLine], column: str, seat: int, against: int | None = None) -> int:
    wanted = (column, seat, against)
    return sum(line.amount for line in lines if (line.column, line.seat, line.against) == wanted)


class DealOutcome(ABC):
    """How a deal ended: all that its score depends on."""

    game: ClassVar[str]
    # A sheet may also have rows that are no deal, such as a penalty.
    is_deal: ClassVar[bool] = True

    @abstractmethod
    def lines(self) -> tuple[ScoreLine, ...]: ...

    @abstractmethod
    def as_fields(self) -> dict[str, object]:
        """What its game's `read_outcome` reads, less the house rules."""

    def match_state(self) -> list[Message]:
        """How the whole match stands after it, in a game whose deals carry the totals."""
        return []


class Play(NamedTuple):
    """One card played to a trick."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Trick:
    """A finished trick."""

    plays: tuple[Play, ...]
    winner: int

    @property
    def cards(self) -> Cards:
        return tuple(play.card for play in self.plays)

    @property
    def winning_card(self) -> Card:
        return dict(self.plays)[self.winner]


@dataclass(frozen=True)
class Event:
    """Something that happened at the table. Only `seat` sees the cards of a secret event."""

    kind: str
    seat: int
    call: str = ""
    cards: Cards = ()
    secret: bool = False


@dataclass(frozen=True, kw_only=True)
class Deal(Drawn, ABC):
    """A position. It never changes: a move returns a new one."""

    game: ClassVar[str]

    hands: tuple[Cards, ...]
    dealer: int
    turn: int
    phase: Phase = "bid"
    trick: tuple[Play, ...] = ()
    tricks: tuple[Trick, ...] = ()
    history: tuple[Event, ...] = ()

    if TYPE_CHECKING:

        @property
        def trump(self) -> str:
            """The trump suit, or empty. A game has it as a field or as a property."""

    @abstractmethod
    def outcome(self) -> DealOutcome: ...

    @abstractmethod
    def candidates(self) -> tuple[str, ...]:
        """The moves that a player might try now, legal or not."""

    @abstractmethod
    def lines(self) -> tuple[ScoreLine, ...]:
        """The score of a finished deal."""

    @abstractmethod
    def side(self, seat: int) -> tuple[int, ...]:
        """The seats that play together with this one, itself included."""

    @abstractmethod
    def leading_play(self) -> Play:
        """The play that wins the trick on the table so far."""

    @abstractmethod
    def refusal(self, move: str) -> Refusal | None:
        """Why the player in turn may not make this move, or None if it is legal."""

    @abstractmethod
    def _make(self, move: str) -> Self: ...

    @abstractmethod
    def _automatic(self) -> Self | None:
        """The position after the next step that offers nobody a choice, if one is due."""

    @abstractmethod
    def _is_open(self, seat: int) -> bool: ...

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def hand(self) -> Cards:
        return self.hands[self.turn]

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.hands)

    def clockwise(self, first: int) -> list[int]:
        return [(first + step) % len(self.hands) for step in range(len(self.hands))]

    def is_trump(self, card: Card) -> bool:
        return card.suit == self.trump

    def card_points(self, card: Card) -> int:
        """In a game of point cards, what this one is worth now."""
        return 0

    @property
    def points(self) -> tuple[int, ...]:
        """The card points taken so far, by scorer. Empty in a game that counts tricks."""
        return ()

    def scorer(self, seat: int) -> int:
        """Whose score this seat plays for: its own, or its pair's."""
        return seat

    def avoids_tricks(self, seat: int) -> bool:
        return False

    def spare_cards(self) -> Cards:
        """The cards that the player in turn may discard without a thought."""
        return ()

    def why_beaten(self, card: Card) -> Message:
        """Why this card does not win the trick on the table."""
        if card.suit == self.leading_play().card.suit:
            return Message("pick-lower", card=card)
        followed = card.suit == self.trick[0].card.suit
        if followed:
            return Message("pick-trumped", card=card)
        return Message("pick-off-suit" if self.trump else "pick-not-led", card=card)

    def calls(self) -> list[Event]:
        return [event for event in self.history if event.kind == "call"]

    def legal(self) -> tuple[str, ...]:
        return tuple(move for move in self.candidates() if self.refusal(move) is None)

    def steps(self, move: str) -> list[Self]:
        """Every position from this move up to the next choice, for showing one at a time."""
        if refusal := self.refusal(move):
            raise IllegalMove(move, refusal)
        return self._make(move).unfold()

    def unfold(self) -> list[Self]:
        positions = [self]
        while following := positions[-1]._automatic():
            positions.append(following)
        return positions

    def play(self, moves: str) -> Self:
        """Make one move, or several with spaces between."""
        deal = self
        for move in tokens(moves):
            deal = deal.steps(move)[-1]
        return deal

    def view(self, seat: int) -> SeatView[Self]:
        return SeatView(seat, self._masked(seat))

    def _masked(self, seat: int) -> Self:
        """The same position with every card that `seat` cannot see turned face down."""
        return replace(
            self,
            hands=tuple(
                hand if holder == seat or self._is_open(holder) else hide(hand)
                for holder, hand in enumerate(self.hands)
            ),
            history=tuple(
                replace(event, cards=hide(event.cards))
                if event.secret and event.seat != seat
                else event
                for event in self.history
            ),
        )

    def _repr_mimebundle_(self, **options: object) -> dict[str, str]:
        # The dataclass's own text would fill a saved notebook with the whole history.
        text = " / ".join(" ".join(hand) for hand in self.hands)
        return {"text/plain": f"{type(self).__name__}({text})"}

    def after(self, event: Event, **changes: Any) -> Self:
        return replace(self, history=(*self.history, event), **changes)

    def with_card_played(self, move: str, turn: int) -> Self:
        """The player in turn puts this card on the trick, and `turn` is next."""
        card = Card(move)
        return self.after(
            Event("play", self.turn, cards=(card,)),
            hands=self.hands_without(card),
            trick=(*self.trick, Play(self.turn, card)),
            turn=turn,
        )

    def hands_with(self, seat: int, hand: Cards) -> tuple[Cards, ...]:
        return (*self.hands[:seat], hand, *self.hands[seat + 1 :])

    def hands_without(self, card: str) -> tuple[Cards, ...]:
        return self.hands_with(self.turn, without(self.hand, card))

    def refuse_unheld(self, move: str, rule: str) -> Refusal | None:
        if move in self.hand:
            return None
        if move in PACK:
            return Refusal(rule, Message("refuse-not-in-hand", card=move))
        return Refusal(rule, Message("refuse-card-needed"))


SomeDeal = TypeVar("SomeDeal", bound=Deal, covariant=True)


@dataclass(frozen=True)
class SeatView(Drawn, Generic[SomeDeal]):
    """What one seat knows of a deal: the `position` with the cards that it cannot see face down.

    Bots take this type, so the type checker keeps the true deal from them.
    """

    seat: int
    position: SomeDeal

    @classmethod
    def with_open_cards(cls, deal: Deal, seat: int) -> SeatView[Deal]:
        """For a table at which everyone sees every hand."""
        return SeatView(seat, deal)

    def _repr_mimebundle_(self, **options: object) -> dict[str, str]:
        return self.position._repr_mimebundle_(**options)

    if not TYPE_CHECKING:

        def __getattr__(self, name):  # noqa: ANN001, ANN204 (hidden from the type checker)
            """In a notebook a view answers as its position does: `view.hands`, `view.legal()`."""
            if name.startswith("_") or name == "position":
                raise AttributeError(name)
            return getattr(self.position, name)
