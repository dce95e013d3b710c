import json
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from click.testing import CliRunner

from tests.positions import random_deal, random_play
from tutor import solver
from tutor.bots import rule_of_thumb
from tutor.cli import main
from tutor.coach import judging
from tutor.coach.advice import advise
from tutor.core.cards import HIDDEN, PACK
from tutor.formats.records.writing import write_record
from tutor.games.pidro import PidroRules
from tutor.games.preferenssi.rules import PACK as SHORT_PACK
from tutor.play.match import Match
from tutor.play.playthrough import Playthrough


def possible_deals(deal):
    """Every way to place the unseen cards that breaks no rule, by brute force."""
    view, is_pidro = deal.view(deal.turn), deal.game == "pidro"
    seen = {card for event in view.history for card in event.cards}.union(*view.hands)
    hidden = [seat for seat, hand in enumerate(view.hands) if HIDDEN in hand]
    cards = [card for card in (PACK if is_pidro else SHORT_PACK) if card not in seen]
    cards = [card for card in cards if deal.is_trump(card) or not is_pidro]
    for places in product(hidden if is_pidro else [*hidden, None], repeat=len(cards)):
        hands = list(deal.hands)
        for seat in hidden:
            hands[seat] = tuple(card for card, at in zip(cards, places, strict=True) if at == seat)
        spare = [len(deal.hands[seat]) - len(hands[seat]) for seat in hidden]
        if (
            min(spare, default=0) >= 0
            if is_pidro
            else not any(spare) and followed_suit(deal, hands)
        ):
            yield replace(deal, hands=tuple(hands))


def followed_suit(deal, hands):
    for plays in (*(trick.plays for trick in deal.tricks), deal.trick):
        for seat, card in plays[1:]:
            suits, led = {each.suit for each in hands[seat]}, plays[0].card.suit
            if card.suit != led and (led in suits or (card.suit != deal.trump in suits)):
                return False
    return True


def endings(kind, seeds):
    for seed in seeds:
        positions = random_play(random_deal(kind, 5 * seed + 1), seed)
        if any(event.kind == "sell" for event in positions[-1].history):
            continue
        for deal in positions:
            is_late = len(deal.tricks) >= (2 if kind == "school" else 7)
            if deal.phase == "play" and is_late and solver.solvable(deal) and deal.legal()[1:]:
                yield deal


@pytest.mark.parametrize("kind", ["school", "preferenssi"])
@pytest.mark.parametrize("seeds", [range(8), pytest.param(range(8, 70), marks=pytest.mark.slow)])
def test_a_card_that_can_only_lose_is_neither_good_nor_unlucky(kind, seeds):
    beaten = 0
    for deal in endings(kind, seeds):
        sign = 1 if solver.maximises(deal, deal.turn) else -1
        values = [solver.values(each) for each in possible_deals(deal)]
        for card, other in product(deal.legal(), repeat=2):
            gains = [sign * (each[other] - each[card]) for each in values]
            if min(gains) >= 0 < max(gains):
                beaten += 1
                judged = judging.judge(Playthrough(deal, [card]), 0)
                assert judged.verdict in ("inaccuracy", "mistake"), (deal, card, other)
    assert beaten


@pytest.mark.parametrize("kind", ["school", "tournament", "preferenssi"])
def test_a_hint_is_never_warned_of_and_only_the_best_move_is_unlucky(kind):
    chance, playthrough = Random(3), Playthrough(random_deal(kind, 3))
    while not (deal := playthrough.deal).over:
        if deal.turn or deal.spare_cards() or len(deal.legal()) == 1:
            playthrough.make(rule_of_thumb(deal))
            continue
        advice, other = advise(deal), chance.choice(deal.legal())
        assert judging.objection(deal, advice.move, 0) == []
        judged = judging.judge(Playthrough(deal, [other]), 0)
        assert bool(judging.objection(deal, other, 0)) == (judged.verdict == "mistake")
        assert (judged.better is None) == (judged.verdict in ("good", "unlucky"))
        if judged.verdict == "unlucky" and deal.phase == "play":
            assert advice.weighing.expected(other) == pytest.approx(
                advice.weighing.expected(advice.move)
            )
        playthrough.make(advice.move)


def review(playthrough, *options):
    record = write_record(playthrough.positions[0], playthrough.moves)
    result = CliRunner().invoke(main, ["review", "-", "--lang", "en", *options], input=record)
    return result.exit_code, result.stdout


def test_the_review_command_covers_every_kind_of_decision():
    playthrough = Playthrough(random_deal("preferenssi", 1))
    seat = playthrough.deal.turn
    playthrough.make("9S")
    while not playthrough.deal.over:
        playthrough.make(rule_of_thumb(playthrough.deal))
    status, printed = review(playthrough, "--seat", str(seat), "--json")
    moves = json.loads(printed)["moves"]
    assert status == 0
    assert (moves[0]["index"], moves[0]["verdict"], moves[0]["better"]) == (0, "mistake", "pass")
    assert all(playthrough.moves[each["index"]] == each["move"] and each["text"] for each in moves)
    phases = {playthrough.positions[each["index"]].phase for each in moves}
    assert phases == {"bid", "discard", "contract", "play"}
    status, printed = review(playthrough, "--seat", "3", "--json")
    assert (status, json.loads(printed)["error"]) == (2, "This game’s seats are 0 to 2.")


def test_a_bid_far_past_the_rule_of_thumb_is_warned_of():
    deal = Match("pidro", 8, 0, "strong", PidroRules("tournament")).dealt(0, None)
    assert [judging.objection(deal, bid, 8)[0].key for bid in ("10", "12")] == [
        "doubt-high-bid"
    ] * 2
    advice = advise(deal, 8)
    assert (advice.move, advice.equal.key) == ("pass", "equal-call")


def test_a_warning_is_never_only_a_price():
    warnings = [
        judging.objection(deal, deal.legal()[-1], 0)
        for deal in random_play(random_deal("preferenssi", 4), 4)[:-1]
    ]
    assert any(warnings)
    assert all(len(each) > 1 for each in warnings if each)
