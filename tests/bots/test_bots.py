from dataclasses import replace
from random import Random

import pytest

from tests.positions import position, random_deal
from tutor import bots
from tutor.coach.advice import advise
from tutor.core.cards import HIDDEN
from tutor.games.preferenssi import PreferenssiRules, Sheet
from tutor.games.preferenssi.scorebook import PreferenssiScorebook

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
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 4))]
)
def test_advice_is_legal_and_blind_to_hidden_cards(kind, seed):
    deal, chance, moved = random_deal(kind, seed), Random(seed), 0
    while not deal.over:
        other, advice = redealt(deal, chance), advise(deal, seed)
        moved += other.hands != deal.hands
        assert advice == advise(other, seed)
        assert advice.move in deal.legal()
        deal = deal.play(advice.move)
    assert moved > 3


def test_gentle_bots_mostly_find_a_contract():
    def is_passed_out(deal):
        while deal.phase == "bid":
            deal = deal.play(bots.choose(deal.view(deal.turn), "gentle"))
        return deal.bid is None

    assert sum(is_passed_out(random_deal("preferenssi", seed)) for seed in range(300)) < 135


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_misere_defender_keeps_the_low_card_once_the_declarer_is_under(level):
    hands = "8D 9D 7S 8S 9S 7C 8C 9C 7H 8H/10D 10S JS QS 10C JC QC 9H 10H JH"
    hands += "/7D JD QD KD AD KS KC AC QH KH"
    deal = position("preferenssi", hands, contract="misere", declarer=0, leader=0).play("9D 10D")
    assert "7D" not in (bots.choose(deal.view(2), level), bots.rule_of_thumb(deal))


def test_the_sheet_counts_only_near_the_end_of_the_game():
    deal = random_deal("preferenssi", 1)

    def weighed(pulja):
        sheet = replace(Sheet.blank(), pulja=pulja, keko=(0, 0, 4))
        book = PreferenssiScorebook(("",) * 3, PreferenssiRules(), totals=sheet)
        return bots.weigh(deal.view(deal.turn), bots.Asked(book=book))

    alone = bots.weigh(deal.view(deal.turn), bots.Asked())
    assert weighed((2, 4, 0)) == alone
    assert weighed((10, 8, 10)).options != alone.options


def test_a_pidro_pair_outbids_opponents_who_are_about_to_win():
    def bids_made(totals):
        deals = (replace(random_deal("school", seed), totals=totals) for seed in range(30))
        last = [deal.play("pass pass 7") for deal in deals if deal.dealer % 2 == 0]
        return sum(bots.choose(deal.view(deal.turn), "strong") != "pass" for deal in last)

    assert bids_made((54, 57)) > bids_made((0, 0))
