"""A finished deal's outcome, and a sheet's totals, as tables of fields."""

from tutor.core.fields import Fields
from tutor.core.messages import InputError
from tutor.formats.records import positions
from tutor.games import pidro, preferenssi
from tutor.games.pidro.bidding import bids
from tutor.games.pidro.rules import ALL_POINTS
from tutor.games.preferenssi.rules import SEATS, TRICKS

LARGEST_ENTRY = 999_999
_WITHOUT_SUIT = ("6", "7", "8", "9", "10")


def read_outcome(fields: Fields) -> pidro.Outcome | preferenssi.Outcome:
    is_pidro = fields.choice("game", positions.GAMES) == "pidro"
    return pidro_outcome(fields) if is_pidro else preferenssi_outcome(fields)


def pidro_outcome(fields: Fields) -> pidro.Outcome:
    rules = positions.pidro_rules(fields)
    points = fields.numbers("points", 0, ALL_POINTS, 2)
    if sum(points) != ALL_POINTS:
        raise InputError("points-sum", count=sum(points))
    bid = int(fields.choice("bid", bids(rules)))
    taken_over = fields.flag("taken_over")
    if taken_over and not (rules.tournament and bid == ALL_POINTS):
        raise InputError("no-take-over")
    bidders = fields.number("bidders", 0, 1)
    return pidro.Outcome(
        bidders, bid, points, positions.read_totals(fields, rules), taken_over, rules
    )


def preferenssi_outcome(fields: Fields) -> preferenssi.Outcome:
    house = positions.preferenssi_house(fields)
    if fields.text("contract").lower() == positions.ALL_PASS:
        return preferenssi.Outcome(None, None, (), _tricks(fields), house)
    declarer, bid = fields.number("declarer", 0, SEATS - 1), fields.text("contract")
    contract = (
        preferenssi.Contract(bid) if bid in _WITHOUT_SUIT else positions.read_contract(fields)
    )
    whisters = positions.read_whisters(fields, declarer, contract)
    tricks = _tricks(fields) if whisters or contract.is_misere else None
    return preferenssi.Outcome(declarer, contract, whisters, tricks, house)


def _tricks(fields: Fields) -> tuple[int, ...]:
    tricks = fields.numbers("tricks", 0, TRICKS, SEATS)
    if sum(tricks) != TRICKS:
        raise InputError("tricks-sum", count=sum(tricks))
    return tricks


def read_sheet(fields: Fields) -> preferenssi.Sheet:
    """Three players' `pulja`, `keko`, and whists to the `left` and `right`. Absent means zeros."""
    fields.only("pulja", "keko", "left", "right")

    def column(name: str, low: int = 0) -> tuple[int, ...]:
        return fields.numbers(name, low, LARGEST_ENTRY, SEATS, (0,) * SEATS)

    keko = column("keko", -LARGEST_ENTRY)
    return preferenssi.Sheet.from_columns(column("pulja"), keko, column("left"), column("right"))


def as_table(outcome: pidro.Outcome | preferenssi.Outcome) -> dict[str, object]:
    """The fields that `read_outcome` reads, less the game's own setting."""
    if isinstance(outcome, pidro.Outcome):
        return {name: getattr(outcome, name) for name in ("bidders", "bid", "points", "taken_over")}
    table = {name: getattr(outcome, name) for name in ("declarer", "whisters", "tricks")}
    return table | {"contract": outcome.contract or positions.ALL_PASS}
