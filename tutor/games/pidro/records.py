"""Reading a Pidro position or outcome from the fields of a record or a lesson."""

from itertools import chain

from tutor.core.cards import SUITS, normalise, require_distinct
from tutor.core.fields import Fields
from tutor.core.messages import InputError
from tutor.games.pidro.bidding import bids
from tutor.games.pidro.deal import Pidro
from tutor.games.pidro.rules import ALL_POINTS, DEALT, KEPT, SEATS, PidroRules, trumps
from tutor.games.pidro.scoring import Outcome
from tutor.games.positions import read_hands, read_pile, require_sizes, starts_at_lead

_LOWEST_TOTAL = -9999


def _totals(fields: Fields, rules: PidroRules) -> tuple[int, ...]:
    return fields.numbers("totals", _LOWEST_TOTAL, rules.target - 1, 2, (0, 0))


def read_position(fields: Fields) -> Pidro:
    hands, rules, last = read_hands(fields, SEATS), PidroRules.read(fields), SEATS - 1
    totals = _totals(fields, rules)
    if not starts_at_lead(fields):
        require_sizes(hands, DEALT)
        stock, dealer = read_pile(fields, "stock", 16), fields.number("dealer", 0, last)
        require_distinct(chain(stock, *hands))
        turn = (dealer + 1) % SEATS
        return Pidro(hands=hands, stock=stock, dealer=dealer, turn=turn, rules=rules, totals=totals)
    require_sizes(hands, KEPT, at_most=True)
    require_distinct(chain(*hands))
    bidder = fields.number("bidder", 0, last)
    trump = Fields({"trump": normalise(fields.text("trump"))}).choice("trump", SUITS)
    if not trumps(chain(*hands), trump):
        raise InputError("no-trumps-dealt")
    return Pidro(
        hands=hands,
        dealer=fields.number("dealer", 0, last, (bidder - 1) % SEATS),
        turn=bidder,
        phase="play",
        rules=rules,
        totals=totals,
        bid=int(fields.choice("bid", bids(rules))),
        bidder=bidder,
        trump=trump,
    )


def read_outcome(fields: Fields) -> Outcome:
    rules = PidroRules.read(fields)
    points = fields.numbers("points", 0, ALL_POINTS, 2)
    if sum(points) != ALL_POINTS:
        raise InputError("points-sum", count=sum(points))
    bid = int(fields.choice("bid", bids(rules)))
    taken_over = fields.flag("taken_over")
    if taken_over and not (rules.tournament and bid == ALL_POINTS):
        raise InputError("no-take-over")
    bidders = fields.number("bidders", 0, 1)
    return Outcome(bidders, bid, points, _totals(fields, rules), taken_over, rules)
