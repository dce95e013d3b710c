"""Telling a log's players from its other columns, and its deals from its other rows."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from tutor.core.messages import InputError, excerpt
from tutor.formats.sheets.boxes import NOTHING, is_amount
from tutor.formats.sheets.layout import Layout, Table
from tutor.formats.sheets.logs import distinct_names
from tutor.formats.sheets.own_results import heads_results
from tutor.formats.sheets.stated_rules import opens_rule
from tutor.formats.sheets.tables import Row
from tutor.formats.sheets.vocabulary import (
    BREAKS,
    CORRECTIONS,
    HONOURS,
    SITTING_OUT,
    SUM_ROWS,
    could_be_name,
    has_letters,
    is_contract,
    is_label,
    meaning_of,
    mentions_contract,
    name_key,
    plain,
    seat_of,
)
from tutor.games.preferenssi.rules import SEATS
from tutor.games.scorebook import MOST_DEALS


def sort_rows(layout: Layout) -> Table:
    players = _preferenssi_players(layout) if layout.kind == "log" else _players(layout, 2)
    names = distinct_names((layout.head, name) for name in players.values())
    own = {*players, *layout.columns.values()}
    dealer = dealer_place(layout) if len(names) > SEATS else None
    not_remarks = own if dealer is None else {*own, dealer}
    deals: list[Row] = []
    footer: list[Row] = []
    beside = [layout.head.without(own)]
    under_results = False
    for row in layout.body:
        if _is_unused(row, own, names):
            beside.append(row.without(own))
        elif _is_deal(layout, row, names, list(players), under_results):
            _require_no_gap(footer, deals)
            # A correction's note is the table's own words, and never a house rule.
            is_correction = plain(layout.cell(row, "contract")) in CORRECTIONS
            beside += footer if is_correction else [*footer, row.without(not_remarks)]
            footer, under_results = [], False
            layout.require_no_spill(row, max(own))
            deals.append(row)
        else:
            footer.append(row)
            under_results |= heads_results(row)
    if len(deals) > MOST_DEALS:
        raise InputError("sheet-too-many-deals", limit=MOST_DEALS).at(deals[MOST_DEALS].number)
    return Table(layout, names, deals, beside, footer, list(players))


def _preferenssi_players(layout: Layout) -> dict[int, str]:
    layout.require("declarer", "contract", "whisters")
    honours = _honours_place(layout)
    others = {place: text for place, text in layout.others.items() if place != honours}
    found = _players(replace(layout, others=others), SEATS, 1)
    if len(found) > SEATS and dealer_place(layout) is None:
        names = [excerpt(name) for name in found.values()]
        raise InputError("sheet-needs-dealer", names=names).at(layout.head.number)
    return found


def _honours_place(layout: Layout) -> int | None:
    """A player may have the same name, but then is needed at the table or named in the deals."""
    headed = [place for place, text in layout.others.items() if plain(text) in HONOURS]
    if not headed or len(layout.others) <= SEATS:
        return None
    name = name_key(layout.others[headed[-1]])
    is_named = any(name_key(cell) == name for row in layout.body for cell in row.filled)
    is_second = any(name_key(layout.others[place]) == name for place in headed[:-1])
    return None if is_named and not is_second else headed[-1]


def dealer_place(layout: Layout) -> int | None:
    return layout.place_of(lambda heading: meaning_of(heading) == "dealer")


def _players(layout: Layout, count: int, spare: int = 0) -> dict[int, str]:
    found = dict(layout.others)
    if len(found) > count:
        edge = _edge(layout, count)
        mentioned = {name_key(cell) for row in layout.body for cell in row.filled}
        found = {
            place: heading
            for place, heading in found.items()
            if place < edge and (name_key(heading) in mentioned or _is_player(layout, place))
        }
        if len(found) < count:
            found = layout.others
    if not count <= len(found) <= count + spare:
        names = [excerpt(name) for name in found.values()] or ["–"]
        raise InputError("sheet-player-columns", wanted=count, names=names).at(layout.head.number)
    return found


def _edge(layout: Layout, count: int) -> int:
    """Where the table ends and what stands beside it begins: at an empty column or a rule."""
    places, head = list(layout.others), layout.head
    if not all(head.cells[places[0] : places[count - 1]]):
        return len(head.cells)
    after = range(max(places[count - 1], *layout.columns.values()) + 1, len(head.cells))
    ends = (place for place in after if not head.at(place) or opens_rule(head.at(place)))
    return next(ends, len(head.cells))


def _is_player(layout: Layout, place: int) -> bool:
    """A column with no tricks is a player's too, unless something shows it to be remarks."""
    heading = layout.others[place]
    if meaning_of(heading) or is_label(heading):
        return False
    texts = [row.at(place) for row in layout.body if layout.cell(row, "contract")]
    if any(text.isdecimal() for text in texts):
        return True
    return could_be_name(heading) and all(plain(text) in SITTING_OUT for text in texts)


def _is_unused(row: Row, own: set[int], names: Sequence[str]) -> bool:
    """Nothing in the deal's own columns, and before them only a number or the dealer."""
    before = row.cells[: min(own)]
    return all(row.at(place) in (*NOTHING, "0") for place in own) and not any(
        has_letters(cell) and seat_of(cell, names) is None for cell in before
    )


def _is_deal(
    layout: Layout, row: Row, names: Sequence[str], places: list[int], under_results: bool
) -> bool:
    """A faulty deal is a deal too: it must be refused, not dropped as a remark."""
    who = layout.cell(row, "declarer") or layout.cell(row, "bidders")
    contract, first = layout.cell(row, "contract"), row.filled[0]
    named = seat_of(who, names) is not None
    has_tricks = any(is_amount(row.at(place)) for place in places)
    has_contract = is_contract(contract) if layout.kind == "log" else is_amount(contract)
    if under_results and len(row.filled) == 2 and is_amount(row.filled[1]):
        return False
    if has_contract and (named or (has_tricks and who in NOTHING)):
        return True
    if seat_of(first, names) is not None:
        return True
    if heads_results(row):
        return False
    if named and has_tricks and contract:
        return True
    if is_label(first) or opens_rule(first) or meaning_of(first):
        return False
    if plain(next(filter(has_letters, row.cells), "")) in SUM_ROWS:
        return False
    if len(row.filled) == 1:
        return _lost_separators(first, names) or (first == contract and has_contract)
    if not has_letters(first):
        dated = not is_amount(first) and not has_contract and not has_tricks
        return not dated and bool(who or contract or layout.cell(row, "whisters") or has_tricks)
    misspelt = get_close_matches(name_key(who), [name_key(name) for name in names], 1, 0.7)
    played = sum(row.at(place).isdecimal() for place in places) > 1 and contract
    return bool(has_contract or played or (misspelt and contract))


def _lost_separators(text: str, names: Sequence[str]) -> bool:
    words = plain(text).split()
    openings = {plain(name).partition(" ")[0] for name in names} | {
        "passi",
        "pass",
        "all",
        "allpass",
    }
    scored = mentions_contract(text) or sum(map(str.isdecimal, words)) >= 3
    return scored and bool(openings.intersection(words[:2]))


def _require_no_gap(between: list[Row], deals: list[Row]) -> None:
    """Words between two deals may begin another game or change the rules."""
    for row in between if deals else ():
        label = next(filter(has_letters, row.cells), row.filled[0])
        if plain(label) not in BREAKS | SUM_ROWS:
            raise InputError("sheet-not-a-deal", value=excerpt(label)).at(row.number)
