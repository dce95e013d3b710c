from dataclasses import replace
from random import Random

import pytest

from tests.positions import random_deal
from tutor.bots import advise, strongest
from tutor.core.cards import HIDDEN
from tutor.i18n import LANGUAGES, words

KINDS = ("school", "tournament", "preferenssi")


def redealt(deal, chance):
    """The cards that the player in turn cannot see, in other hands and piles."""
    view, pile = deal.view(deal.turn), "stock" if deal.game == "pidro" else "talon"
    piles, seen = (*deal.hands, getattr(deal, pile)), (*view.hands, getattr(view, pile))
    closed = [place for place, cards in enumerate(seen) if HIDDEN in cards or not cards]
    pool = [card for place in closed for card in piles[place]]
    chance.shuffle(pool)
    *hands, rest = (
        tuple(pool.pop() for _ in cards) if place in closed else cards
        for place, cards in enumerate(piles)
    )
    return replace(deal, hands=tuple(hands), **{pile: rest})


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 8))]
)
def test_advice_is_legal_worded_and_blind_to_hidden_cards(kind, seed):
    deal, chance, moved = random_deal(kind, seed), Random(seed), 0
    while not deal.over:
        other, advice = redealt(deal, chance), strongest(deal, seed)
        moved += other.hands != deal.hands
        for own, twin in (advice, strongest(other, seed)), (advise(deal), advise(other)):
            assert own.move == twin.move in deal.legal()
            assert own.expected == twin.expected
            assert all(words(each)(own.reason) == words(each)(twin.reason) for each in LANGUAGES)
        deal = deal.play(advice.move)
    assert moved > 3
