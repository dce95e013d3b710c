"""A Preferenssi log: a row for each deal or correction."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.core.fields import Fields
from tutor.core.messages import InputError, excerpt
from tutor.formats.sheets.boxes import NOTHING, STRIKE, unstruck
from tutor.formats.sheets.layout import Table, reading
from tutor.formats.sheets.log_rows import dealer_place
from tutor.formats.sheets.logs import named_seat
from tutor.formats.sheets.tables import Row
from tutor.formats.sheets.vocabulary import (
    CORRECTIONS,
    HALVES,
    HONOURS,
    MANNERS,
    NOTES,
    SITTING_OUT,
    WHISTERS,
    is_contract,
    meaning_of,
    mentions_no_talon,
    name_key,
    names_both,
    plain,
    read_contract,
    seat_of,
)
from tutor.games.preferenssi import Outcome, PreferenssiRules
from tutor.games.preferenssi.clubs.adjustment import LARGEST_AMOUNT, Adjustment
from tutor.games.preferenssi.clubs.allowed import MOST_HONOURS, allowed
from tutor.games.preferenssi.contracts import MISERE, Contract
from tutor.games.preferenssi.rules import SEATS, TRICKS
from tutor.games.preferenssi.scorebook import PreferenssiScorebook


def read_log(table: Table, house: PreferenssiRules) -> PreferenssiScorebook:
    rows: list[Outcome | Adjustment] = []
    for row in table.entries:
        with reading(row):
            if plain(table.layout.cell(row, "contract")) in CORRECTIONS:
                rows.append(_correction(table, row))
            else:
                _require_whole(table, row)
                rows.append(allowed(_deal(table, row, house)))
    return PreferenssiScorebook(table.names, house, tuple(rows))


def _correction(table: Table, row: Row) -> Adjustment:
    """The player stands as the declarer, and the box as the whisters."""
    layout, names = table.layout, table.names
    who, box = layout.cell(row, "declarer"), layout.cell(row, "whisters")
    amounts = [layout.whole(row, place, -LARGEST_AMOUNT) for place in table.places]
    seat = seat_of(who, names)
    # The arrow tells an opponent who is called Keko from the keko.
    column = "whists" if box.startswith("→") else meaning_of(box)
    against = seat_of(box.removeprefix("→"), names)
    if seat is None or not amounts[seat] or sum(map(bool, amounts)) > 1:
        raise InputError("sheet-bad-correction")
    if column not in ("keko", "pulja") and against is None:
        raise InputError("sheet-bad-correction")
    note = layout.place_of(lambda heading: plain(heading) in NOTES and heading not in names)
    fields = {
        "seat": seat,
        "column": column if column in ("keko", "pulja") else "whists",
        "against": against,
        "amount": amounts[seat],
        "note": "" if note is None else row.at(note),
    }
    return Adjustment.read(Fields(fields), len(names))


def _require_whole(table: Table, row: Row) -> None:
    layout, names = table.layout, table.names
    # A comma between two whisters pushes the second out of the last column.
    after = layout.columns["whisters"] + 1
    pushed = not layout.head.at(after) or len(row.cells) > len(layout.head.cells)
    if pushed and layout.cell(row, "whisters") and seat_of(row.at(after), names) is not None:
        raise InputError("sheet-row-too-long", value=excerpt(row.at(after)))
    first, *rest = row.filled
    if not (rest or is_contract(first)) and seat_of(first, names) is None:
        raise InputError("sheet-one-cell", value=excerpt(first))


def _deal(table: Table, row: Row, house: PreferenssiRules) -> Outcome:
    layout, names = table.layout, table.names
    declaring, whisting = layout.cell(row, "declarer"), layout.cell(row, "whisters")
    if STRIKE in whisting and STRIKE not in "".join(names):
        whisting = unstruck(whisting)
    contract = read_contract(unstruck(layout.cell(row, "contract")))
    if contract == Contract(MISERE) and any(map(mentions_no_talon, row.cells)):
        raise InputError("sheet-talon-in-remark")
    dealer = _dealer(table, row)
    tricks = tuple(
        0 if seat == dealer and _sits_out(row.at(place)) else layout.whole(row, place)
        for seat, place in enumerate(table.places)
    )
    if contract is None:
        if declaring not in NOTHING or WHISTERS.get(plain(whisting)) != "nobody":
            raise InputError("sheet-all-pass-alone")
        return Outcome(None, None, (), _ten(tricks), house, dealer)
    if declaring in NOTHING:
        raise InputError("sheet-no-declarer")
    declarer, honours = named_seat(declaring, names), _honours(table, row)
    if declarer == dealer:
        raise InputError("deal-dealer-plays")
    bid = Outcome(declarer, contract, (), None, house, dealer, honours=honours)
    deal = _defended(bid, whisting, names)
    if contract.is_misere and deal.whisters:
        raise InputError("sheet-misere-whisted")
    if deal.whisters or deal.is_checked or (contract.is_misere and not deal.is_conceded):
        return replace(deal, tricks=_ten(tricks))
    if any(tricks):
        raise InputError("sheet-played-unwhisted" if deal == bid else "sheet-not-played")
    return deal


def _sits_out(text: str) -> bool:
    return bool(plain(text)) and plain(text) in SITTING_OUT


def _dealer(table: Table, row: Row) -> int | None:
    """With three players the dealer's column is only a remark."""
    place = dealer_place(table.layout)
    if len(table.names) == SEATS or place is None:
        return None
    if row.at(place) in NOTHING:
        raise InputError("sheet-no-dealer")
    return named_seat(row.at(place), table.names)


def _honours(table: Table, row: Row) -> int:
    headed = (place for place, text in table.layout.others.items() if plain(text) in HONOURS)
    place = next((each for each in headed if each not in table.places), None)
    count = 0 if place is None else table.layout.whole(row, place)
    if count > MOST_HONOURS:
        raise InputError("sheet-many-honours", limit=MOST_HONOURS)
    return count


def _ten(tricks: tuple[int, ...]) -> tuple[int, ...]:
    if sum(tricks) != TRICKS:
        raise InputError("tricks-sum", count=sum(tricks))
    return tricks


def _defended(bid: Outcome, text: str, names: Sequence[str]) -> Outcome:
    """With what the whisters' cell says. Names are matched whole: one may hold a plus."""
    defenders = bid.defenders
    if named := [seat for seat in defenders if name_key(names[seat]) == name_key(text)]:
        return replace(bid, whisters=tuple(named))
    word = WHISTERS.get(plain(text)) if plain(text) or text in NOTHING else None
    if word == "both" or names_both(text, *(names[seat] for seat in defenders)):
        return replace(bid, whisters=defenders)
    if manner := MANNERS.get(plain(text)):
        return replace(bid, manner=manner)
    for half, other in defenders, defenders[::-1]:
        for call in _half_whists(names[half]):
            if name_key(text) == name_key(call):
                return replace(bid, half=half)
            if names_both(text, names[other], call):
                return replace(bid, whisters=(other,), half=half)
    for seat, fault in (bid.declarer, "declarer-whists"), (bid.dealer, "deal-dealer-plays"):
        if seat is not None and _mentions(text, names[seat], [names[each] for each in defenders]):
            raise InputError(fault)
    if word == "nobody":
        return bid
    raise InputError(
        "sheet-unknown-name", value=excerpt(text), names=[names[seat] for seat in defenders]
    )


def _half_whists(name: str) -> list[str]:
    forms = ("{word} {name}", "{name} {word}", "{name} ({word})", "{word}{name}")
    return [form.format(word=word, name=name) for word in HALVES for form in forms]


def _mentions(text: str, name: str, defenders: Sequence[str]) -> bool:
    alone = name_key(text) in map(name_key, [name, *_half_whists(name)])
    return alone or any(names_both(text, name, other) for other in defenders)
