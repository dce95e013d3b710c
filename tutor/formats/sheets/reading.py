"""Reading a sheet of totals or a log of deals. The formats are in docs/scoring.md."""

import re
from collections.abc import Mapping
from dataclasses import replace

from tutor.core.fields import Fields
from tutor.core.house_rules import every_rule
from tutor.core.messages import InputError, Message, excerpt
from tutor.formats.files import decode
from tutor.formats.sheets import log_rows, logs, tables, totals
from tutor.formats.sheets.filing import filing_in, without_filing
from tutor.formats.sheets.layout import Layout, Table, find_layouts
from tutor.formats.sheets.own_results import in_column, own_results
from tutor.formats.sheets.preferenssi_log import read_log
from tutor.formats.sheets.stated_rules import (
    RULE_SET,
    require_no_bare_convention,
    require_no_bare_rule,
    stated_rules,
)
from tutor.formats.sheets.tables import Row
from tutor.formats.sheets.vocabulary import seat_of
from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import PreferenssiRules
from tutor.games.preferenssi.clubs.adjustment import Adjustment
from tutor.games.preferenssi.clubs.conventions import (
    CONVENTION,
    FINNISH,
    ClubRules,
    scoring_rules,
    switches,
)
from tutor.games.preferenssi.records import LARGEST_ENTRY
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.scorebook import Scorebook

# What ä, ö and å become in a file saved as “CSV (Macintosh)” or “CSV (MS-DOS)”.
_GARBLED = re.compile(r"[a-zŠš][ŠŒ]|[A-Z][ŠŒ][a-zŠš]|[bfhjl]š[a-z]|[A-Za-z][„”†][a-z„]|[\x80-\x9f]")


def read_game(content: bytes, unstated: PreferenssiRules | None = None) -> Scorebook:
    """A file that states no rule has the `unstated` rules, or else the usual ones.

    One that states only some rules, and no convention, has at least the convention of those.
    """
    if not tables.is_workbook(content):
        return _read_text(content, unstated)
    # Imported late: openpyxl is slow to load, and most learners never open a workbook.
    from tutor.formats.sheets.workbook import worksheets

    found: list[tuple[str, Layout]] = []
    elsewhere: list[Row] = []
    for title, rows in worksheets(content).items():
        layouts = find_layouts(rows)
        found += [(title, layout) for layout in layouts]
        if not layouts:
            elsewhere += rows
    return _game(found, elsewhere, unstated)


def located(error: InputError) -> Message:
    return (
        Message("in-row", line=error.line, problem=error.message) if error.line else error.message
    )


def _read_text(content: bytes, unstated: PreferenssiRules | None) -> Scorebook:
    text = decode(content)

    def require_letters(shown: str, line: int | None) -> None:
        garbled = next(filter(_GARBLED.search, re.split(r"[\s;,|]", shown)), None)
        # In UTF-8 the odd letters are meant.
        if garbled and garbled.encode() not in content:
            raise InputError("sheet-old-mac", value=excerpt(garbled)).at(line or 0)

    try:
        layouts = next(filter(None, map(find_layouts, tables.splittings(text))), [])
        game = _game([("", layout) for layout in layouts], [], unstated)
    except InputError as error:
        lines = re.split(r"\r\n?|\n", text)
        require_letters(
            "".join(lines[error.line - 1 : error.line]) if error.line else text, error.line
        )
        raise
    require_letters(" ".join(game.names), None)
    return game


def _game(
    found: list[tuple[str, Layout]], elsewhere: list[Row], unstated: PreferenssiRules | None
) -> Scorebook:
    filing = filing_in(row for _, layout in found for row in layout.around)
    found = [(title, replace(each, around=without_filing(each.around))) for title, each in found]
    return replace(_scores(found, elsewhere, unstated), date=filing.date, season=filing.season)


def _scores(
    found: list[tuple[str, Layout]], elsewhere: list[Row], unstated: PreferenssiRules | None
) -> Scorebook:
    if not found:
        raise InputError("sheet-no-headings")
    # An export has a log and its totals. The log is the game, and the totals must agree with it.
    first, *rest = sorted(
        (
            (totals if layout.kind == "totals" else log_rows).sort_rows(layout)
            for _, layout in found
        ),
        key=lambda table: table.layout.kind == "totals",
    )
    titles = [excerpt(title) for title in dict(found)]
    several = (
        InputError("sheet-several", titles=titles)
        if len(titles) > 1
        else InputError("sheet-two-tables")
    )
    for table in rest:
        is_copy = [row.filled for row in table.entries] == [row.filled for row in first.entries]
        is_summary = table.layout.kind == "totals" and first.layout.kind != "pairs"
        if table.names != first.names or not (is_copy or is_summary):
            raise several
    around, beside = _margins([first, *rest], elsewhere)
    if first.layout.kind == "pairs":
        stated = stated_rules(PidroRules, around, beside)
        setting = {"rules": stated.pop(RULE_SET, None), "house": stated}
        return logs.pidro_log(first, PidroRules.read(Fields(setting)))
    rules = _preferenssi_rules(first, stated_rules(ClubRules, around, beside), unstated)
    if first.layout.kind == "log":
        game = read_log(first, rules)
    else:
        game = PreferenssiScorebook(first.names, rules, totals=totals.read_totals(first))
    for table in rest:
        if table.layout.kind != "totals":
            continue
        # A correction may take a box below zero.
        corrected = any(isinstance(row, Adjustment) for row in game.deals)
        own = totals.read_totals(table, -LARGEST_ENTRY if corrected else 0)
        if own != game.sheet:
            if game.totals or game.own_totals not in (None, own):
                raise several
            game = replace(game, own_totals=own)
    return _with_own_results(game, [first, *rest])


def _margins(found: list[Table], elsewhere: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows around the tables and the remarks beside them, where house rules may stand."""
    first = found[0]
    around = [row for table in found for row in table.layout.around]
    around += [row for table in found for row in table.footer]
    beside = [row for table in found for row in table.beside]
    beside += [row for row in elsewhere if seat_of(row.filled[0], first.names) is None]
    return around, beside


def _preferenssi_rules(
    first: Table, stated: Mapping[str, object], unstated: PreferenssiRules | None
) -> PreferenssiRules:
    usual = PreferenssiRules()
    house = unstated or usual
    if stated:
        # An export under the Finnish rules states all of them, and no convention.
        is_export = stated.keys() == every_rule(usual).keys()
        convention = FINNISH if is_export else switches(house).convention
        house = scoring_rules(usual, {CONVENTION: convention, **stated})
    if CONVENTION not in stated and not switches(house).is_club:
        require_no_bare_convention(first.layout.around, first.names)
    if first.layout.kind == "log":
        footer = [row for row in first.footer if not any(map(row.at, first.places))]
        margins = [*first.layout.around, first.beside[0], *footer]
        require_no_bare_rule(margins, house)
    return house


def _with_own_results(game: PreferenssiScorebook, found: list[Table]) -> PreferenssiScorebook:
    """The right results that an export prints are not the keeper's own, until they are changed."""
    right = game.settlement.result
    for table in found:
        results, layout = own_results(table), table.layout
        exported = layout.kind == "totals" and (game.totals is None or "own" in layout.columns)
        printed = exported and results == right and not in_column(table, "own")
        if results and not printed:
            return replace(game, own_results=results)
    return game
