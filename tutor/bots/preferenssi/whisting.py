"""Whether to whist, alone or with the other defender."""

from statistics import fmean

from tutor.bots.preferenssi import thumb
from tutor.bots.preferenssi.counting import defensive_tricks
from tutor.bots.preferenssi.evidence import lowest_in, whisting_hand
from tutor.bots.preferenssi.layouts import Layouts, Piles
from tutor.bots.preferenssi.stakes import Stakes
from tutor.bots.preferenssi.trials import Trials, quoted
from tutor.bots.weighing import Asked, Option, Weighing, logistic, weighed
from tutor.core.deal import PASS
from tutor.games.preferenssi import Contract, Preferenssi
from tutor.games.preferenssi.declaring import WHIST
from tutor.games.preferenssi.rules import TRICKS, defenders_of

_LAYOUTS, _BUDGET = 60, 30_000
# The weight of a layout in which the contract fails, by whether a lower one was open to name.
_IF_LOWEST, _IF_RAISED, _IF_RAISED_TO_NINE = 0.8, 0.2, 0.04
_BY_TRICKS_TO_SPARE = (1, 0.9, 0.5)


def _plausibility(view: Preferenssi, contract: Contract, taken: int) -> float:
    """A declarer judges a hand better than a count does, and is seldom far off."""
    if taken >= contract.tricks:
        return _BY_TRICKS_TO_SPARE[min(2, taken - contract.tricks)]
    is_lowest = view.bid is not None and contract == lowest_in(contract.trump, view.bid)
    if is_lowest:
        return _IF_LOWEST
    return _IF_RAISED if contract.tricks < 9 else _IF_RAISED_TO_NINE


def _chance_of_whisting(contract: Contract, count: float, taken: int) -> float:
    """For the second defender, who often senses when the quota is out of reach."""
    chance = logistic(4 * (count - whisting_hand(contract)))
    return chance if TRICKS - taken >= contract.quota else chance * (0.2 + 0.1 * contract.quota)


def weigh(view: Preferenssi, asked: Asked) -> Weighing:
    contract, declarer = view.contract, view.declarer
    assert contract is not None and declarer is not None
    trials, stakes = Trials(view, _BUDGET), Stakes(view, asked)
    first, second = defenders_of(declarer)

    def tricks(piles: Piles) -> int:
        return trials.tricks(piles, declarer, piles[declarer], contract)

    def score(piles: Piles, call: str) -> float:
        firsts, seconds = (
            defensive_tricks(piles[seat], contract.trump) for seat in (first, second)
        )
        share, taken = (firsts + 0.3) / (firsts + seconds + 0.6), tricks(piles)
        so_far = (*view.whisters, view.turn) if call == WHIST else view.whisters
        alone = stakes.of_contract(declarer, contract, taken, so_far, share)[view.turn]
        if view.turn == second:
            return alone
        joined = stakes.of_contract(declarer, contract, taken, (*so_far, second), share)[view.turn]
        joins = _chance_of_whisting(contract, seconds, taken)
        return joins * joined + (1 - joins) * alone

    sampled = Layouts(view).sampled(asked.chance(len(view.history)))
    layouts = list(trials.affordable(sampled, _LAYOUTS, tricks))
    weights = [_plausibility(view, contract, tricks(piles)) for piles in layouts]
    met = fmean([TRICKS - tricks(piles) >= contract.quota for piles in layouts], weights)
    options = {
        call: Option([score(piles, call) for piles in layouts], contract, quoted(met))
        for call in (PASS, WHIST)
    }
    return weighed(options, thumb.move_for(view), weights, for_the_game=stakes.for_the_game)
