"""Sampled layouts fit everything seen, and the true one is always among the possible."""

from collections import Counter
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from tests.coach.test_judging import followed_suit
from tests.positions import random_deal, random_play
from tutor.bots.pidro.layouts import Layouts as PidroLayouts
from tutor.bots.preferenssi.counting import likely_tricks
from tutor.bots.preferenssi.layouts import Layouts
from tutor.games.pidro.rules import trumps


def in_play(kind, seed):
    return [deal for deal in random_play(random_deal(kind, seed), seed) if deal.phase == "play"]


def held(deal, hands):
    return tuple(trumps(hand, deal.trump) for hand in hands)


@pytest.mark.parametrize("kind", ["school", "tournament"])
@pytest.mark.parametrize("seed", range(12))
def test_pidro_layouts_fit_the_cards_kept_drawn_and_sold(kind, seed):
    for deal in in_play(kind, seed):
        layouts, counts = PidroLayouts(deal.view(deal.turn).position), Counter()
        for event in deal.history:
            counts[event.kind, event.seat] += len(event.cards)
        for hands in layouts.sample(Random(seed), 10):
            assert sorted(sum(held(deal, hands), ())) == sorted(sum(held(deal, deal.hands), ()))
            for seat, hand in enumerate(held(deal, hands)):
                dealt = len(hand) + counts["play", seat] + counts["sell", seat]
                assert len(hand) <= len(deal.hands[seat])
                assert not counts["sell", seat] or len(hand) == len(deal.hands[seat])
                if kind == "tournament":
                    assert 0 <= dealt - (9 - counts["drop", seat]) <= counts["draw", seat]
        if layouts.count <= 300:
            every, weights = layouts.every()
            assert held(deal, deal.hands) in [held(deal, hands) for hands in every]
            assert sum(weights) == pytest.approx(1)


@pytest.mark.parametrize("seed", range(10))
def test_preferenssi_layouts_fit_the_voids_and_a_shown_talon(seed):
    for deal in in_play("preferenssi", seed)[::2]:
        view = deal.view(deal.turn).position
        shown = {c for e in view.history if e.kind == "talon" for c in e.cards}
        for *hands, _ in islice(Layouts(view).sampled(Random(seed)), 4):
            assert list(map(len, hands)) == list(map(len, deal.hands))
            assert len(set().union(*hands)) == sum(map(len, hands))
            assert set(hands[deal.turn]) == set(deal.hand)
            assert followed_suit(deal, hands)
            assert not any(shown & set(h) for seat, h in enumerate(hands) if seat != deal.declarer)


def test_a_higher_contract_means_a_stronger_declarer_and_a_whist_a_stronger_defender():
    start = random_deal("preferenssi", 2).play("6S pass pass")
    named = start.play(" ".join(start.hand[:2]))

    def sampled(moves):
        deal = named.play(moves)
        return deal, list(islice(Layouts(deal.view(deal.turn).position).sampled(Random(0)), 80))

    def declarers_tricks(contract):
        deal, layouts = sampled(contract)
        return fmean(likely_tricks(piles[deal.declarer], "H") for piles in layouts)

    def defenders_high_cards(call):
        deal, layouts = sampled(f"6H {call}")
        first = deal.left_of(deal.declarer)
        return fmean(sum(card.rank in "AK" for card in piles[first]) for piles in layouts)

    assert declarers_tricks("8H") > declarers_tricks("6H") + 0.8
    assert defenders_high_cards("whist") > defenders_high_cards("pass")
