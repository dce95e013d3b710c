"""The names in a log of deals, and a Pidro log."""

from collections.abc import Iterable, Sequence

from tutor.core.fields import Fields
from tutor.core.house_rules import every_rule
from tutor.core.messages import InputError, excerpt
from tutor.formats.sheets.boxes import unstruck
from tutor.formats.sheets.layout import Table, is_reserved, reading
from tutor.formats.sheets.tables import Row
from tutor.formats.sheets.vocabulary import (
    name_key,
    plain,
    seat_of,
)
from tutor.games.pidro import PidroRules
from tutor.games.pidro.records import read_outcome
from tutor.games.pidro.scorebook import PidroScorebook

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


def named_seat(text: str, names: Sequence[str]) -> int:
    seat = seat_of(text, names)
    if seat is None:
        seat = seat_of(unstruck(text), names)
    if seat is None:
        raise InputError("sheet-unknown-name", value=excerpt(text), names=names)
    return seat


def pidro_log(table: Table, rules: PidroRules) -> PidroScorebook:
    layout, deals = table.layout, []
    setting: dict[str, object] = {"rules": rules.name, "house": every_rule(rules)}
    for row in table.entries:
        with reading(row):
            bid = unstruck(layout.cell(row, "contract"))
            taken_over = plain(bid) == plain(TAKEN_OVER)
            deal = {
                "bidders": named_seat(layout.cell(row, "bidders"), table.names),
                "bid": 14 if taken_over else bid,
                "taken_over": taken_over,
                "points": [layout.whole(row, place) for place in table.places],
            }
            deals.append(read_outcome(Fields(setting | deal)))
    return PidroScorebook(table.names, rules, tuple(deals))
