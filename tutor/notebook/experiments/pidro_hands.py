"""What a Pidro hand takes, and how a learner's rule for bidding holds up."""

from collections import defaultdict
from dataclasses import dataclass
from math import sqrt
from random import Random

from tutor.core.cards import PACK, SUITS, Cards, without
from tutor.core.fields import as_number
from tutor.core.messages import InputError, Message, excerpt
from tutor.formats.html import Html, element, joined
from tutor.games.pidro import Pidro
from tutor.games.pidro.rules import ALL_POINTS, DEALT, KEPT, LOWEST_BID, SEATS, points, trumps
from tutor.notebook import markup
from tutor.notebook.charts import percentage
from tutor.notebook.language import notebook_translator
from tutor.notebook.pictures import fan_picture
from tutor.notebook.running.guard import OwnFunction, misfit, printing_aside, run
from tutor.notebook.running.verdict import Verdict
from tutor.notebook.staging import distinct_cards, suit_named
from tutor.solver import solve

# The share of its deals that a bid should make.
AIM = 0.7
_MOST_DEALS, _FEWEST_TO_JUDGE = 20_000, 20
_BIDS = (0, *range(LOWEST_BID, ALL_POINTS + 1))


def _kept(hand: Cards, trump: str) -> Cards:
    """The six cards that a player keeps, who sells the lowest trumps that have no points."""
    held = sorted(trumps(hand, trump), key=lambda card: not points(card, trump))
    return (*held, *without(hand, *held))[:KEPT]


def _at_the_lead(first_cards: Cards, trump: str, chance: Random) -> Pidro:
    rest = without(PACK, *first_cards)
    pack, size = (*first_cards, *chance.sample(rest, len(rest))), len(PACK) // SEATS
    hands = tuple(_kept(pack[size * seat : size * (seat + 1)], trump) for seat in range(SEATS))
    lead = Pidro(hands=hands, dealer=SEATS - 1, turn=0, phase="play", bid=LOWEST_BID, trump=trump)
    return lead.unfold()[-1]


def _longest_suit(hand: Cards) -> str:
    """Of two as long, the one that is written first."""
    suits = (*(card.suit for card in hand), *SUITS)
    return max(suits, key=lambda suit: len(trumps(hand, suit)))


def deal_around(hand: str | Cards, trump: str = "", seed: int = 1) -> Pidro:
    """A Pidro deal at its first lead, which you began with these trumps and no others.

    Unless it is named, the trump suit is the one that gives these cards the most trumps.
    """
    held = distinct_cards(hand)
    if len(held) > DEALT:
        raise InputError("notebook-too-many-cards", count=DEALT)
    trump, chance = suit_named(trump or _longest_suit(held), "trump"), Random(seed)
    plain = without(PACK, *trumps(PACK, trump), *held)
    return _at_the_lead((*held, *chance.sample(plain, DEALT - len(held))), trump, chance)


@dataclass(frozen=True)
class Rating:
    """`taken` has, for each bid that the rule made, the points of every deal with that bid."""

    taken: dict[int, list[int]]
    deals: int

    def share(self, bid: int, raised_by: int = 0) -> float:
        return sum(each >= bid + raised_by for each in self.taken[bid]) / len(self.taken[bid])

    def remark(self, bid: int) -> str:
        """A bid is faulted only if the figure is further from the aim than chance explains."""
        count = len(self.taken[bid])
        if count < _FEWEST_TO_JUDGE:
            return "rating-few"
        margin = 2 * sqrt(AIM * (1 - AIM) / count)
        if self.share(bid) < AIM - margin:
            return "rating-bold"
        return "rating-timid" if self.share(bid, 1) > AIM + margin else "rating-near"

    def hands(self, least: int = LOWEST_BID) -> int:
        """On how many hands the rule bid at least so much."""
        return sum(len(taken) for bid, taken in self.taken.items() if bid >= least)

    def __repr__(self) -> str:
        return f"Rating({ ({bid: round(self.share(bid), 2) for bid in sorted(self.taken)}) })"

    def _repr_html_(self) -> Html:
        say = notebook_translator()
        rows = [
            (bid, len(self.taken[bid]), percentage(self.share(bid), say), say(self.remark(bid)))
            for bid in sorted(self.taken)
        ]
        head = map(say, ("plot-bid", "rating-hands", "rating-made", "rating-remark"))
        if not rows:
            return element("p", say.phrase("rating-no-bids"))
        told = [say("rating-summary", bids=self.hands(), high=self.hands(9), deals=self.deals)]
        if "rating-bold" not in map(self.remark, self.taken):
            told.append(say("rating-none-bold"))
        return joined(element("p", " ".join(told)), markup.table("", head, rows))


def _ask(rule: OwnFunction, held: Cards) -> int | Verdict:
    with printing_aside() as printed:
        bid, trouble = run(rule, list(held))
    if not trouble and isinstance(bid, int | float) and bid in _BIDS:
        return int(bid)
    picture = markup.table("", (), [(element("code", "held"), fan_picture(held))])
    if not trouble:
        returned = excerpt(repr(bid))
        wrong = Message("func-wrong-type", value=returned, kind=Message("kind-bid"))
        trouble = (Message("func-no-answer") if bid is None else wrong,)
    return Verdict("wrong", trouble, picture, printed.getvalue())


def rate(rule: OwnFunction, deals: int = 1000, seed: int = 1) -> Rating | Verdict:
    """`rule(held)` is asked about each suit's trumps. It plays the suit that it bids most on."""
    if fault := misfit(rule, ["held"]):
        return Verdict("wrong", [fault])
    deals, chance = as_number(deals, "deals", 1, _MOST_DEALS), Random(seed)
    taken: dict[int, list[int]] = defaultdict(list)
    for _ in range(deals):
        hand, offers = tuple(chance.sample(PACK, DEALT)), []
        for suit in SUITS:
            # A suit without a single trump is never bid, and beginners' code need not expect one.
            if held := trumps(hand, suit):
                bid = _ask(rule, held)
                if isinstance(bid, Verdict):
                    return bid
                offers.append((bid, len(held), held[0].height, suit))
        bid, *_, suit = max(offers)
        # Its own stream of chance, so that every rule meets the same deals.
        rest = Random(f"{seed} {hand}")
        if bid:
            taken[bid].append(solve(_at_the_lead(hand, suit, rest)).value)
    return Rating(dict(taken), deals)
