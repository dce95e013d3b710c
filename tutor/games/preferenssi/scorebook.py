"""The scores of a whole Preferenssi game."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from tutor.core.deal import ScoreLine
from tutor.games.preferenssi.rules import PreferenssiRules
from tutor.games.preferenssi.scoring import Outcome
from tutor.games.preferenssi.settlement import Number, evened, settle
from tutor.games.preferenssi.sheet import Sheet
from tutor.games.scorebook import Scorebook


@dataclass(frozen=True)
class PreferenssiScorebook(Scorebook):
    """A game's deals, or only the `totals` that they came to.

    `own_results` are the results that the sheet's keeper worked out, where given.
    """

    house: PreferenssiRules = field(default_factory=PreferenssiRules)
    deals: tuple[Outcome, ...] = ()
    totals: Sheet | None = None
    own_results: tuple[Number | None, ...] = ()

    @cached_property
    def _written(self) -> tuple[list[Sheet], list[tuple[ScoreLine, ...]]]:
        sheets, entries = [self.totals or Sheet.blank()], []
        for outcome in self.deals:
            if sheets[-1].finished(self.house):
                break
            entries.append(sheets[-1].entries(replace(outcome, house=self.house)))
            sheets.append(sheets[-1].plus(entries[-1]))
        return sheets, entries

    @property
    def only_totals(self) -> bool:
        return self.totals is not None

    @property
    def counted(self) -> tuple[Outcome, ...]:
        return self.deals[: len(self.entries)]

    @property
    def sheets(self) -> list[Sheet]:
        """At the start, and after each deal that counts."""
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

    @property
    def winners(self) -> tuple[int, ...]:
        """Those with the best result, once the game is over."""
        result = settle(self.sheet).result
        return tuple(seat for seat in self.sheet.seats if self.over and result[seat] == max(result))

    def standings(self) -> list[tuple[int, ...]]:
        """Evened, because in mid-game the plain result makes a won contract look like a loss."""
        return [settle(evened(sheet)).result for sheet in self.sheets]
