"""One reason in one position, with plain helpers that share no code with the coach."""

from itertools import combinations
from types import SimpleNamespace

from tutor.core.cards import SUITS, Card
from tutor.games import GAMES

PIDRO_ORDER = ("2", "3", "4", "other", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
PARTNER_SUIT = {"S": "C", "C": "S", "D": "H", "H": "D"}


def pidro_trumps(suit):
    """From the lowest up."""
    return [Card(f"5{PARTNER_SUIT[suit]}" if r == "other" else r + suit) for r in PIDRO_ORDER]


class Case:
    """`deal` is the true deal, so what a reason calls sure is checked against the real cards."""

    def __init__(self, deal, move, facts):
        self.deal, self.move, self.f = deal, move, SimpleNamespace(**facts)
        self.seat, self.hand, self.legal = deal.turn, deal.hand, deal.legal()
        self.card = Card(move) if deal.phase in ("play", "discard") else None
        self.side = deal.side(self.seat)
        self.partner = next((seat for seat in self.side if seat != self.seat), None)
        self.opponents = [seat for seat in deal.clockwise(0) if seat not in self.side]
        self.table = [card for _, card in deal.trick]
        self.led = self.table[0].suit if self.table else None
        seen = {card for event in deal.view(self.seat).history for card in event.cards}
        shown = {c for e in deal.history if e.kind == "talon" for c in e.cards}
        gone = {c for e in deal.history if e.kind == "play" for c in e.cards}
        if self.seat != getattr(deal, "declarer", self.seat):
            seen -= shown - gone
        self.out = [c for c in GAMES[deal.game].pack if c not in seen and c not in self.hand]

    def holds(self, *cards):
        return bool(cards) and all(card in self.hand for card in cards)

    def keeps(self, *cards):
        return self.holds(*cards) and self.move not in cards

    def mine(self, suit):
        return [card for card in self.hand if card.suit == suit]

    def real(self, seat, suit):
        return [card for card in self.deal.hands[seat] if card.suit == suit]

    def rank(self, card):
        if self.deal.game == "pidro":
            return pidro_trumps(self.deal.trump).index(card)
        return card.height

    def above(self, card):
        """The cards not yet seen that beat it in its own suit."""
        if self.deal.game == "pidro":
            return [
                c for c in pidro_trumps(self.deal.trump)[self.rank(card) + 1 :] if c in self.out
            ]
        return [c for c in self.out if c.suit == card.suit and c.height > card.height]

    def same(self, one, other):
        """Whether no live card lies between two cards of one suit."""
        low, high = sorted((one.height, other.height))
        live = [*self.out, *self.table]
        return not any(c.suit == one.suit and low < c.height < high for c in live)

    def leader_after(self, card):
        """Who is winning the trick once this card is on the table."""
        return self.deal.with_card_played(card, self.seat).leading_play().seat

    def leads(self, card=None):
        return self.leader_after(card or self.card) == self.seat

    def winners(self):
        """Whoever can win this trick after the move, with the cards as they really lie."""
        number, found, open_ends = len(self.deal.tricks), set(), [self.deal.play(self.move)]
        while open_ends:
            deal = open_ends.pop()
            if len(deal.tricks) > number:
                found.add(deal.tricks[number].winner)
            else:
                open_ends += map(deal.play, deal.legal())
        return found

    @property
    def ours(self):
        return self.winners() <= set(self.side)

    def waits(self, *seats):
        done = {self.seat, *dict(self.deal.trick), *getattr(self.deal, "out", ())}
        return any(seat not in done for seat in seats if seat is not None)

    def is_lowest(self):
        lower = [c for c in self.mine(self.card.suit) if c.height < self.card.height]
        return all(self.same(c, self.card) for c in lower)

    def is_cheapest_winner(self):
        lower = [c for c in self.mine(self.card.suit) if c.height < self.card.height]
        return self.leads() and all(self.same(c, self.card) for c in lower if self.leads(c))

    def keeps_lower(self):
        kept = self.f.kept
        return self.keeps(kept) and kept.suit == self.card.suit and kept.height < self.card.height

    def can_be_forced(self, card):
        """In misère: whether the defenders have enough low cards to drive out those under it."""
        under = sum(c.height < card.height for c in self.mine(card.suit))
        return card.height - 7 - under > under

    def count(self, suit):
        """The lessons' count of tricks with this suit as trumps."""
        tricks = max(0, len(self.mine(suit)) - 3)
        for each in SUITS:
            ace, king, queen = (rank + each in self.hand for rank in "AKQ")
            tricks += ace + (ace and king) + (ace and king and queen)
        return tricks

    def trumps_take(self, tricks):
        """Whether so many of my trumps win, whichever of the others are played against them."""
        mine = sorted(c.height for c in self.mine(self.deal.trump))
        theirs = [height for height in range(7, 15) if height not in mine]
        beaten = max(
            size
            for size in range(min(len(mine), len(theirs)) + 1)
            for lost in combinations(mine, size)
            if all(
                own < other for own, other in zip(lost, theirs[len(theirs) - size :], strict=True)
            )
        )
        return len(mine) - beaten >= tricks
