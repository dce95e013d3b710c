"""Every reason is true of its position, whichever move it is asked for."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.coach.case import Case
from tests.coach.truths import TRUTHS
from tests.i18n.test_words import keys
from tests.positions import random_deal
from tutor import bots
from tutor.bots.weighing import Option, weighed
from tutor.coach.advice import advise, reason_for
from tutor.coach.games import coach_for
from tutor.coach.preferenssi.hands import for_misere
from tutor.i18n import LANGUAGES, words

# They speak of the weighing and not of the cards, so other tests check them.
OF_THE_WEIGHING = {"why-trials", "why-all-equal", "why-pass-pays"}


def misere_deal(seed):
    deals = (random_deal("preferenssi", 10_000 * seed + n) for n in range(10_000))
    return next(deal for deal in deals if for_misere(deal, deal.turn))


def positions(kind, seed):
    """Mostly sensible play, with enough folly to reach the odd corners."""
    chance = Random(seed)
    if kind == "misere":
        yield (deal := misere_deal(seed))
        yield (deal := deal.play("misere" + " 8S pass" * (seed % 9 == 0)))
        deal = deal if seed % 9 == 0 else deal.play("pass pass")
    else:
        deal = random_deal(kind, seed)
        if deal.game == "pidro":
            deal = replace(deal, totals=(chance.choice((0, 56)), 0))
    while not deal.over:
        yield deal
        if chance.random() < 0.3:
            deal = deal.play(chance.choice(deal.legal()[:6]))
        else:
            deal = deal.play(bots.rule_of_thumb(deal))


def reasons_in(deal):
    for move in deal.legal():
        yield move, reason_for(deal, move)
        if (deal.game, deal.phase) == ("pidro", "bid"):
            hopeful = Option([0], deal.hand[0].suit, 0.9)
            yield move, reason_for(deal, move, weighed(dict.fromkeys(deal.legal(), hopeful), move))


def checked(kinds, seeds):
    met = Counter()
    for kind in kinds:
        for seed in seeds:
            for deal in positions(kind, seed):
                for move, reason in reasons_in(deal):
                    if reason.key in OF_THE_WEIGHING:
                        continue
                    said = words("en")(reason)
                    check = TRUTHS[reason.key]
                    assert check(Case(deal, move, reason.facts)), (kind, seed, move, said)
                    if met[reason.key] < 3:
                        assert all(words(language)(reason) for language in LANGUAGES)
                    met[reason.key] += 1
    return met


KINDS = ("school", "tournament", "preferenssi", "misere")


@pytest.mark.parametrize("kind", KINDS)
def test_reasons_are_true(kind):
    assert len(checked([kind], range(12))) > 15


@pytest.mark.slow
def test_every_kind_of_reason_is_met_and_is_true():
    assert set(TRUTHS) - set(checked(KINDS, range(12, 300))) == set()


def test_every_reason_has_a_check():
    assert {key for key in keys("en") if key.startswith("why-")} == set(TRUTHS) | OF_THE_WEIGHING


@pytest.mark.parametrize("kind", ["school", "preferenssi"])
def test_a_hint_has_no_figures_and_calls_equal_only_what_scored_the_same(kind):
    equals = 0
    for deal in (each for seed in (1, 2) for each in positions(kind, seed)):
        if deal.phase != "play" or len(deal.hand) > 6:
            continue
        advice = advise(deal)
        assert not re.search(r"\d\.\d|average|of 10", words("en")(advice.reason))
        said = advice.equal or advice.reason
        if said.key in ("equal-cards", "equal-anyway", "equal-all", "why-all-equal"):
            equals += 1
            others = said.facts.get("cards") or deal.legal()
            assert {
                round(advice.expected[card] - advice.expected[advice.move], 6) for card in others
            } == {0}
    assert equals


@pytest.mark.parametrize("kind", ["school", "tournament"])
def test_what_a_warning_says_of_a_pidro_card_is_true(kind):
    met = set()
    for deal in (each for seed in range(25) for each in positions(kind, seed)):
        for move in deal.legal() if deal.phase == "play" else ():
            if fault := coach_for("pidro").fault(deal.view(deal.turn).position, move):
                met.add(fault.key)
                case = Case(deal, move, fault.facts)
                if fault.key == "fault-five-left":
                    assert case.ours and case.keeps(*case.f.cards)
                else:
                    assert case.f.count == deal.card_points(case.card)
                if fault.key == "fault-gives-points":
                    assert case.winners() <= set(case.opponents)
    assert len(met) == 3


def test_what_a_warning_says_of_a_preferenssi_card_is_true():
    met = set()
    for deal in (each for seed in range(25) for each in positions("preferenssi", seed)):
        for move in deal.legal() if deal.phase == "play" else ():
            if fault := coach_for("preferenssi").fault(deal.view(deal.turn).position, move):
                met.add(fault.key)
                leads = {
                    card: deal.with_card_played(card, 0).leading_play().card
                    for card in deal.legal()
                }
                if fault.key == "fault-need-not-beat":
                    assert leads[move] == move and fault.facts["over"] in leads.values()
                else:
                    kept = fault.facts["kept"]
                    assert leads[move] == leads[kept] == fault.facts["over"]
                    assert kept.suit == move.suit and kept.height < move.height
    assert len(met) == 2


def test_no_low_count_of_tricks_is_quoted_beside_good_odds():
    met = set()
    for seed in range(24):
        deal = random_deal("preferenssi", seed)
        advice = advise(deal)
        reason, weighing = advice.reason, advice.weighing
        bids = [call for call in weighing.options if call[0].isdecimal()]
        is_likely = any(round(10 * (weighing.options[bid].chance or 0)) > 5 for bid in bids)
        assert (reason.key == "why-pass-pays") == (is_likely and advice.move == "pass"), seed
        if is_likely:
            met.add((reason.key, reason.facts.get("near")))
            for language in LANGUAGES:
                assert not re.search(r"\b[0-3]\b", words(language)(reason)), seed
    assert {("why-pass-pays", None), ("why-avoid-all-pass", False)} <= met


def test_a_contract_with_poor_odds_is_not_said_to_be_usual():
    deal = random_deal("preferenssi", 1).play("6S pass pass")
    deal = deal.play(" ".join(deal.hand[:2]))
    bid = f"9{deal.hand[0].suit}"
    for chance, key in (0.9, "why-bold-contract"), (0.3, "why-trials"):
        assert reason_for(deal, bid, weighed({bid: Option([0], bid, chance)}, bid)).key == key
