"""The scores of a whole Preferenssi game."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from tutor.core.deal import ScoreLine
from tutor.games.preferenssi.clubs.adjustment import Adjustment
from tutor.games.preferenssi.clubs.allowed import allowed
from tutor.games.preferenssi.clubs.conventions import switches
from tutor.games.preferenssi.rules import PreferenssiRules
from tutor.games.preferenssi.scoring import Outcome
from tutor.games.preferenssi.settlement import (
    Number,
    Settlement,
    evened,
    result_of,
    settle,
    to_settle,
)
from tutor.games.preferenssi.sheet import Sheet
from tutor.games.scorebook import Scorebook

Row = Outcome | Adjustment


def in_turn(rows: Iterable[Row], house: PreferenssiRules) -> Iterator[Row]:
    """Each deal under these rules, and each all-pass with the streak that it follows."""
    streak = 0
    for row in rows:
        if isinstance(row, Outcome):
            deal = replace(row, house=house, streak=streak)
            row, streak = replace(deal, streak=0) if deal.contract else deal, deal.streak_after()
        yield row


class _Written(NamedTuple):
    rows: list[Row]
    entries: list[tuple[ScoreLine, ...]]
    sheets: list[Sheet]


@dataclass(frozen=True)
class PreferenssiScorebook(Scorebook):
    """A game's deals, or only the `totals` that they came to.

    `own_results` are the results that the sheet's keeper worked out, where given, and
    `own_totals` the keeper's totals beside a log.
    """

    house: PreferenssiRules = field(default_factory=PreferenssiRules)
    deals: tuple[Row, ...] = ()
    totals: Sheet | None = None
    own_results: tuple[Number | None, ...] = ()
    own_totals: Sheet | None = None

    @cached_property
    def _written(self) -> _Written:
        written = _Written([], [], [self.totals or Sheet.blank(len(self.names))])
        for row in in_turn(self.deals, self.house):
            sheet = written.sheets[-1]
            # A correction may follow the last deal.
            if isinstance(row, Outcome) and sheet.finished(self.house):
                break
            written.rows.append(row)
            written.entries.append(sheet.with_aid(row.lines(), self.house))
            written.sheets.append(sheet.plus(written.entries[-1]))
        return written

    def under(self, house: PreferenssiRules) -> Self:
        """Raises `InputError` if these rules do not allow one of its deals."""
        deals = (
            allowed(replace(row, house=house)) if isinstance(row, Outcome) else row
            for row in self.deals
        )
        return replace(self, house=house, deals=tuple(deals))

    @property
    def only_totals(self) -> bool:
        return self.totals is not None

    @property
    def has_other_totals(self) -> bool:
        return self.own_totals not in (None, self.sheet)

    @property
    def counted(self) -> tuple[Row, ...]:
        """Each all-pass with its streak."""
        return tuple(self._written.rows)

    @property
    def sheets(self) -> list[Sheet]:
        """At the start, and after each deal that counts."""
        return self._written.sheets

    @property
    def entries(self) -> list[tuple[ScoreLine, ...]]:
        return self._written.entries

    @property
    def sheet(self) -> Sheet:
        return self.sheets[-1]

    @property
    def over(self) -> bool:
        return self.sheet.finished(self.house)

    @property
    def settlement(self) -> Settlement:
        return settle(to_settle(self.sheet, self.house))

    @property
    def result(self) -> tuple[int, ...]:
        """Evened, as the `standings` are. At a full finish that changes nothing."""
        return result_of(evened(self.sheet, self.house))

    @property
    def has_two_results(self) -> bool:
        """Whether an evened result stands beside the rule text's. Clubs have only the evened."""
        return len(set(self.sheet.pulja)) > 1 and not switches(self.house).is_club

    @property
    def winners(self) -> tuple[int, ...]:
        """Those with the best result, once the game is over."""
        result = self.settlement.result
        return tuple(seat for seat in self.sheet.seats if self.over and result[seat] == max(result))

    def standings(self) -> list[tuple[int, ...]]:
        """Evened, because in mid-game the plain result makes a won contract look like a loss."""
        return [result_of(evened(sheet, self.house)) for sheet in self.sheets]
