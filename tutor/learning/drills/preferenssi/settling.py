"""Exercises on the settlement, and on a whole game that ends in one."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from math import floor

from tutor.core.messages import Message
from tutor.games.preferenssi import Outcome, Sheet
from tutor.games.preferenssi.rules import SEATS
from tutor.games.preferenssi.settlement import (
    KEKO_WHISTS,
    RULE_OF,
    Formula,
    Number,
    Values,
    cell,
    cells,
    formulas,
    rounded,
)
from tutor.learning.drills.exercise import Exercise, ExercisePage, Line, Misconception
from tutor.learning.drills.preferenssi.deals import deal_lines

COLUMNS = tuple(RULE_OF)
_RECALLED = dict(zip(COLUMNS[1:], COLUMNS, strict=False))


def sheet_of(values: Values, players: int, prefix: str = "") -> Sheet:
    def number(column: str, seat: int, against: int | None = None) -> int:
        return rounded(values.get(prefix + cell(column, seat, against), 0))

    seats = range(players)
    whists = tuple(tuple(number("whists", a, b) for b in seats) for a in seats)
    return Sheet(
        tuple(number("pulja", a) for a in seats), tuple(number("keko", a) for a in seats), whists
    )


def _slips(formula: Formula, players: int, values: Values) -> Iterator[Misconception]:
    a, b, right = formula.seat, formula.against, formula.exact(values)
    keko, pulja = values[cell("keko", a)], values[cell("pulja", a)]

    def opposite(seat: int, other: int) -> int:
        """The player on the other side of `seat`."""
        return (2 * seat - other) % players

    match formula.column, b:
        case "reduced", _:
            net = [
                values[cell("keko", seat)] - values[cell("pulja", seat)] for seat in range(players)
            ]
            yield Misconception("least-not-subtracted", keko)
            yield Misconception("pulja-counted", net[a] - min(net))
        case "share", _:
            reduced = values[cell("reduced", a)]
            yield Misconception("divided-by-two", Fraction(reduced * KEKO_WHISTS, 2))
            yield Misconception("ten-forgotten", Fraction(reduced, players))
            yield Misconception("not-divided", reduced * KEKO_WHISTS)
            yield Misconception("rounded-down", floor(right))
            if players > SEATS:
                yield Misconception("divided-by-three", Fraction(reduced * KEKO_WHISTS, SEATS))
        case "claim", int(b):
            whists, share = values[cell("whists", a, b)], values[cell("share", b)]
            yield Misconception("own-share", whists + values[cell("share", a)])
            yield Misconception("sides-swapped", values[cell("whists", a, opposite(a, b))] + share)
            yield Misconception("share-forgotten", whists)
        case "balance", int(b):
            yield Misconception("sign-flipped", -right)
            yield Misconception(
                "wrong-pair", values[cell("claim", a, b)] - values[cell("claim", b, opposite(b, a))]
            )
        case _:
            yield Misconception("sign-flipped", -right)
            yield Misconception("pulja-counted", right + pulja)
            yield Misconception("pulja-counted", right + pulja * KEKO_WHISTS)


def _settlement_line(formula: Formula, players: int, first_page: int) -> Line:
    a, b = formula.seat, formula.against
    # The second of two opposite differences may just be the first with its sign changed.
    mirrored = (
        cell("balance", b, a) if formula.column == "balance" and b is not None and b < a else ""
    )
    return Line(
        formula.cell,
        formula.exact,
        first_page + COLUMNS.index(formula.column),
        a,
        formula.column,
        b,
        f"preferenssi-{RULE_OF[formula.column]}",
        "preferenssi-settlement" if players == SEATS else "preferenssi-settlement-4",
        reasons=lambda values: [formula.line(values, players).message],
        slips=partial(_slips, formula, players),
        also=(lambda values: -values[mirrored]) if mirrored else None,
        signed=formula.column in ("balance", "result"),
    )


def _settlement(
    players: int, first_page: int = 0
) -> tuple[tuple[ExercisePage, ...], tuple[Line, ...]]:
    pages = tuple(
        ExercisePage(
            Message(f"page-{column}"),
            Message(f"task-{column}"),
            sheet=partial(sheet_of, players=players) if column in ("reduced", "claim") else None,
            recall=_RECALLED.get(column, ""),
        )
        for column in COLUMNS
    )
    return pages, tuple(
        _settlement_line(formula, players, first_page) for formula in formulas(players)
    )


def settlement_exercise(sheet: Sheet) -> Exercise:
    players = len(sheet.keko)
    return Exercise("preferenssi", *_settlement(players), cells(sheet), players)


def game_exercise(outcomes: Sequence[Outcome]) -> Exercise:
    """Deals that need no aid, from a blank sheet to the result."""

    def summed(name: str, deals: int) -> Callable[[Values], Number]:
        return lambda values: sum(values.get(f"{deal}-{name}", 0) for deal in range(deals))

    def sheet_after(deals: int, values: Values) -> Sheet:
        return sheet_of({name: summed(name, deals)(values) for name in names}, SEATS)

    names, count = list(cells(Sheet.blank())), len(outcomes)
    task = Message("task-game-deal", target=outcomes[0].house.pulja_target)
    pages = tuple(
        ExercisePage(
            Message("page-deal-of", deal=deal + 1, deals=count),
            task,
            outcome,
            sheet=partial(sheet_after, deal),
        )
        for deal, outcome in enumerate(outcomes)
    )
    entries = tuple(
        line for deal, each in enumerate(outcomes) for line in deal_lines(each, deal, f"{deal}-")
    )
    totals = tuple(Line(name, summed(name, count)) for name in names)
    last_pages, last_lines = _settlement(SEATS, count)
    return Exercise("preferenssi", pages + last_pages, entries + totals + last_lines, {})
