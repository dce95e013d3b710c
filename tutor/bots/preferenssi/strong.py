"""Which of the weighings a Preferenssi position needs."""

from tutor.bots.preferenssi import all_pass, bidding, cards, declaring, thumb_cards, whisting
from tutor.bots.weighing import Asked, Weighing
from tutor.core.cards import Card
from tutor.games.preferenssi import Preferenssi

_BY_PHASE = {
    "bid": bidding.weigh,
    "discard": declaring.weigh_discards,
    "contract": declaring.weigh_contracts,
    "whist": whisting.weigh,
    "play": cards.weigh,
}


def is_obvious(view: Preferenssi) -> bool:
    if view.phase == "play":
        first, *others = view.legal()
        return set(others) <= set(thumb_cards.twins(view, Card(first)))
    return view.phase == "bid" and bidding.is_hopeless(view)


def weigh(view: Preferenssi, asked: Asked) -> Weighing:
    if view.phase == "play" and view.contract is None:
        return all_pass.weigh(view, asked)
    return _BY_PHASE[view.phase](view, asked)
