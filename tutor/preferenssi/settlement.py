"""From a sheet to each player's result, in four steps."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import floor

from tutor.game import ScoreLine, total
from tutor.messages import Fact, Message
from tutor.preferenssi.sheet import Sheet

KEKO_WHISTS = 10


def rounded(number: Fraction) -> int:
    """To the nearest whole number, halves up."""
    return floor(number + Fraction(1, 2))


def exact_share(keko: int, players: int) -> Fraction:
    return Fraction(keko * KEKO_WHISTS, players)


@dataclass(frozen=True)
class Settlement:
    """The lines' columns are `reduced`, `share`, `claim` and `balance`: one for each step."""

    sheet: Sheet
    lines: tuple[ScoreLine, ...]

    @property
    def result(self) -> tuple[int, ...]:
        return tuple(
            sum(total(self.lines, "balance", seat, other) for other in self.sheet.others(seat))
            for seat in self.sheet.seats
        )


def settle(sheet: Sheet) -> Settlement:
    lines: list[ScoreLine] = []

    def write(
        rule: int, column: str, amount: int, seat: int, against: int | None, **facts: Fact
    ) -> int:
        message = Message(f"line-{column}", amount=amount, **facts)
        lines.append(ScoreLine(f"preferenssi-{rule}", seat, column, amount, message, against))
        return amount

    players, least = len(sheet.keko), min(sheet.keko)
    pairs = [(seat, other) for seat in sheet.seats for other in sheet.others(seat)]
    reduced = [
        write(32, "reduced", keko - least, seat, None, keko=keko, least=least)
        for seat, keko in enumerate(sheet.keko)
    ]
    shares = []
    for seat, keko in enumerate(reduced):
        exact = exact_share(keko, players)
        whole = exact.denominator == 1
        shares.append(
            write(33, "share", rounded(exact), seat, None, keko=keko, players=players, whole=whole)
        )
    claims = {}
    for a, b in pairs:
        whists = sheet.whists[a][b]
        claims[a, b] = write(35, "claim", whists + shares[b], a, b, whists=whists, share=shares[b])
    for a, b in pairs:
        write(
            36, "balance", claims[a, b] - claims[b, a], a, b, own=claims[a, b], other=claims[b, a]
        )
    return Settlement(sheet, tuple(lines))


def evened(sheet: Sheet) -> Sheet:
    """The sheet that clubs settle on an early stop: missing pulja counts as keko."""
    highest = max(sheet.pulja)
    keko = tuple(
        keko + highest - pulja for keko, pulja in zip(sheet.keko, sheet.pulja, strict=True)
    )
    return replace(sheet, keko=keko, pulja=(highest,) * len(keko))
