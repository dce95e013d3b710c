"""The discards and the contract. All three moves are weighed on the same layouts."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from tutor.bots.preferenssi import thumb
from tutor.bots.preferenssi.counting import risky_in_misere
from tutor.bots.preferenssi.evidence import lowest_in
from tutor.bots.preferenssi.layouts import Layouts, Piles
from tutor.bots.preferenssi.stakes import Stakes
from tutor.bots.preferenssi.trials import Trials, count_for, quoted, throws
from tutor.bots.weighing import Asked, Option, Weighing, weighed
from tutor.core.cards import Cards, without
from tutor.games.preferenssi import LADDER, Contract, Preferenssi
from tutor.games.preferenssi.contracts import MISERE

_LAYOUTS = {"discard": 24, "contract": 48}
_BUDGET, _THOROUGH_BUDGET = 22_000, 32_000
# A strain is worth solving if its count is this near the best one's.
_CLOSE = 0.8
_PLANS = 4


def _strains(view: Preferenssi) -> list[Contract]:
    """The likeliest strains, each as the lowest contract that the bid allows in it."""
    assert view.bid is not None
    if view.bid == MISERE:
        return [MISERE]
    spare = {}
    for strain, count in count_for(view.hand).items():
        if lowest := lowest_in(strain.trump, view.bid):
            spare[lowest] = count - lowest.tricks
    ranked = sorted(spare, key=lambda bid: -spare[bid])
    return [bid for bid in ranked[:3] if spare[bid] >= spare[ranked[0]] - _CLOSE]


def _from(lowest: Contract) -> Iterator[Contract]:
    """This contract, and the higher ones in its strain."""
    for bid in LADDER[lowest.rung :]:
        if bid == lowest or (bid.trump == lowest.trump and bid.tricks > lowest.tricks > 0):
            yield bid


class _Declaring:
    """Prices a contract with some cards gone."""

    def __init__(self, view: Preferenssi, asked: Asked) -> None:
        self.view, self.stakes = view, Stakes(view, asked)
        self.trials = Trials(view, _THOROUGH_BUDGET if asked.thorough else _BUDGET)
        self.sampled = Layouts(view).sampled(asked.chance("declaring"))
        self.layouts: list[Piles] = []

    def _tricks(self, piles: Piles, gone: Cards, contract: Contract) -> int:
        return self.trials.tricks(piles, self.view.turn, without(self.view.hand, *gone), contract)

    def deal_layouts(self, plans: Sequence[tuple[Cards, Contract]]) -> None:
        def solve(piles: Piles) -> list[int]:
            return [self._tricks(piles, *plan) for plan in plans]

        self.layouts = list(self.trials.affordable(self.sampled, _LAYOUTS[self.view.phase], solve))

    def option(self, gone: Cards, contract: Contract) -> Option:
        seat = self.view.turn
        taken = [self._tricks(piles, gone, contract) for piles in self.layouts]
        scores = [self.stakes.before_whisting(seat, contract, each)[seat] for each in taken]
        made = [each == 0 if contract.is_misere else each >= contract.tricks for each in taken]
        return Option(scores, contract, quoted(fmean(made)), taken)

    def best_option(self, plans: Sequence[tuple[Cards, Contract]]) -> Option:
        """Of equal scores, the one with more tricks to spare."""
        options = (self.option(gone, bid) for gone, lowest in plans for bid in _from(lowest))
        return max(options, key=_merit)._replace(chance=None)


def _merit(option: Option) -> tuple[float, float]:
    return round(sum(option.scores), 6), sum(option.taken) * (-1 if option.goal == MISERE else 1)


def weigh_contracts(view: Preferenssi, asked: Asked) -> Weighing:
    declaring, strains = _Declaring(view, asked), _strains(view)
    declaring.deal_layouts([((), lowest) for lowest in strains])
    options = {str(bid): declaring.option((), bid) for lowest in strains for bid in _from(lowest)}
    weighing = weighed(options, thumb.move_for(view), for_the_game=declaring.stakes.for_the_game)
    if asked.also:
        return weighing.with_option(asked.also, declaring.option((), Contract(asked.also)))
    return weighing


def weigh_discards(view: Preferenssi, asked: Asked) -> Weighing:
    declaring, strains = _Declaring(view, asked), _strains(view)[:2]
    plans = [
        (gone, lowest)
        for lowest in strains
        for gone in throws(view.hand, lowest)[: _PLANS // len(strains)]
    ]
    declaring.deal_layouts(plans)
    # Of equal discards the most natural comes first: the lowest card, or in misère the riskiest.
    risky = risky_in_misere(view.hand)
    cards = sorted({card for gone, _ in plans for card in gone}, key=lambda c: (c.height, c))
    if view.bid == MISERE:
        cards.sort(key=lambda card: (card not in risky, -card.height))
    options = {
        str(card): declaring.best_option([plan for plan in plans if card in plan[0]])
        for card in cards
    }
    favourite = max(options, key=lambda card: _merit(options[card]))
    weighing = weighed(options, favourite, for_the_game=declaring.stakes.for_the_game)
    if not asked.also or asked.also == weighing.best:
        return weighing
    # The card may be thrown along with the best one, or with what suits it best at sight.
    own = [plan for plan in plans if asked.also in plan[0]]
    for lowest in strains:
        ways = throws(view.hand, lowest, asked.also)
        own += [(gone, lowest) for gone in ways if gone == ways[0] or weighing.best in gone]
    return weighing.with_option(asked.also, declaring.best_option(own))
