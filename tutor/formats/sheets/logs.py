"""Logs with a row for each deal."""

from collections.abc import Iterable, Sequence

from tutor.core.fields import Fields
from tutor.core.house_rules import every_rule
from tutor.core.messages import InputError, excerpt
from tutor.formats.sheets.boxes import NOTHING, STRIKE, unstruck
from tutor.formats.sheets.layout import Table, is_reserved, reading
from tutor.formats.sheets.tables import Row
from tutor.formats.sheets.vocabulary import (
    WHISTERS,
    is_contract,
    mentions_no_talon,
    name_key,
    names_both,
    plain,
    read_contract,
    seat_of,
)
from tutor.games.pidro import PidroRules
from tutor.games.pidro.records import read_outcome
from tutor.games.pidro.scorebook import PidroScorebook
from tutor.games.preferenssi import Outcome, PreferenssiRules
from tutor.games.preferenssi.contracts import MISERE, Contract
from tutor.games.preferenssi.rules import TRICKS, defenders_of
from tutor.games.preferenssi.scorebook import PreferenssiScorebook

LONGEST_NAME = 40
TAKEN_OVER = "14 > 14"


def distinct_names(named: Iterable[tuple[Row, str]]) -> tuple[str, ...]:
    names: dict[str, str] = {}
    for row, typed in named:
        name = " ".join(typed.split())
        if not name or len(name) > LONGEST_NAME or not name.replace("\u200d", "").isprintable():
            raise InputError("sheet-bad-name", limit=LONGEST_NAME).at(row.number)
        if is_reserved(name):
            raise InputError("sheet-name-reserved", value=name).at(row.number)
        if name_key(name) in names:
            raise InputError("sheet-name-twice", value=name).at(row.number)
        names[name_key(name)] = name
    return tuple(names.values())


def _seat(text: str, names: Sequence[str]) -> int:
    seat = seat_of(text, names)
    if seat is None:
        seat = seat_of(unstruck(text), names)
    if seat is None:
        raise InputError("sheet-unknown-name", value=excerpt(text), names=names)
    return seat


def preferenssi_log(table: Table, house: PreferenssiRules) -> PreferenssiScorebook:
    deals = []
    for row in table.entries:
        with reading(row):
            deals.append(_deal(table, row, house))
    return PreferenssiScorebook(table.names, house, tuple(deals))


def _deal(table: Table, row: Row, house: PreferenssiRules) -> Outcome:
    layout, names = table.layout, table.names
    declaring, whisting = layout.cell(row, "declarer"), layout.cell(row, "whisters")
    if STRIKE in whisting and STRIKE not in "".join(names):
        whisting = unstruck(whisting)
    # A comma between two whisters pushes the second out of the last column.
    after = layout.columns["whisters"] + 1
    pushed = not layout.head.at(after) or len(row.cells) > len(layout.head.cells)
    if pushed and whisting and seat_of(row.at(after), names) is not None:
        raise InputError("sheet-row-too-long", value=excerpt(row.at(after)))
    first, *rest = row.filled
    if not (rest or is_contract(first)) and seat_of(first, names) is None:
        raise InputError("sheet-one-cell", value=excerpt(first))
    contract = read_contract(unstruck(layout.cell(row, "contract")))
    if contract == Contract(MISERE) and any(map(mentions_no_talon, row.cells)):
        raise InputError("sheet-talon-in-remark")
    tricks = tuple(layout.whole(row, place) for place in table.places)
    if contract is None:
        if declaring not in NOTHING or WHISTERS.get(plain(whisting)) != "nobody":
            raise InputError("sheet-all-pass-alone")
        return Outcome(None, None, (), _ten(tricks), house)
    if declaring in NOTHING:
        raise InputError("sheet-no-declarer")
    declarer = _seat(declaring, names)
    whisters = _whisters(whisting, declarer, names)
    if contract.is_misere and whisters:
        raise InputError("sheet-misere-whisted")
    if whisters or contract.is_misere:
        return Outcome(declarer, contract, whisters, _ten(tricks), house)
    if any(tricks):
        raise InputError("sheet-played-unwhisted")
    return Outcome(declarer, contract, (), None, house)


def _ten(tricks: tuple[int, ...]) -> tuple[int, ...]:
    if sum(tricks) != TRICKS:
        raise InputError("tricks-sum", count=sum(tricks))
    return tricks


def _whisters(text: str, declarer: int, names: Sequence[str]) -> tuple[int, ...]:
    defenders = defenders_of(declarer)
    # Names are matched whole, because a name may itself hold a plus or a space.
    if named := [seat for seat in defenders if name_key(names[seat]) == name_key(text)]:
        return tuple(named)
    word = WHISTERS.get(plain(text)) if plain(text) or text in NOTHING else None
    if word == "both" or names_both(text, *(names[seat] for seat in defenders)):
        return defenders
    with_declarer = any(names_both(text, names[declarer], names[seat]) for seat in defenders)
    if with_declarer or name_key(text) == name_key(names[declarer]):
        raise InputError("declarer-whists")
    if word == "nobody":
        return ()
    raise InputError(
        "sheet-unknown-name", value=excerpt(text), names=[names[seat] for seat in defenders]
    )


def pidro_log(table: Table, rules: PidroRules) -> PidroScorebook:
    layout, deals = table.layout, []
    setting: dict[str, object] = {"rules": rules.name, "house": every_rule(rules)}
    for row in table.entries:
        with reading(row):
            bid = unstruck(layout.cell(row, "contract"))
            taken_over = plain(bid) == plain(TAKEN_OVER)
            deal = {
                "bidders": _seat(layout.cell(row, "bidders"), table.names),
                "bid": 14 if taken_over else bid,
                "taken_over": taken_over,
                "points": [layout.whole(row, place) for place in table.places],
            }
            deals.append(read_outcome(Fields(setting | deal)))
    return PidroScorebook(table.names, rules, tuple(deals))
