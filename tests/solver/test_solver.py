import json
from dataclasses import replace
from random import Random

import pytest
from click.testing import CliRunner

from tests.formats.test_replay import PIDRO, PREFERENSSI
from tests.positions import position, random_deal, random_play
from tutor.cli import main
from tutor.core.cards import SUITS
from tutor.games.preferenssi import Contract
from tutor.learning.lessons.goals import Goal, Try
from tutor.solver import solve, values

CONTRACTS = [*(f"6{suit}" for suit in SUITS), "6NT", "misere", "misere"]


def minimax(deal, known):
    """Knows only the public rules."""
    if deal.game == "pidro":
        taken, high = deal.points[deal.bidder % 2], deal.turn % 2 == deal.bidder % 2
    else:
        taken, high = (
            deal.won[deal.declarer],
            (deal.turn == deal.declarer) != deal.contract.is_misere,
        )
    if deal.over:
        return taken
    key = (deal.hands, deal.trick, deal.turn, taken)
    if key not in known:
        known[key] = (max if high else min)(
            minimax(deal.play(card), known) for card in deal.legal()
        )
    return known[key]


def ending(seed, most):
    """Any position, mid-trick too, with at most so many cards to go."""
    chance = Random(seed)
    deal = random_deal(("preferenssi", "school", "preferenssi", "tournament")[seed % 4], seed)
    if deal.game == "preferenssi":
        declarer = chance.randrange(3)
        whisters = tuple(seat for seat in range(3) if seat != declarer)
        deal = replace(
            deal,
            phase="play",
            declarer=declarer,
            contract=Contract(chance.choice(CONTRACTS)),
            whisters=whisters,
        )

    def to_go(each):
        end = positions[-1]
        return sum(event.kind == "play" for event in end.history[len(each.history) :])

    positions = random_play(deal, seed)
    return chance.choice(
        [each for each in positions if each.phase == "play" and to_go(each) <= most][:3]
    )


@pytest.mark.parametrize(
    ("count", "most"),
    [
        (200, 9),
        pytest.param(1000, 9, marks=pytest.mark.slow),
        pytest.param(100, 15, marks=pytest.mark.slow),
    ],
)
def test_the_solver_agrees_with_plain_minimax(count, most):
    for seed in range(count):
        deal, known = ending(seed, most), {}
        truth = {card: minimax(deal.play(card), known) for card in deal.legal()}
        value, best = solve(deal)
        assert values(deal) == truth, seed
        assert value == minimax(deal, known), seed
        assert set(best) == {card for card in truth if truth[card] == value}, seed


def test_a_lesson_can_ask_for_the_best_play():
    deal = position("preferenssi", "AS QS/KS 7S/8S 9S", declarer=0, contract="6NT", leader=2).play(
        "8S"
    )
    other = position("preferenssi", "AS QS/8S 9S/KS 7S", declarer=0, contract="6NT", leader=2).play(
        "7S"
    )
    goal = Goal.read("best-play")

    def missed(start, card):
        return bool(goal.miss(Try(start, start.play(card), (card,), 0)))

    assert (missed(other, "QS"), missed(other, "AS")) == (False, True)
    assert goal.fits(deal)
    assert not goal.fits(position("preferenssi", "AS/KS/8S", contract="all-pass", leader=0))


def run(*words, records):
    text = "\n".join(map(json.dumps, records))
    result = CliRunner().invoke(main, [*words, "-", "--json", "--lang", "en"], input=text)
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


def test_solve_answers_each_record_on_its_own_line():
    status, (middle, bidding, end) = run(
        "solve", records=[PIDRO | {"moves": "AD 3D"}, PREFERENSSI | {"moves": ""}, PIDRO]
    )
    assert (middle["value"], set(middle["best"])) == (13, {"5D", "5H"})
    assert "not begun" in bidding["error"]
    assert end == {"value": 13, "best": []}
    assert status != 0


def test_advise_gives_a_move_and_its_reason():
    status, [answer] = run("advise", records=[PIDRO | {"moves": "AD 3D"}])
    assert (status, answer["move"][0]) == (0, "5")
    assert "points" in answer["reason"]
