"""From Preferenssi's real cards to patterns, and from yes-or-no answers to values."""

from collections.abc import Sequence
from functools import cache

from tutor.core.cards import SUITS, Card, Cards
from tutor.core.deal import Play
from tutor.games.preferenssi import Contract, Preferenssi
from tutor.games.preferenssi.play import playable, power
from tutor.games.preferenssi.rules import PACK, SEATS
from tutor.solver.suits import suit_of
from tutor.solver.tricks import Search, Suits

_SUIT_SIZE = len(PACK) // len(SUITS)
# Each card's neighbours below it in its suit, nearest first.
_BELOW = {card: PACK[place - place % _SUIT_SIZE : place][::-1] for place, card in enumerate(PACK)}
_RISING = {suit: tuple(card for card in PACK if card.suit == suit) for suit in SUITS}


@cache
def search_for(*, trumps: bool, misere: bool) -> Search:
    return Search(trumps=trumps, misere=misere)


class Layout:
    """Open hands under a contract. Seats here count from the declarer."""

    def __init__(
        self,
        hands: Sequence[Cards],
        contract: Contract,
        declarer: int,
        trick: Sequence[Play] = (),
        search: Search | None = None,
    ) -> None:
        self.declarer, self.trump = declarer, contract.trump
        self.search = search or search_for(trumps=bool(self.trump), misere=contract.is_misere)
        self.hands = [hands[(declarer + step) % SEATS] for step in range(SEATS)]
        self.owner = {card: seat for seat, hand in enumerate(self.hands) for card in hand}
        self.trick = tuple(card for _, card in trick)
        self.owner |= {card: (seat - declarer) % SEATS for seat, card in trick}
        self.left = len(self.owner) // SEATS
        self.order = sorted(SUITS, key=lambda suit: suit != self.trump)
        self.suits = self._patterns(())

    def _patterns(self, gone: Cards) -> Suits:
        owner = self.owner
        return [
            suit_of(
                tuple(owner[card] for card in _RISING[suit] if card in owner and card not in gone)
            )
            for suit in self.order
        ]

    def twin(self, card: Card) -> Card:
        """The lowest card of the run of touching cards that this one belongs to."""
        for lower in _BELOW[card]:
            if lower in self.owner:
                if self.owner[lower] != self.owner[card]:
                    break
                card = lower
        return card

    def _after(self, trick: Cards, need: int) -> bool:
        """Finishes a trick that has been begun, card by card."""
        if len(trick) == SEATS:
            winner = self.owner[max(trick, key=lambda card: power(card, trick[0].suit, self.trump))]
            return self.search.takes(
                self._patterns(trick), winner, need - (winner == 0), self.left - 1
            )
        seat = (self.owner[trick[-1]] + 1) % SEATS
        wanted = self.search.wants[seat]
        choices = {
            self.twin(card) for card in playable(self.hands[seat], trick[0].suit, self.trump)
        }
        return wanted == any(
            self._after((*trick, card), need) == wanted for card in sorted(choices, key=PACK.index)
        )

    def _stepped(self, guess: int, card: Card | None, leader: int = 0) -> int:
        def takes(need: int) -> bool:
            if card is None:
                return self.search.takes(self.suits, leader, need, self.left)
            return self._after((*self.trick, card), need)

        value = min(guess, self.left)
        if not takes(value):
            return next(lower for lower in range(value - 1, -1, -1) if takes(lower))
        while takes(value + 1):
            value += 1
        return value

    def _guess(self) -> int:
        return 0 if self.search.misere else round(sum(suit.guess[0] for suit in self.suits))

    def tricks(self, leader: int) -> int:
        """The declarer's tricks from the start of a trick. `leader` is a real seat."""
        return self._stepped(self._guess(), None, (leader - self.declarer) % SEATS)

    def values(self, cards: Sequence[Card]) -> dict[Card, int]:
        """The declarer's tricks from this one on, after each of these cards."""
        by_twin: dict[Card, int] = {}
        guess = self._guess()
        for twin in dict.fromkeys(map(self.twin, cards)):
            guess = by_twin[twin] = self._stepped(guess, twin)
        return {card: by_twin[self.twin(card)] for card in cards}

    def takes_after(self, card: Card, need: int) -> bool:
        """Whether the declarer takes so many tricks from this one on, after this card."""
        return self._after((*self.trick, self.twin(card)), need)

    def achieves(self, card: Card, value: int) -> bool:
        """Given the position's value, one question tells whether a card keeps it."""
        wanted = self.search.wants[self.owner[card]]
        return self.takes_after(card, value + (not wanted)) == wanted


def _layout(deal: Preferenssi) -> tuple[Layout, int, Cards]:
    assert deal.contract is not None and deal.declarer is not None
    layout = Layout(deal.hands, deal.contract, deal.declarer, deal.trick)
    return layout, deal.won[deal.declarer], tuple(map(Card, deal.legal()))


def values(deal: Preferenssi) -> dict[Card, int]:
    layout, won, legal = _layout(deal)
    return {card: won + tricks for card, tricks in layout.values(legal).items()}


def best(deal: Preferenssi) -> tuple[int, Cards]:
    if deal.over:
        return deal.won[deal.declarer or 0], ()
    layout, won, legal = _layout(deal)
    if deal.trick:
        pick = max if layout.search.wants[layout.owner[legal[0]]] else min
        tricks = pick(layout.values(legal).values())
    else:
        tricks = layout.tricks(deal.turn)
    return won + tricks, tuple(card for card in legal if layout.achieves(card, tricks))


def has_two_sides(deal: Preferenssi) -> bool:
    """An all-pass has three, and so no single value."""
    return deal.declarer is not None or deal.phase == "bid"


def maximises(deal: Preferenssi, seat: int) -> bool:
    assert deal.contract is not None
    return (seat == deal.declarer) != deal.contract.is_misere
