"""A real game's scores: names, house rules, and either the deals or just the totals."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import Any, cast

from tutor import pidro
from tutor.game import ScoreLine
from tutor.preferenssi import House, Outcome, Sheet, settle
from tutor.preferenssi.settlement import Number, evened

MOST_DEALS = 1000


@dataclass(frozen=True)
class PreferenssiGame:
    """`own_results` are the results that the sheet's keeper worked out, where given."""

    names: tuple[str, ...]
    house: House = field(default_factory=House)
    deals: tuple[Outcome, ...] = ()
    totals: Sheet | None = None
    own_results: tuple[Number | None, ...] = ()

    @cached_property
    def _written(self) -> tuple[list[Sheet], list[tuple[ScoreLine, ...]]]:
        sheets, entries = [self.totals or Sheet.blank()], []
        for outcome in self.deals:
            entries.append(sheets[-1].entries(replace(outcome, house=self.house)))
            sheets.append(sheets[-1].plus(entries[-1]))
        return sheets, entries

    @property
    def sheets(self) -> list[Sheet]:
        """At the start, and after each deal."""
        return self._written[0]

    @property
    def entries(self) -> list[tuple[ScoreLine, ...]]:
        return self._written[1]

    @property
    def sheet(self) -> Sheet:
        return self.sheets[-1]

    @property
    def over(self) -> bool:
        return self.sheet.finished(self.house)

    def standings(self) -> list[tuple[int, ...]]:
        """Evened, because in mid-game the plain result makes a won contract look like a loss."""
        return [settle(evened(sheet)).result for sheet in self.sheets]


@dataclass(frozen=True)
class PidroGame:
    names: tuple[str, ...]
    house: pidro.Rules = field(default_factory=pidro.Rules)
    deals: tuple[pidro.Outcome, ...] = ()

    def standings(self) -> list[tuple[int, ...]]:
        def carry(totals: tuple[int, ...], outcome: pidro.Outcome) -> tuple[int, ...]:
            return replace(outcome, before=totals).totals

        start: tuple[int, ...] = (0, 0)
        return list(accumulate(self.deals, carry, initial=start))

    @property
    def entries(self) -> list[tuple[ScoreLine, ...]]:
        return [outcome.lines() for outcome in self.deals]

    @property
    def winner(self) -> int | None:
        carried = zip(self.deals, self.standings(), strict=False)
        winners = (
            replace(outcome, before=before, rules=self.house).winner for outcome, before in carried
        )
        return next((pair for pair in winners if pair is not None), None)

    @property
    def over(self) -> bool:
        return self.winner is not None


Game = PreferenssiGame | PidroGame


def with_deals(game: Game, deals: Sequence[Any]) -> Game:
    return type(game)(game.names, cast(Any, game.house), tuple(deals))
