"""The position at which a record starts: the deal, or the first lead."""

from itertools import chain

from tutor.core.cards import SUITS, Cards, normalise, require_distinct
from tutor.core.deal import Deal
from tutor.core.fields import Fields, as_cards
from tutor.core.house_rules import with_house_rules
from tutor.core.messages import InputError, excerpt
from tutor.games.pidro import Pidro, PidroRules
from tutor.games.pidro import rules as pidro
from tutor.games.pidro.bidding import bids
from tutor.games.preferenssi import LADDER, Contract, Preferenssi, PreferenssiRules
from tutor.games.preferenssi import rules as preferenssi

GAMES = ("pidro", "preferenssi")
ALL_PASS = "all-pass"
_LOWEST_TOTAL = -9999


def read_position(fields: Fields, *, ending: bool = False) -> Deal:
    """With `ending`, Preferenssi hands at the lead may hold fewer than ten cards each."""
    if fields.choice("game", GAMES) == "pidro":
        return _pidro(fields).unfold()[-1]
    return _preferenssi(fields, ending)


def pidro_rules(fields: Fields) -> PidroRules:
    rules = PidroRules(fields.choice("rules", pidro.RULE_SETS, "school"))
    return with_house_rules(rules, fields.within("house").table)


def preferenssi_house(fields: Fields) -> PreferenssiRules:
    return with_house_rules(PreferenssiRules(), fields.within("house").table)


def rules_from(game: str, setting: Fields) -> PidroRules | PreferenssiRules:
    return pidro_rules(setting) if game == "pidro" else preferenssi_house(setting)


def read_totals(fields: Fields, rules: PidroRules) -> tuple[int, ...]:
    return fields.numbers("totals", _LOWEST_TOTAL, rules.target - 1, 2, (0, 0))


def read_contract(fields: Fields) -> Contract:
    text = fields.text("contract")
    for contract in LADDER:
        if normalise(contract) == normalise(text):
            return contract
    raise InputError("bad-contract", value=excerpt(text))


def read_whisters(fields: Fields, declarer: int, contract: Contract) -> tuple[int, ...]:
    defenders = preferenssi.defenders_of(declarer)
    if contract.is_misere:
        return ()
    named = fields.numbers("whisters", 0, preferenssi.SEATS - 1, default=defenders)
    if declarer in named:
        raise InputError("declarer-whists")
    return tuple(seat for seat in defenders if seat in named)


def _hands(fields: Fields, seats: int) -> tuple[Cards, ...]:
    return tuple(as_cards(hand, "hands") for hand in fields.items("hands", seats))


def _require_sizes(hands: tuple[Cards, ...], wanted: int, *, at_most: bool = False) -> None:
    for seat, hand in enumerate(hands):
        if len(hand) > wanted or (len(hand) < wanted and not at_most):
            key = "hand-too-long" if at_most else "hand-size"
            raise InputError(key, seat=seat, count=len(hand), wanted=wanted)


def _rest(fields: Fields, name: str, wanted: int) -> Cards:
    rest = fields.cards(name)
    if len(rest) != wanted:
        raise InputError("pile-size", field=name, count=len(rest), wanted=wanted)
    return rest


def starts_at_lead(fields: Fields) -> bool:
    return any(name in fields for name in ("bidder", "trump", "declarer", "contract"))


def _pidro(fields: Fields) -> Pidro:
    hands, rules, last = _hands(fields, pidro.SEATS), pidro_rules(fields), pidro.SEATS - 1
    totals = read_totals(fields, rules)
    if not starts_at_lead(fields):
        _require_sizes(hands, pidro.DEALT)
        stock, dealer = _rest(fields, "stock", 16), fields.number("dealer", 0, last)
        require_distinct(chain(stock, *hands))
        turn = (dealer + 1) % pidro.SEATS
        return Pidro(hands=hands, stock=stock, dealer=dealer, turn=turn, rules=rules, totals=totals)
    _require_sizes(hands, pidro.KEPT, at_most=True)
    require_distinct(chain(*hands))
    bidder = fields.number("bidder", 0, last)
    trump = Fields({"trump": normalise(fields.text("trump"))}).choice("trump", SUITS)
    if not pidro.trumps(chain(*hands), trump):
        raise InputError("no-trumps-dealt")
    return Pidro(
        hands=hands,
        dealer=fields.number("dealer", 0, last, (bidder - 1) % pidro.SEATS),
        turn=bidder,
        phase="play",
        rules=rules,
        totals=totals,
        bid=int(fields.choice("bid", bids(rules))),
        bidder=bidder,
        trump=trump,
    )


def _preferenssi(fields: Fields, ending: bool) -> Preferenssi:
    seats, at_lead = preferenssi.SEATS, starts_at_lead(fields)
    hands, house = _hands(fields, seats), preferenssi_house(fields)
    size = preferenssi.TRICKS
    _require_sizes(hands, min(size, len(hands[0]) or size) if ending and at_lead else size)
    talon = () if at_lead else _rest(fields, "talon", preferenssi.TALON)
    require_distinct(chain(talon, *hands))
    for card in chain(talon, *hands):
        if card not in preferenssi.PACK:
            raise InputError("card-not-in-pack", card=card)
    if not at_lead:
        dealer = fields.number("dealer", 0, seats - 1)
        return Preferenssi(
            hands=hands, talon=talon, dealer=dealer, turn=(dealer + 1) % seats, house=house
        )
    leader = fields.number("leader", 0, seats - 1)
    dealer = (leader - 1) % seats
    if fields.text("contract").lower() == ALL_PASS:
        return Preferenssi(hands=hands, dealer=dealer, turn=leader, phase="play", house=house)
    declarer, contract = fields.number("declarer", 0, seats - 1), read_contract(fields)
    whisters = read_whisters(fields, declarer, contract)
    return Preferenssi(
        hands=hands,
        dealer=dealer,
        turn=leader,
        phase="play" if whisters or contract.is_misere else "over",
        house=house,
        bid=contract,
        declarer=declarer,
        contract=contract,
        whisters=whisters,
    )
