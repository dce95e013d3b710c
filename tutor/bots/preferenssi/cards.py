"""A card in the play of a contract, weighed by solving layouts."""

from functools import cache

from tutor.bots.preferenssi import thumb_cards
from tutor.bots.preferenssi.layouts import SPARE, Layouts, Piles
from tutor.bots.preferenssi.stakes import Stakes
from tutor.bots.preferenssi.trials import Trials
from tutor.bots.weighing import Asked, Option, Weighing, weighed
from tutor.core.cards import Card
from tutor.core.heavy import heavy
from tutor.games.preferenssi import Preferenssi
from tutor.games.preferenssi.rules import TRICKS

# Every layout is solved if there are no more than the first number. Otherwise at most the second
# are sampled, and fewer if the third, the budget, runs out.
_EFFORT, _THOROUGH_EFFORT = (100, 24, 20_000), (1000, 60, 32_000)


@heavy
def weigh(view: Preferenssi, asked: Asked) -> Weighing:
    """A defender's score is that of the two defenders together."""
    contract, declarer = view.contract, view.declarer
    assert contract is not None and declarer is not None
    few, most, budget = _THOROUGH_EFFORT if asked.thorough else _EFFORT
    possible, trials, stakes = Layouts(view), Trials(view, budget), Stakes(view, asked)
    legal = sorted(map(Card, view.legal()), key=lambda card: card.height)

    @cache
    def values(piles: Piles) -> dict[Card, int]:
        return trials.layout(piles[:SPARE], contract, declarer, view.trick).values(legal)

    weights: list[float] = []
    if possible.is_few(few):
        layouts, weights = possible.every()
    else:
        sampled = possible.sampled(asked.chance(len(view.history)))
        layouts = list(trials.affordable(sampled, most, values))
    declares, won = view.turn == declarer, view.won[declarer]

    @cache
    def score(taken: int) -> float:
        worth = stakes.of_contract(declarer, contract, taken, view.whisters)
        return worth[declarer] if declares else -worth[declarer]

    options = {}
    for card in legal:
        taken = [won + values(piles)[card] for piles in layouts]
        own = taken if declares or contract.is_misere else [TRICKS - each for each in taken]
        options[str(card)] = Option([score(each) for each in taken], taken=own)
    return weighed(
        options,
        thumb_cards.move_for(view),
        weights,
        every_layout=possible.is_few(few),
        for_the_game=stakes.for_the_game,
    )
