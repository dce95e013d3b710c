"""What the player in turn knows about one of their cards."""

from tutor.bots.preferenssi.layouts import voids
from tutor.bots.preferenssi.thumb_cards import still_out, twins
from tutor.core.cards import Card, Cards, of_suit, without
from tutor.games.preferenssi import Preferenssi
from tutor.games.preferenssi.play import power
from tutor.games.preferenssi.rules import SEATS

# More cards than this are too many to name.
FEW = 3


class Turn:
    """A card is *out* if it is neither in this hand nor seen to be gone."""

    def __init__(self, view: Preferenssi, card: Card) -> None:
        self.view, self.card, self.voids = view, card, voids(view)
        self.hand = tuple(sorted(view.hand, key=lambda each: each.height))
        self.legal = tuple(each for each in self.hand if each in view.legal())
        self.twins = twins(view, card)
        # The other cards of its suit in the hand, apart from those that are equal to it.
        rest = without(of_suit(self.hand, card.suit), card, *self.twins)
        self.lower = [each for each in rest if each.height < card.height]
        self.higher = [each for each in rest if each.height > card.height]
        self.is_last = len(view.trick) == SEATS - 1
        self.next_seat = view.left_of(view.turn)
        self.partner = next((seat for seat in view.side(view.turn) if seat != view.turn), None)
        self.led = view.trick[0].card.suit if view.trick else card.suit
        self.best = view.leading_play() if view.trick else None

    def out(self, suit: str) -> Cards:
        return still_out(self.view, suit)

    def above(self, card: Card) -> list[Card]:
        """The higher cards of its suit that are out."""
        return [each for each in self.out(card.suit) if each.height > card.height]

    def wins_so_far(self, card: Card) -> bool:
        trump = self.view.trump
        return not self.best or power(card, self.led, trump) > power(
            self.best.card, self.led, trump
        )

    def may_have(self, seat: int | None, suit: str) -> bool:
        return seat is not None and suit not in self.voids[seat] and bool(self.out(suit))

    def tops_elsewhere(self) -> list[Card]:
        """Cards of other suits in the hand that no card that is out can beat in their suit."""
        others = (each for each in self.hand if each.suit != self.card.suit)
        return [each for each in others if not self.above(each)][-FEW:]

    def guarded_elsewhere(self) -> tuple[Card, Card] | None:
        """A second-best card of another suit that has a lower one beside it, and the best card."""
        for each in reversed(self.hand):
            held, above = of_suit(self.hand, each.suit), self.above(each)
            is_lone_honour = each == held[-1] != held[0] and not twins(self.view, each)
            if each.suit != self.card.suit and len(above) == 1 and is_lone_honour:
                return each, above[0]
        return None
