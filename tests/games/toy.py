"""Highest Card: the smallest game that the registry takes, and an example for adding a real one.

Three players get three cards each and must follow suit. Every trick is worth a point.
"""

from dataclasses import dataclass
from itertools import chain

from tutor.core.cards import cards, require_distinct
from tutor.core.deal import Deal, DealOutcome, Event, Refusal, ScoreLine, Trick
from tutor.core.house_rules import HouseRules
from tutor.core.messages import Message
from tutor.games.game import Game
from tutor.games.positions import read_hands, require_sizes
from tutor.games.rulebook import RuleBook, numbered
from tutor.i18n import LANGUAGES

NAME, SEATS, DEALT = "toy", 3, 3
PACK = cards("AS KS QS AH KH QH AD KD QD")


@dataclass(frozen=True)
class ToyRules(HouseRules):
    game = NAME


@dataclass(frozen=True)
class ToyOutcome(DealOutcome):
    game = NAME
    tricks: tuple[int, ...]

    def lines(self):
        return tuple(
            ScoreLine("toy-2", seat, "score", count, Message("tricks-won", count=count))
            for seat, count in enumerate(self.tricks)
        )

    def as_fields(self):
        return {"tricks": self.tricks}


@dataclass(frozen=True, kw_only=True)
class ToyDeal(Deal):
    game = NAME
    trump = ""

    def candidates(self):
        return () if self.over else self.hand

    def refusal(self, move):
        if self.over:
            return Refusal("toy-1", Message("refuse-card-needed"))
        if unheld := self.refuse_unheld(move, "toy-1"):
            return unheld
        led = self.trick[0].card.suit if self.trick else ""
        held = tuple(card for card in self.hand if card.suit == led)
        if held and move not in held:
            return Refusal("toy-1", Message("refuse-follow-suit", suit=led, cards=held), held)
        return None

    def _make(self, move):
        return self.with_card_played(move, self.left_of(self.turn))

    def _automatic(self):
        if len(self.trick) < SEATS:
            return None
        trick = Trick(self.trick, self.leading_play().seat)
        return self.after(
            Event("trick", trick.winner, cards=trick.cards),
            trick=(),
            tricks=(*self.tricks, trick),
            turn=trick.winner,
            phase="play" if self.hand else "over",
        )

    def leading_play(self):
        followed = (play for play in self.trick if play.card.suit == self.trick[0].card.suit)
        return max(followed, key=lambda play: play.card.height)

    def side(self, seat):
        return (seat,)

    def _is_open(self, seat):
        return False

    def outcome(self):
        winners = [trick.winner for trick in self.tricks]
        return ToyOutcome(tuple(map(winners.count, range(SEATS))))

    def lines(self):
        return self.outcome().lines()


def dealt(hands, dealer):
    return ToyDeal(hands=hands, dealer=dealer, turn=(dealer + 1) % SEATS, phase="play")


class ToyGame(Game):
    name = NAME
    title = dict.fromkeys(LANGUAGES, "Highest Card")
    usual_rules = ToyRules()
    rule_book = RuleBook(numbered(ToyRules(), 2))
    pack = PACK
    seats = scorers = SEATS
    dealt = kept = DEALT
    first_phase = "play"

    def first_deal(self, chance, rules):
        pack = chance.sample(PACK, len(PACK))
        hands = tuple(tuple(pack[seat::SEATS]) for seat in range(SEATS))
        return dealt(hands, chance.randrange(SEATS))

    def next_deal(self, finished, chance):
        fresh = self.first_deal(chance, self.usual_rules)
        return dealt(fresh.hands, finished.left_of(finished.dealer))

    def read_position(self, fields, *, ending=False):
        hands = read_hands(fields, SEATS)
        require_sizes(hands, DEALT)
        require_distinct(chain(*hands))
        return dealt(hands, fields.number("dealer", 0, SEATS - 1))

    def read_outcome(self, fields):
        return ToyOutcome(fields.numbers("tricks", 0, DEALT, SEATS))
