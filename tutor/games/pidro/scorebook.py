"""The scores of a whole Pidro match."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from tutor.games.pidro.rules import PidroRules
from tutor.games.pidro.scoring import Outcome
from tutor.games.scorebook import Scorebook


@dataclass(frozen=True)
class PidroScorebook(Scorebook):
    """A match's deals, up to the target."""

    house: PidroRules = field(default_factory=PidroRules)
    deals: tuple[Outcome, ...] = ()

    @cached_property
    def counted(self) -> tuple[Outcome, ...]:
        """The deals up to the one that wins the match, each with the totals before it."""
        carried: list[Outcome] = []
        for outcome in self.deals:
            before = carried[-1].totals if carried else (0, 0)
            carried.append(replace(outcome, before=before, rules=self.house))
            if carried[-1].winner is not None:
                break
        return tuple(carried)

    def standings(self) -> list[tuple[int, ...]]:
        return [(0, 0), *(outcome.totals for outcome in self.counted)]

    @property
    def winners(self) -> tuple[int, ...]:
        winner = self.counted[-1].winner if self.counted else None
        return () if winner is None else (winner,)
