"""Reading a sheet of totals or a log of deals. The formats are in docs/scoring.md."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from difflib import get_close_matches

from tutor.house import with_house_rules
from tutor.messages import InputError, Message, excerpt
from tutor.numerals import read_number
from tutor.preferenssi import House, Sheet
from tutor.records.outcomes import LARGEST_ENTRY
from tutor.sheets import logs, tables
from tutor.sheets.games import Game, PreferenssiGame
from tutor.sheets.layout import Layout, find_layout, reading, turned
from tutor.sheets.tables import Row
from tutor.sheets.vocabulary import plain


def read_game(content: bytes, house: Mapping[str, object] | None = None) -> Game:
    """`house` rules given here win over those written above the headings."""
    if not tables.is_workbook(content):
        return read_rows(tables.splittings(content), house)
    games: dict[str, Game] = {}
    for title, rows in tables.worksheets(content).items():
        if _layout([rows]):
            games[title] = read_rows([rows], house)
    if not games:
        raise InputError("sheet-no-headings")
    # An export has the log on one worksheet and its totals on the next.
    first, *rest = games.values()
    if any(getattr(game, "sheet", game) != getattr(first, "sheet", first) for game in rest):
        raise InputError("sheet-several", titles=[excerpt(title) for title in games])
    return first


def read_preferenssi(content: bytes, house: Mapping[str, object] | None = None) -> PreferenssiGame:
    game = read_game(content, house)
    if not isinstance(game, PreferenssiGame):
        raise InputError("sheet-other-game")
    return game


def located(error: InputError) -> Message:
    return (
        Message("in-row", line=error.line, problem=error.message) if error.line else error.message
    )


def _layout(candidates: Iterable[list[Row]]) -> Layout | None:
    for rows in candidates:
        if layout := find_layout(rows):
            return layout
        if (layout := find_layout(turned(rows))) and layout.kind == "totals":
            return layout
    return None


def read_rows(candidates: Iterable[list[Row]], house: Mapping[str, object] | None = None) -> Game:
    layout = _layout(candidates)
    if layout is None:
        raise InputError("sheet-no-headings")
    if layout.kind == "pidro":
        return logs.pidro_log(layout, _written_rules(layout, ("rules", "target")))
    written = _written_rules(layout, [field.name for field in fields(House)])
    rules = with_house_rules(with_house_rules(House(), written), house or {})
    return (
        _totals(layout, rules) if layout.kind == "totals" else logs.preferenssi_log(layout, rules)
    )


def _written_rules(layout: Layout, names: Sequence[str]) -> dict[str, object]:
    filled = ([cell for cell in row.cells if cell] for row in layout.above)
    return {
        cells[0].lower(): cells[1]
        for cells in filled
        if len(cells) == 2 and cells[0].lower() in names
    }


def _totals(layout: Layout, house: House) -> PreferenssiGame:
    layout.require("keko", "left", "right")
    for heading in layout.others.values():
        if "pulja" not in layout.columns and get_close_matches(plain(heading), ["pulja"]):
            raise InputError("sheet-misspelt", field=excerpt(heading), meant="pulja").at(
                layout.head.number
            )
    known = set(layout.columns.values())
    name_column = layout.columns.get(
        "player", next(place for place in range(len(known) + 1) if place not in known)
    )
    rows = logs.without_footer(layout.body, lambda text: " " not in text)
    if len(rows) not in (3, 4):
        raise InputError("sheet-player-count", count=len(rows)).at(layout.head.number)
    sides = Sheet.blank(len(rows)).sides
    layout.require(*sides)
    numbers, results = [], []
    for row in rows:
        with reading(row):
            if len(row.cells) <= max(
                layout.columns.get(column, 0) for column in ("pulja", "keko", *sides)
            ):
                raise InputError("sheet-row-too-short")
            if len(rows) == 3 and layout.whole(row, "across"):
                raise InputError("sheet-across-for-three")
            keko = layout.whole(row, "keko", -LARGEST_ENTRY)
            numbers.append(
                [layout.whole(row, "pulja"), keko, *(layout.whole(row, side) for side in sides)]
            )
            result = layout.cell(row, "result")
            results.append(read_number(result) if result else None)
    names = logs.distinct_names((row, layout.cell(row, name_column)) for row in rows)
    own = tuple(results) if any(result is not None for result in results) else ()
    return PreferenssiGame(
        names, house, totals=Sheet.from_columns(*zip(*numbers, strict=True)), own_results=own
    )
