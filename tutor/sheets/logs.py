"""Logs with a row for each deal."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from tutor.fields import Fields
from tutor.messages import InputError, excerpt
from tutor.preferenssi import House, Outcome
from tutor.preferenssi.rules import SEATS, TRICKS, defenders_of
from tutor.records.outcomes import pidro_outcome
from tutor.records.positions import pidro_rules
from tutor.sheets.games import MOST_DEALS, PidroGame, PreferenssiGame
from tutor.sheets.layout import NOTHING, Layout, is_reserved, reading
from tutor.sheets.tables import Row
from tutor.sheets.vocabulary import WHISTERS, name_key, names_both, plain, read_contract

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


def without_footer(body: list[Row], belongs: Callable[[str], bool]) -> list[Row]:
    """Drops remarks under the table: last rows of one cell, unless it `belongs` to a deal."""
    end = len(body)
    while (
        end
        and len(filled := [cell for cell in body[end - 1].cells if cell]) == 1
        and not belongs(filled[0])
    ):
        end -= 1
    return body[:end]


def _seat(text: str, names: Sequence[str]) -> int:
    for seat, name in enumerate(names):
        if name_key(name) == name_key(text):
            return seat
    raise InputError("sheet-unknown-name", value=excerpt(text), names=names)


def _players(layout: Layout, count: int) -> tuple[tuple[str, ...], list[Row]]:
    if len(layout.others) != count:
        found = [excerpt(name) for name in layout.others.values()] or ["–"]
        raise InputError("sheet-player-columns", wanted=count, names=found).at(layout.head.number)
    names = distinct_names((layout.head, name) for name in layout.others.values())

    def belongs(text: str) -> bool:
        """A row that lost its separators is a deal too, and must be refused, not dropped."""
        first = plain(text).partition(" ")[0]
        return (
            any(first == plain(name).partition(" ")[0] for name in names)
            or first in ("", "passi", "pass", "all")
            or len(text) < 5
        )

    rows = without_footer(layout.body, belongs)
    if len(rows) > MOST_DEALS:
        raise InputError("sheet-too-many-deals", limit=MOST_DEALS).at(rows[MOST_DEALS].number)
    return names, rows


def preferenssi_log(layout: Layout, house: House) -> PreferenssiGame:
    layout.require("declarer", "contract", "whisters")
    names, rows = _players(layout, SEATS)
    deals = []
    for row in rows:
        with reading(row):
            deals.append(_deal(layout, row, names, house))
    return PreferenssiGame(names, house, tuple(deals))


def _deal(layout: Layout, row: Row, names: Sequence[str], house: House) -> Outcome:
    declaring, whisting = layout.cell(row, "declarer"), layout.cell(row, "whisters")
    contract = read_contract(layout.cell(row, "contract"))
    tricks = tuple(layout.whole(row, place) for place in layout.others)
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


def pidro_log(layout: Layout, written: Mapping[str, object]) -> PidroGame:
    house = {name: value for name, value in written.items() if name != "rules"}
    setting = {"rules": written.get("rules"), "house": house}
    names, rows = _players(layout, 2)
    deals = []
    for row in rows:
        with reading(row):
            bid = layout.cell(row, "contract")
            taken_over = plain(bid) == plain(TAKEN_OVER)
            deal = {
                "bidders": _seat(layout.cell(row, "bidders"), names),
                "bid": 14 if taken_over else bid,
                "taken_over": taken_over,
                "points": [layout.whole(row, place) for place in layout.others],
            }
            deals.append(pidro_outcome(Fields(setting | deal)))
    return PidroGame(names, pidro_rules(Fields(setting)), tuple(deals))
