"""The running sheet: pulja, keko and whists, and aid when a pulja overflows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from tutor.core.deal import ScoreLine
from tutor.core.display import Drawn
from tutor.core.messages import Message
from tutor.games.preferenssi.clubs.conventions import switches
from tutor.games.preferenssi.rules import SEATS, PreferenssiRules
from tutor.games.preferenssi.scoring import Outcome

AID_WHISTS = 10


@dataclass(frozen=True)
class Sheet(Drawn):
    """The totals on a Preferenssi sheet.

    `whists[a][b]` is what a has written against b.
    """

    pulja: tuple[int, ...]
    keko: tuple[int, ...]
    whists: tuple[tuple[int, ...], ...]

    @classmethod
    def blank(cls, players: int = SEATS) -> Sheet:
        zeros = (0,) * players
        return cls(zeros, zeros, (zeros,) * players)

    @classmethod
    def from_columns(
        cls, pulja: Sequence[int], keko: Sequence[int], *whists: Sequence[int]
    ) -> Sheet:
        """The columns of whists go clockwise: left, (across,) right."""
        seats = range(len(keko))
        rows = tuple(
            tuple(0 if a == b else whists[(b - a) % len(keko) - 1][a] for b in seats) for a in seats
        )
        return cls(tuple(pulja), tuple(keko), rows)

    @property
    def seats(self) -> range:
        return range(len(self.keko))

    @property
    def sides(self) -> tuple[str, ...]:
        """Where the other players sit, in the order of `others`."""
        return ("left", "right") if len(self.keko) == SEATS else ("left", "across", "right")

    def others(self, seat: int) -> list[int]:
        """The other seats, clockwise from the left neighbour."""
        return [(seat + step) % len(self.keko) for step in self.seats[1:]]

    def finished(self, house: PreferenssiRules) -> bool:
        if switches(house).gives_aid:
            return min(self.pulja) >= house.pulja_target
        return sum(self.pulja) >= house.pulja_target * len(self.pulja)

    def plus(self, lines: Iterable[ScoreLine]) -> Sheet:
        columns = {"pulja": list(self.pulja), "keko": list(self.keko)}
        whists = [list(row) for row in self.whists]
        for line in lines:
            if line.against is None:
                columns[line.column][line.seat] += line.amount
            else:
                whists[line.seat][line.against] += line.amount
        return Sheet(tuple(columns["pulja"]), tuple(columns["keko"]), tuple(map(tuple, whists)))

    def entries(self, outcome: Outcome) -> tuple[ScoreLine, ...]:
        """The lines that a deal adds to this sheet, aid included."""
        return self.with_aid(outcome.lines(), outcome.house)

    def with_aid(
        self, earned: Iterable[ScoreLine], house: PreferenssiRules
    ) -> tuple[ScoreLine, ...]:
        lines = tuple(earned)
        for seat in self.seats if switches(house).gives_aid else ():
            lines += tuple(self.plus(lines).aid(seat, house.pulja_target))
        return lines

    def write(self, outcome: Outcome) -> Sheet:
        return self.plus(self.entries(outcome))

    def aid(self, giver: int, target: int) -> Iterator[ScoreLine]:
        """The lines that pass on what the giver's pulja holds past the target."""

        def line(
            seat: int, column: str, amount: int, key: str, against: int | None = None
        ) -> ScoreLine:
            message = Message(f"line-aid-{key}", count=count, target=target, amount=amount)
            rule = "preferenssi-31" if len(self.pulja) == SEATS else "preferenssi-c18"
            return ScoreLine(rule, seat, column, amount, message, against)

        spare = count = self.pulja[giver] - target
        if spare <= 0:
            return
        yield line(giver, "pulja", -spare, "over")
        # The sort is stable, so the left neighbour comes first on a tie.
        for seat in sorted(self.others(giver), key=lambda seat: -self.pulja[seat]):
            count = min(spare, target - self.pulja[seat])
            if count > 0:
                yield line(seat, "pulja", count, "received")
                yield line(giver, "whists", count * AID_WHISTS, "whists", seat)
                spare -= count
        if count := spare:
            yield line(giver, "keko", -spare, "keko")
