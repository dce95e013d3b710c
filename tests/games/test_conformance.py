"""What every registered game must do. The toy game passes by being registered, and nothing else."""

import json
from itertools import chain
from random import Random
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from tests.games.toy import ToyGame
from tests.learner import Learner
from tutor import bots
from tutor.cli.replay import replay as replay_command
from tutor.core.cards import HIDDEN
from tutor.core.deal import IllegalMove
from tutor.core.fields import Fields
from tutor.formats.records import read_records, replay
from tutor.formats.records.writing import write_record
from tutor.games import GAMES, RULES, register
from tutor.i18n import LANGUAGES, words
from tutor.play.playthrough import Playthrough
from tutor.ui.table import TablePicture

SEEDS = range(8)


@pytest.fixture(params=[*GAMES.values(), ToyGame()], ids=lambda game: game.name)
def game(request):
    with patch.dict(GAMES), patch.dict(RULES):
        register(request.param)
        yield request.param


def played(game, seed):
    chance = Random(seed)
    playthrough = Playthrough(game.first_deal(chance, game.usual_rules))
    while not playthrough.deal.over:
        playthrough.make(chance.choice(playthrough.deal.legal()[:4]))
    return playthrough


def positions(game):
    return [deal for seed in SEEDS for deal in played(game, seed).positions[:-1]]


def test_a_deal_follows_from_its_seed_and_holds_each_card_once(game):
    deals = [game.first_deal(Random(seed), game.usual_rules) for seed in (1, 1, 2)]
    assert deals[0] == deals[1] != deals[2]
    for deal in deals:
        assert [len(hand) for hand in deal.hands] == [game.dealt] * game.seats
        assert len(set(chain(*deal.hands)) & set(game.pack)) == game.dealt * game.seats
        assert (deal.game, deal.phase) == (game.name, game.first_phase)


def test_the_deal_passes_to_the_left(game):
    finished = played(game, 1).deal
    assert game.next_deal(finished, Random(2)).dealer == finished.left_of(finished.dealer)


def test_a_move_is_legal_or_refused_by_one_of_the_games_rules(game):
    refused = 0
    for deal in positions(game):
        assert deal.legal()
        for move in {*deal.candidates(), game.pack[0], "pass"} - set(deal.legal()):
            with pytest.raises(IllegalMove) as illegal:
                deal.steps(move)
            refusal = illegal.value.refusal
            assert RULES[refusal.rule].game == game.name
            assert words(LANGUAGES[refused % 3])(refusal.message)
            refused += 1
    assert refused


def test_a_seats_view_has_its_own_hand_and_no_card_that_is_closed_to_it(game):
    for deal in positions(game):
        for seat in range(game.seats):
            seen = deal.view(seat).position
            assert seen.hands[seat] == deal.hands[seat]
            for true, shown in zip(deal.hands, seen.hands, strict=True):
                assert shown in (true, (HIDDEN,) * len(true))
    start = played(game, 0).positions[0]
    assert set(chain(*start.view(0).position.hands[1:])) == {HIDDEN}


def test_a_table_is_drawn_from_every_seat_without_a_hidden_card(game):
    for deal in played(game, 3).positions:
        for seat in range(game.seats):
            picture = TablePicture(words("en"), seat).picture(deal)
            assert {card["code"] for card in picture["hand"]["cards"]} == set(deal.hands[seat])
            shown = {card["code"] for each in picture["seats"] for card in each["open"]}
            assert shown <= set(chain(*deal.view(seat).position.hands))


def test_a_bot_finds_a_legal_move_from_its_view(game):
    for deal in positions(game):
        assert bots.choose(deal.view(deal.turn), "gentle") in deal.legal()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_record_replays_to_the_same_end(game, seed):
    playthrough = played(game, seed)
    [(_, record)] = read_records(write_record(playthrough.positions[0], playthrough.moves))
    assert replay(record).end == playthrough.deal


def test_the_command_line_referees_a_record(game):
    playthrough = played(game, 1)
    start, moves = playthrough.positions[0], playthrough.moves
    whole = CliRunner().invoke(replay_command, ["-", "--json"], write_record(start, moves))
    assert len(json.loads(whole.stdout)["lines"]) == len(playthrough.deal.lines())
    unheld = next(card for card in game.pack if card not in start.hand and card[0].isalpha())
    refused = CliRunner().invoke(replay_command, ["-"], write_record(start, [unheld]))
    assert (whole.exit_code, refused.exit_code) == (0, 1)
    assert unheld in refused.stdout


@pytest.mark.parametrize("seed", SEEDS)
def test_an_outcome_is_stored_and_scored_in_the_scorebook(game, seed):
    outcome = played(game, seed).deal.outcome()
    stored = json.loads(json.dumps(outcome.as_fields() | game.usual_rules.setting()))
    assert game.read_outcome(Fields(stored)).lines() == outcome.lines()
    book = game.scorebook(tuple("ABCD"[: game.scorers]), game.usual_rules, (outcome,))
    assert [len(standing) for standing in book.standings()] == [game.scorers] * 2
    assert {RULES[line.rule].game for line in book.entries[0]} == {game.name}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_deal_is_played_in_the_app_saved_and_shared(game, language):
    learner = Learner(f"play={game.name}&seed=5&lang={language}")
    while not (deal := learner.app.activity.deal).over:
        assert learner.scene["stage"][0]["type"] == "table"
        learner.send(learner.scene["then"] or "move", bots.rule_of_thumb(deal))
    assert words(language)(game.title) in learner.scene["title"]
    assert learner.scene["work"][0]["type"] == "lines"
    assert learner.reload().app.activity.deal == deal
    link = learner.scene["work"][-1]["blocks"][1]["text"]
    assert Learner(link.partition("?")[2]).app.activity.sent.deal == deal
    assert not learner.send("next-deal").app.activity.deal.over
