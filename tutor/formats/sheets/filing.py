"""A game's date and season, as rows above its table."""

import datetime
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tutor.formats.sheets.tables import Cells, Name, Row
from tutor.formats.sheets.vocabulary import FILING, plain
from tutor.games.scorebook import Scorebook


class Filing(NamedTuple):
    """`date` is in ISO form. Either is empty if the file does not give it."""

    date: str = ""
    season: str = ""


def read_date(text: str) -> str:
    """In ISO form, or empty if the text is no date."""
    for pattern in "%d.%m.%Y", "%Y-%m-%d", "%d.%m.%y":
        try:
            return datetime.datetime.strptime(text.replace(" ", ""), pattern).date().isoformat()
        except ValueError:
            continue
    return ""


def filing_rows(game: Scorebook) -> Iterator[Cells]:
    if game.date:
        yield "date", game.date
    # A workbook cannot hold control characters. The joiner is part of some emoji.
    if season := "".join(each for each in game.season if each.isprintable() or each == "\u200d"):
        yield "season", Name(season)


def _stated(row: Row) -> dict[str, str]:
    if len(row.filled) != 2:
        return {}
    label, text = row.filled
    name = FILING.get(plain(label))
    value = read_date(text) if name == "date" else " ".join(text.split())
    return {name: value} if name and value else {}


def filing_in(rows: Iterable[Row]) -> Filing:
    return Filing(**{name: value for row in rows for name, value in _stated(row).items()})


def without_filing(rows: Iterable[Row]) -> list[Row]:
    """A season may be called “Leningrad” or “Pulja 20” without stating a rule."""
    return [row for row in rows if not _stated(row)]
