"""Reading a Preferenssi position, outcome or sheet from the fields of a record or a lesson."""

from itertools import chain

from tutor.core.cards import normalise, require_distinct
from tutor.core.fields import Fields
from tutor.core.messages import InputError, excerpt
from tutor.games.positions import read_hands, read_pile, require_sizes, starts_at_lead
from tutor.games.preferenssi.contracts import ALL_PASS, LADDER, Contract
from tutor.games.preferenssi.deal import Preferenssi
from tutor.games.preferenssi.rules import PACK, SEATS, TALON, TRICKS, PreferenssiRules, defenders_of
from tutor.games.preferenssi.scoring import Outcome
from tutor.games.preferenssi.sheet import Sheet

LARGEST_ENTRY = 999_999
_WITHOUT_SUIT = ("6", "7", "8", "9", "10")


def _contract(fields: Fields) -> Contract:
    text = fields.text("contract")
    for contract in LADDER:
        if normalise(contract) == normalise(text):
            return contract
    raise InputError("bad-contract", value=excerpt(text))


def _whisters(fields: Fields, declarer: int, contract: Contract) -> tuple[int, ...]:
    defenders = defenders_of(declarer)
    if contract.is_misere:
        return ()
    named = fields.numbers("whisters", 0, SEATS - 1, default=defenders)
    if declarer in named:
        raise InputError("declarer-whists")
    return tuple(seat for seat in defenders if seat in named)


def read_position(fields: Fields, ending: bool) -> Preferenssi:
    seats, at_lead = SEATS, starts_at_lead(fields)
    hands, house = read_hands(fields, seats), PreferenssiRules.read(fields)
    size = TRICKS
    require_sizes(hands, min(size, len(hands[0]) or size) if ending and at_lead else size)
    talon = () if at_lead else read_pile(fields, "talon", TALON)
    require_distinct(chain(talon, *hands))
    for card in chain(talon, *hands):
        if card not in PACK:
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
    declarer, contract = fields.number("declarer", 0, seats - 1), _contract(fields)
    whisters = _whisters(fields, declarer, contract)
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


def read_outcome(fields: Fields) -> Outcome:
    house = PreferenssiRules.read(fields)
    if fields.text("contract").lower() == ALL_PASS:
        return Outcome(None, None, (), _tricks(fields), house)
    declarer, bid = fields.number("declarer", 0, SEATS - 1), fields.text("contract")
    contract = Contract(bid) if bid in _WITHOUT_SUIT else _contract(fields)
    whisters = _whisters(fields, declarer, contract)
    tricks = _tricks(fields) if whisters or contract.is_misere else None
    return Outcome(declarer, contract, whisters, tricks, house)


def _tricks(fields: Fields) -> tuple[int, ...]:
    tricks = fields.numbers("tricks", 0, TRICKS, SEATS)
    if sum(tricks) != TRICKS:
        raise InputError("tricks-sum", count=sum(tricks))
    return tricks


def read_sheet(fields: Fields) -> Sheet:
    """Three players' `pulja`, `keko`, and whists to the `left` and `right`. Absent means zeros."""
    fields.only("pulja", "keko", "left", "right")

    def column(name: str, low: int = 0) -> tuple[int, ...]:
        return fields.numbers(name, low, LARGEST_ENTRY, SEATS, (0,) * SEATS)

    keko = column("keko", -LARGEST_ENTRY)
    return Sheet.from_columns(column("pulja"), keko, column("left"), column("right"))
