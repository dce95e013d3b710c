"""A Pidro match or a Preferenssi game. Its cards follow from the seed, so only moves are kept."""

from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from tutor.core.deal import Deal
from tutor.games import pidro, preferenssi
from tutor.play.table import Run

SEATS = {"pidro": 4, "preferenssi": 3}
AIDS = ("warn", "open", "score")
MOST_DEALS = 200
MOST_COPIES = 9999
LAST_SEED = 10**9
AnyDeal = TypeVar("AnyDeal", bound=Deal)


@dataclass(frozen=True)
class Match:
    """`deals` has each deal's moves; the last is the deal on the table.

    `copy` tells apart games on the same cards. `played` is the second of the last move, if known,
    and `standing` the score then: a list of games need not play them all again.
    """

    game: str
    seed: int
    seat: int
    level: str
    rules: pidro.PidroRules | preferenssi.PreferenssiRules
    aids: tuple[str, ...] = ()
    deals: tuple[str, ...] = ("",)
    copy: int = 1
    played: int = 0
    standing: tuple[int, ...] = ()
    over: bool = False

    @property
    def cards(self) -> tuple[str, int, int]:
        return self.game, self.seed, self.seat

    @property
    def name(self) -> str:
        return "-".join(map(str, (*self.cards, self.copy)))

    @property
    def moves(self) -> list[str]:
        """Every deal's moves in order, with a mark where the next deal was dealt."""
        return " / ".join(self.deals).split()

    @property
    def begun(self) -> bool:
        """Whether the learner has made a move, rather than only looked at the cards."""
        return len(self.deals) > 1 or self.played > 0 or bool(self.runs()[0].own_moves())

    def dealt(self, number: int, before: Deal | None) -> Deal | None:
        """The deal that follows `before`, with the table turned so that the learner is seat 0."""
        chance = Random(f"{self.seed} {number}")
        if isinstance(before, pidro.Pidro):
            deal = pidro.next_deal(_turned(before, -self.seat), chance)
            return deal and _turned(deal, self.seat)
        if isinstance(before, preferenssi.Preferenssi):
            return _turned(preferenssi.next_deal(_turned(before, -self.seat), chance), self.seat)
        if isinstance(self.rules, pidro.PidroRules):
            return _turned(pidro.first_deal(chance, self.rules), self.seat)
        return _turned(preferenssi.first_deal(chance, self.rules), self.seat)

    def runs(self) -> list[Run]:
        runs: list[Run] = []
        for number, moves in enumerate(self.deals):
            before = runs[-1].deal if runs else None
            if (before and not before.over) or not (start := self.dealt(number, before)):
                break
            runs.append(Run(start, moves.split()))
        return runs


def _turned(deal: AnyDeal, by: int) -> AnyDeal:
    count = len(deal.hands)
    hands = tuple(deal.hands[seat] for seat in deal.clockwise(by))
    return replace(
        deal, hands=hands, dealer=(deal.dealer - by) % count, turn=(deal.turn - by) % count
    )
