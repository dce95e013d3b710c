"""From a sheet to each player's result, in four steps.

Each line is a formula over named cells, so that a drill can also run it on a learner's own numbers.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from math import floor

from tutor.core.deal import ScoreLine, total
from tutor.core.messages import Fact, Message
from tutor.games.preferenssi.clubs.conventions import switches
from tutor.games.preferenssi.rules import PreferenssiRules
from tutor.games.preferenssi.sheet import Sheet

KEKO_WHISTS = 10
STEPS = ("reduced", "share", "claim", "balance")
RULE_OF = {"reduced": 32, "share": 33, "claim": 35, "balance": 36, "result": 36}

_USUAL = PreferenssiRules()

Number = int | Fraction
Values = Mapping[str, Number]


def rounded(number: Number) -> int:
    """To the nearest whole number, halves up."""
    return number if isinstance(number, int) else floor(number + Fraction(1, 2))


def cell(column: str, seat: int, against: int | None = None) -> str:
    return f"{column}-{seat}" if against is None else f"{column}-{seat}-{against}"


def cells(sheet: Sheet) -> dict[str, Number]:
    values: dict[str, Number] = {}
    for seat in sheet.seats:
        values |= {cell("pulja", seat): sheet.pulja[seat], cell("keko", seat): sheet.keko[seat]}
        values |= {cell("whists", seat, b): sheet.whists[seat][b] for b in sheet.others(seat)}
    return values


@dataclass(frozen=True)
class Formula:
    """How one cell of the settlement follows from others.

    `work` gives a line's number, before rounding, from the cells named in `inputs`.
    """

    column: str
    seat: int
    against: int | None
    inputs: tuple[str, ...]
    work: Callable[..., Number]

    @property
    def cell(self) -> str:
        return cell(self.column, self.seat, self.against)

    def exact(self, values: Values) -> Number:
        return self.work(*(values[name] for name in self.inputs))

    def line(self, values: Values, players: int) -> ScoreLine:
        exact, terms = self.exact(values), [int(values[name]) for name in self.inputs]
        facts: dict[str, Fact] = {"first": terms[0], "players": players}
        if self.column == "result":
            facts["terms"] = " ".join(
                f"{'−' if term < 0 else '+'} {abs(term)}" for term in terms[1:]
            )
        elif len(terms) > 1:
            facts["second"] = min(terms[1:])
            facts["negative"] = min(terms[1:]) < 0
        amount = rounded(exact)
        message = Message(f"line-{self.column}", amount=amount, whole=exact == amount, **facts)
        rule = f"preferenssi-{RULE_OF[self.column]}"
        return ScoreLine(rule, self.seat, self.column, amount, message, self.against)


def formulas(players: int) -> Iterator[Formula]:
    blank = Sheet.blank(players)
    kekos = [cell("keko", seat) for seat in blank.seats]
    pairs = [(a, b) for a in blank.seats for b in blank.others(a)]
    for a in blank.seats:
        yield Formula("reduced", a, None, (kekos[a], *kekos), lambda own, *each: own - min(each))
    for a in blank.seats:
        yield Formula(
            "share",
            a,
            None,
            (cell("reduced", a),),
            lambda keko: Fraction(keko * KEKO_WHISTS, players),
        )
    for a, b in pairs:
        yield Formula(
            "claim", a, b, (cell("whists", a, b), cell("share", b)), lambda own, share: own + share
        )
    for a, b in pairs:
        yield Formula(
            "balance",
            a,
            b,
            (cell("claim", a, b), cell("claim", b, a)),
            lambda own, back: own - back,
        )
    for a in blank.seats:
        balances = tuple(cell("balance", a, b) for b in blank.others(a))
        yield Formula("result", a, None, balances, lambda *each: sum(each))


@dataclass(frozen=True)
class Settlement:
    """The lines' columns are the four `STEPS`, and then `result`."""

    sheet: Sheet
    lines: tuple[ScoreLine, ...]

    @property
    def result(self) -> tuple[int, ...]:
        return tuple(total(self.lines, "result", seat) for seat in self.sheet.seats)


def settle(sheet: Sheet) -> Settlement:
    values, players, lines = cells(sheet), len(sheet.keko), []
    for formula in formulas(players):
        lines.append(formula.line(values, players))
        values[formula.cell] = lines[-1].amount
    return Settlement(sheet, tuple(lines))


def result_of(sheet: Sheet) -> tuple[int, ...]:
    """What `settle` gives, without the working."""
    values = cells(sheet)
    for formula in _formulas(len(sheet.keko)):
        values[formula.cell] = rounded(formula.exact(values))
    return tuple(int(values[cell("result", seat)]) for seat in sheet.seats)


@cache
def _formulas(players: int) -> tuple[Formula, ...]:
    return tuple(formulas(players))


def evening_out(sheet: Sheet, house: PreferenssiRules) -> list[ScoreLine]:
    """The keko that each player gets for lacking pulja."""
    highest, price = max(sheet.pulja), switches(house).multiple
    lines = []
    for seat, pulja in enumerate(sheet.pulja):
        if amount := (highest - pulja) * price:
            message = Message("line-evened", highest=highest, own=pulja, price=price, amount=amount)
            lines.append(ScoreLine("preferenssi-c2", seat, "keko", amount, message))
    return lines


def evened(sheet: Sheet, house: PreferenssiRules = _USUAL) -> Sheet:
    """The sheet that clubs settle: missing pulja counts as keko."""
    pulja = (max(sheet.pulja),) * len(sheet.pulja)
    return replace(sheet.plus(evening_out(sheet, house)), pulja=pulja)


def to_settle(sheet: Sheet, house: PreferenssiRules) -> Sheet:
    """The sheet that these rules take the result from."""
    return evened(sheet, house) if switches(house).is_club else sheet
