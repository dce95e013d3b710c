"""Solving layouts for one decision, within a budget."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations

from tutor.bots.preferenssi.counting import (
    NO_TRUMP,
    is_stopped,
    misere_danger,
    shape_of,
    strain_of,
    tricks_by_strain,
)
from tutor.bots.preferenssi.layouts import Piles
from tutor.core.cards import SUITS, Cards, of_suit, without
from tutor.core.deal import Play
from tutor.games.preferenssi import LADDER, Contract, Preferenssi
from tutor.games.preferenssi.rules import SEATS, TRICKS
from tutor.solver.preferenssi import Layout
from tutor.solver.tricks import Search

# The five strains, each as its six-trick bid.
STRAINS = LADDER[: len(SUITS) + 1]
_FEWEST_LAYOUTS = 3
# By the number of layouts solved: how many budgets may be spent before no more are begun. Five
# layouts are worth going over the budget for, but one misère layout can take several budgets.
_OVERSPENDING = {3: 4, 4: 3}


def count_for(hand: Cards) -> dict[Contract, float]:
    """The likely tricks in each strain. No-trump needs a high card in every suit."""
    shape = shape_of(hand)
    tricks = tricks_by_strain(shape)
    tricks[NO_TRUMP] += 2 - sum(not is_stopped(held) for held in shape)
    return dict(zip(STRAINS, tricks, strict=True))


def throws(hand: Cards, strain: Contract, with_card: str = "") -> list[Cards]:
    """The ways to get down to ten cards, the likeliest first."""

    def merit(gone: Cards) -> tuple[float, ...]:
        kept, heights = shape_of(without(hand, *gone)), sum(card.height for card in gone)
        if strain.is_misere:
            return -sum(map(misere_danger, kept)), heights
        # Long side suits often come good, and short ones let the declarer trump.
        shape = sum(held.bit_count() ** 2 for held in kept)
        return tricks_by_strain(kept)[strain_of(strain.trump)], shape - heights / 2

    pool = hand
    if not strain.is_misere:
        spare = [card for card in without(hand, *of_suit(hand, strain.trump)) if card.rank != "A"]
        pool = tuple(card for card in hand if card in spare or card == with_card or len(spare) < 2)
    ways = combinations(sorted(pool), len(hand) - TRICKS)
    return sorted((way for way in ways if with_card in ("", *way)), key=merit, reverse=True)


def quoted(share: float) -> float:
    """The odds to state for a call that succeeds in this share of the layouts.

    Fitted to played deals, in which poor odds came true more often than the layouts promised.
    """
    return share + 0.6 * share * (1 - share) ** 2


class Trials:
    """The work is counted in positions searched, never in time, so any machine gives one answer.

    For the same reason the solver's tables start empty.
    """

    def __init__(self, view: Preferenssi, budget: int) -> None:
        self.view, self.budget = view, budget
        self._searches: dict[tuple[bool, bool], Search] = {}
        self._solved: dict[tuple[Piles, str, bool], int] = {}

    def layout(
        self, hands: Sequence[Cards], contract: Contract, declarer: int, trick: Sequence[Play] = ()
    ) -> Layout:
        kind = bool(contract.trump), contract.is_misere
        if kind not in self._searches:
            self._searches[kind] = Search(trumps=kind[0], misere=kind[1])
        return Layout(hands, contract, declarer, trick, self._searches[kind])

    def tricks(self, piles: Piles, declarer: int, own: Cards, contract: Contract) -> int:
        """The declarer's tricks from the first lead, with `own` as its hand."""
        hands = tuple(own if seat == declarer else piles[seat] for seat in range(SEATS))
        key = (own, *hands), contract.trump, contract.is_misere
        if key not in self._solved:
            self._solved[key] = self.layout(hands, contract, declarer).tricks(self.view.forehand)
        return self._solved[key]

    def affordable(
        self, layouts: Iterable[Piles], most: int, solve: Callable[[Piles], object]
    ) -> Iterator[Piles]:
        """Solves the layouts in turn, until there are `most` or the budget is spent."""
        for count, piles in enumerate(layouts, 1):
            solve(piles)
            yield piles
            spent = sum(search.searched for search in self._searches.values())
            allowed = self.budget * _OVERSPENDING.get(count, 1)
            if count == most or (count >= _FEWEST_LAYOUTS and spent > allowed):
                return
