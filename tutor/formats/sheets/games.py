"""A real game's scores: names, house rules, and either the deals or just the totals."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, cast

from tutor.core.deal import ScoreLine
from tutor.core.messages import Message
from tutor.games import pidro
from tutor.games.preferenssi import Outcome, PreferenssiRules, Sheet, settle
from tutor.games.preferenssi.settlement import Number, evened

MOST_DEALS = 1000


@dataclass(frozen=True)
class PreferenssiScorebook:
    """`own_results` are the results that the sheet's keeper worked out, where given.

    As in a Pidro game, any `deals` past the game's end are kept, but only the `counted` score.
    """

    names: tuple[str, ...]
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


@dataclass(frozen=True)
class PidroScorebook:
    names: tuple[str, ...]
    house: pidro.PidroRules = field(default_factory=pidro.PidroRules)
    deals: tuple[pidro.Outcome, ...] = ()

    @cached_property
    def counted(self) -> tuple[pidro.Outcome, ...]:
        """The deals up to the one that wins the match, each with the totals before it."""
        carried: list[pidro.Outcome] = []
        for outcome in self.deals:
            before = carried[-1].totals if carried else (0, 0)
            carried.append(replace(outcome, before=before, rules=self.house))
            if carried[-1].winner is not None:
                break
        return tuple(carried)

    def standings(self) -> list[tuple[int, ...]]:
        return [(0, 0), *(outcome.totals for outcome in self.counted)]

    @property
    def entries(self) -> list[tuple[ScoreLine, ...]]:
        return [outcome.lines() for outcome in self.counted]

    @property
    def winner(self) -> int | None:
        return self.counted[-1].winner if self.counted else None

    @property
    def over(self) -> bool:
        return self.winner is not None


Scorebook = PreferenssiScorebook | PidroScorebook


def with_deals(game: Scorebook, deals: Sequence[Any]) -> Scorebook:
    return type(game)(game.names, cast(Any, game.house), tuple(deals))


def ended_earlier(game: Scorebook) -> list[Message]:
    """A word on the deals after the game's end, if there are any."""
    later = len(game.deals) - len(game.counted)
    return [Message("game-ended-earlier", deal=len(game.counted), count=later)] if later else []
