"""The scores of a whole game, deal by deal."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Self, TypeVar

from tutor.core.deal import DealOutcome, ScoreLine
from tutor.core.house_rules import HouseRules
from tutor.core.messages import Message

MOST_DEALS = 1000


@dataclass(frozen=True)
class Scorebook:
    """A game's names, house rules and deals. On its own it adds up each scorer's lines, for ever.

    Any `deals` past the game's end are kept, but only the `counted` ones score. The
    scorekeeper files it under a `date`, in ISO form, and a `season`.
    """

    names: tuple[str, ...]
    house: HouseRules
    deals: tuple[DealOutcome, ...] = ()
    date: str = field(default="", compare=False, kw_only=True)
    season: str = field(default="", compare=False, kw_only=True)

    def with_deals(self, deals: Iterable[DealOutcome]) -> Self:
        return type(self)(self.names, self.house, tuple(deals), date=self.date, season=self.season)

    def deals_up_to(self, end: int | None = None) -> int:
        """How many of the first rows, or of all, are deals."""
        return sum(row.is_deal for row in self.deals[:end])

    @cached_property
    def numbers(self) -> list[str]:
        """What each row is called. One that is no deal goes by the deal before it: 6+."""
        counts = accumulate(row.is_deal for row in self.deals)
        return [
            f"{int(n)}{'' if row.is_deal else '+'}"
            for n, row in zip(counts, self.deals, strict=True)
        ]

    def goes_on_from(self, earlier: "Scorebook") -> bool:
        """Whether it is the same game, at that point or a later one."""
        if self.date and earlier.date and self.date != earlier.date:
            return False
        return self.with_deals(self.deals[: len(earlier.deals)]) == earlier

    @property
    def only_totals(self) -> bool:
        """Whether it has a game's totals in place of its deals."""
        return False

    @property
    def has_other_totals(self) -> bool:
        """Whether its file has totals that its deals do not come to."""
        return False

    @property
    def counted(self) -> tuple[DealOutcome, ...]:
        return self.deals

    @property
    def entries(self) -> list[tuple[ScoreLine, ...]]:
        """The lines that each counted deal wrote."""
        return [outcome.lines() for outcome in self.counted]

    def standings(self) -> list[tuple[int, ...]]:
        """At the start, and after each counted deal."""
        standings = [(0,) * len(self.names)]
        for lines in self.entries:
            totals = list(standings[-1])
            for line in lines:
                totals[line.seat] += line.amount
            standings.append(tuple(totals))
        return standings

    @property
    def result(self) -> tuple[int, ...]:
        """How each scorer stands now."""
        return self.standings()[-1]

    @property
    def winners(self) -> tuple[int, ...]:
        """Nobody until the game is over."""
        return ()

    @property
    def over(self) -> bool:
        return bool(self.winners)

    def ended_earlier(self) -> list[Message]:
        """A word on the deals after the game's end, if there are any."""
        last = self.deals_up_to(len(self.counted))
        later = self.deals_up_to() - last
        return [Message("game-ended-earlier", deal=last, count=later)] if later else []


Book = TypeVar("Book", bound=Scorebook)
