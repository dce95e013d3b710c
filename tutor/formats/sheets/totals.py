"""Sheets of totals, with a row for each player."""

from difflib import get_close_matches

from tutor.core.messages import InputError, excerpt
from tutor.formats.sheets.boxes import NOTHING, is_amount
from tutor.formats.sheets.layout import Layout, Table, reading
from tutor.formats.sheets.logs import distinct_names
from tutor.formats.sheets.own_results import has_loss, heads_results
from tutor.formats.sheets.stated_rules import opens_rule
from tutor.formats.sheets.tables import Row
from tutor.formats.sheets.vocabulary import (
    AGAINST,
    CHECK_ROWS,
    HEADINGS,
    RESULTS,
    SUM_ROWS,
    could_be_name,
    has_letters,
    is_label,
    meaning_of,
    name_key,
    plain,
    seat_of,
)
from tutor.games.preferenssi import Sheet
from tutor.games.preferenssi.records import LARGEST_ENTRY

_SIDES = ("left", "across", "right")
_FEWEST, _MOST = 3, 4


def sort_rows(layout: Layout) -> Table:
    layout.require("keko")
    _require_spelling(layout)
    name_place = _name_place(layout)
    whists = [layout.columns[side] for side in _SIDES if side in layout.columns]
    places = [layout.columns[each] for each in ("pulja", "keko") if each in layout.columns]
    listed = {name_key(row.at(name_place)) for row in layout.body}
    places += whists or [
        place
        for place, heading in layout.others.items()
        if place != name_place and listed & {name_key(text) for text in _as_names(heading)}
    ]
    players: list[Row] = []
    footer: list[Row] = []
    for row in layout.body:
        is_player = _is_player(layout, row, name_place, places, players)
        (players if is_player else footer).append(row)
    for row in players:
        if not row.at(name_place) and len(players) > _FEWEST:
            raise InputError("sheet-row-unnamed").at(row.number)
    names = distinct_names((row, row.at(name_place)) for row in players[: _MOST + 1])
    if len(players) not in (_FEWEST, _MOST):
        raise InputError("sheet-player-count", count=len(players)).at(layout.head.number)
    own = {name_place, *places, *layout.columns.values()}
    for row in players:
        layout.require_no_spill(row, max(own))
        if name_place == max(own) and is_amount(row.at(name_place)) and row.at(name_place + 1):
            spilt = excerpt(row.at(name_place + 1))
            raise InputError("sheet-row-too-long", value=spilt).at(row.number)
    # Columns that bear the players' names are looked over with the whists.
    if whists:
        _require_no_lost_column(layout, players, own)
    beside = [row.without(own) for row in (layout.head, *players)]
    return Table(layout, names, players, beside, footer)


def _require_spelling(layout: Layout) -> None:
    """A column that may be left out must not be lost to a slip of the pen."""
    missing = {"pulja"} - layout.columns.keys()
    if not layout.columns.keys() & RESULTS:
        missing.add("result")
    known = [word for word, meaning in HEADINGS.items() if meaning in missing]
    for place, heading in layout.others.items():
        close = get_close_matches(plain(heading), known, 3, 0.75)
        # Swapped letters are the likeliest slip.
        close.sort(key=lambda word: sorted(word) != sorted(plain(heading)))
        is_name = any(heading in row.cells for row in layout.body)
        if close and not is_name and any(is_amount(row.at(place)) for row in layout.body):
            error = InputError("sheet-misspelt", field=excerpt(heading), meant=close[0])
            raise error.at(layout.head.number)


def _require_no_lost_column(layout: Layout, players: list[Row], own: set[int]) -> None:
    """Numbers under an unknown heading may be the missing puljas or results."""
    ranks = {str(rank) for rank in range(1, len(players) + 1)}
    for place in range(max(len(row.cells) for row in players)):
        heading, texts = layout.head.at(place), [row.at(place) for row in players]
        explained = place in own or is_label(heading) or meaning_of(heading)
        if explained or set(texts) == ranks or not any(map(is_amount, texts)):
            continue
        if has_loss(texts) and not layout.columns.keys() & RESULTS:
            meant = "result"
        elif "pulja" not in layout.columns and any(text.isdecimal() for text in texts):
            meant = "pulja"
        else:
            continue
        error = InputError("sheet-unknown-column", column=place + 1, meant=meant)
        raise error.at(layout.head.number)


def _name_place(layout: Layout) -> int:
    if "player" in layout.columns:
        return layout.columns["player"]
    rows = [row for row in layout.body if is_amount(layout.cell(row, "keko"))] or layout.body
    free = [
        place for place in range(len(layout.head.cells) + 1) if place not in layout.columns.values()
    ]
    full = [place for place in free if all(row.at(place) for row in rows[:_FEWEST])]
    worded = [place for place in full if any(has_letters(row.at(place)) for row in rows[:_FEWEST])]
    return (worded or full or free)[0]


def _is_player(
    layout: Layout, row: Row, name_place: int, places: list[int], earlier: list[Row]
) -> bool:
    name, texts = row.at(name_place), [row.at(place) for place in places]
    amounts = sum(map(is_amount, texts))
    if plain(name or row.filled[0]) in SUM_ROWS:
        return False
    if not name:
        unused = all(text in (*NOTHING, "0") for text in texts)
        remark = any(map(has_letters, row.filled))
        return amounts >= 2 and not (unused or remark or _sums_up(row, earlier, places))
    enough = len(earlier) >= _FEWEST
    if enough and (plain(name) in CHECK_ROWS or heads_results(row)):
        return False
    if amounts >= 3 or (amounts and not enough):
        return True
    if (
        is_label(row.filled[0])
        or is_label(name)
        or opens_rule(name)
        or (not has_letters(name) and (enough or not amounts))
    ):
        return False
    if amounts:
        return (
            not enough or seat_of(name, [each.at(name_place) for each in earlier[:_MOST]]) is None
        )
    if any(texts):
        return not enough and len(row.filled) > 2
    # A name alone is a player who has nothing written yet.
    if not enough:
        return True
    if len(earlier) >= _MOST:
        return False
    has_seat = any(layout.cell(each, "across") for each in earlier) or name in layout.head.cells
    follows = row.number <= earlier[-1].number + 1 or "across" in layout.columns
    return has_seat or (follows and could_be_name(name))


def _sums_up(row: Row, players: list[Row], places: list[int]) -> bool:
    def number(text: str) -> int:
        return int(text) if text.removeprefix("-").isdecimal() else 0

    return len(players) in (_FEWEST, _MOST) and all(
        number(row.at(place)) == sum(number(each.at(place)) for each in players)
        for place in places
        if row.at(place)
    )


def _as_names(heading: str) -> tuple[str, str]:
    """As it stands, and without the rest of “→ Matti” or “whists against Matti”."""
    words = [word for word in heading.split() if plain(word) not in ("", *AGAINST)]
    return heading, " ".join(words).strip("→>:()")


def _opponents(table: Table) -> dict[int, int]:
    """The column of the whists against each seat, where such columns bear the players' names."""
    found = {}
    for place, heading in table.layout.others.items():
        for text in _as_names(heading):
            if (seat := seat_of(text, table.names)) is not None:
                if seat in found:
                    twice = InputError("sheet-column-twice", field=excerpt(heading))
                    raise twice.at(table.layout.head.number)
                found[seat] = place
                break
    return found


def _whist_places(table: Table) -> list[list[int]]:
    """Each player's columns of whists, clockwise from the left."""
    layout, blank = table.layout, Sheet.blank(len(table.names))
    opponents = {} if layout.columns.keys() & _SIDES else _opponents(table)
    if not opponents:
        layout.require("left", "right")
        if "across" in blank.sides and "across" not in layout.columns:
            raise InputError("sheet-needs-across", name=table.names[-1]).at(layout.head.number)
        return [[layout.columns[side] for side in blank.sides] for _ in blank.seats]
    for seat, (name, row) in enumerate(zip(table.names, table.entries, strict=True)):
        if seat not in opponents:
            raise InputError("sheet-needs-opponent", name=name).at(layout.head.number)
        if plain(row.at(opponents[seat])).strip("x0"):
            raise InputError("sheet-whists-against-self", name=name).at(row.number)
    for place, heading in layout.others.items():
        near = min(opponents.values()) - 1 <= place <= max(opponents.values()) + 1
        counted = all(is_amount(row.at(place)) for row in table.entries)
        if near and counted and place not in opponents.values() and could_be_name(heading):
            unknown = InputError("sheet-unknown-name", value=excerpt(heading), names=table.names)
            raise unknown.at(layout.head.number)
    _require_no_lost_column(layout, table.entries, {*opponents.values(), _name_place(layout)})
    return [[opponents[other] for other in blank.others(seat)] for seat in blank.seats]


def read_totals(table: Table, low: int = 0) -> Sheet:
    """`low` is the least that a pulja or whists can be."""
    layout, numbers = table.layout, []
    for row, places in zip(table.entries, _whist_places(table), strict=True):
        with reading(row):
            last = max(layout.columns.get("pulja", 0), layout.columns["keko"], *places)
            if row.spaced:
                last = max(last, *layout.columns.values())
            if len(row.cells) <= last and len(row.filled) > 1:
                raise InputError("sheet-row-too-short")
            if len(table.entries) == _FEWEST and layout.whole(row, "across"):
                raise InputError("sheet-across-for-three")
            pulja, keko = layout.whole(row, "pulja", low), layout.whole(row, "keko", -LARGEST_ENTRY)
            numbers.append([pulja, keko, *(layout.whole(row, place, low) for place in places)])
    return Sheet.from_columns(*zip(*numbers, strict=True))
