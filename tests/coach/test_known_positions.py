"""Positions in which a coach can easily say something false."""

import json

import pytest
from click.testing import CliRunner

from tests.screens.test_playing import Player
from tutor.cli import main
from tutor.coach.advice import advise
from tutor.learning.lessons.loading import course
from tutor.learning.lessons.model import Moves


def at_table(game, seed):
    return Player(f"play={game}&seed={seed}&seat=0&level=gentle&lang=en").do("think")


def verdicts(player):
    judged = player.play_out().do("review").app.activity.review.judged
    return {each.move: each.verdict for each in reversed(judged)}


def test_a_five_thrown_under_the_opponents_ace_is_warned_of_and_is_a_mistake():
    player = at_table("pidro", 14).do("move", "pass").do("discard-plain").do("aid", "warn")
    assert "gives them 5 points" in player.do("move", "5C").told
    assert verdicts(player.do("go-on").do("aid", "warn"))["5C"] == "mistake"


@pytest.mark.parametrize("seed", [503, 606])
def test_a_five_given_away_is_warned_of_even_if_it_would_probably_be_lost_later(seed):
    player = at_table("pidro", seed).do("move", "pass").do("discard-plain").do("aid", "warn")
    five = next(card for card in player.playthrough.deal.legal() if card[0] == "5")
    assert "gives them 5 points" in player.do("move", five).told


def test_a_bid_that_was_made_is_not_called_unlucky():
    player = at_table("pidro", 516)
    hinted = player.app.activity.advice
    player.play_out(lambda deal: (deal.spare_cards() or hinted())[0])
    assert player.playthrough.deal.outcome().made
    assert "could not succeed" not in player.do("review").shown


@pytest.mark.parametrize(
    ("seed", "cards", "untrue"), [(28, "5C", "five"), (23, "3S 4S 6S", "cheapest")]
)
def test_a_hint_does_not_borrow_another_positions_reason(seed, cards, untrue):
    player = at_table("pidro", seed).do("move", "pass").do("discard-plain")
    for card in cards.split():
        assert card in player.playthrough.deal.legal()
        player.do("move", card)
    assert player.do("hint").tone == "hint"
    assert untrue not in player.told


def test_the_figures_of_a_hint_are_folded_away():
    player = at_table("pidro", 10).do("hint")
    assert "of 10" not in player.told
    assert player.scene["actions"][-1]["label"] == "Show the numbers"


def advised(record, *options):
    words = ["advise", "-", "--json", "--lang", "en", *options]
    return json.loads(CliRunner().invoke(main, words, input=json.dumps(record)).stdout)


def test_a_hand_without_honours_does_not_whist_against_ten():
    hands = ["7S 8S 7C 8C 9C 7D 8D 9D 7H 8H", "9S 10C JC 10D JD QD 9H 10H JH QH"]
    hands.insert(2, "AS KS QS JS 10S AC KC AD KD AH")
    record = {"game": "preferenssi", "dealer": 1, "hands": hands, "talon": "QC KH"}
    answer = advised(record | {"moves": "6S pass pass QC KH 10S"})
    assert (answer["move"], answer["chance"] <= 0.4) == ("pass", True)
    assert f"about {round(10 * answer['chance'])} of 10" in answer["reason"]
    assert [each["move"] for each in answer["options"]] == ["pass", "whist"]
    assert answer["options"][0]["expected"] > answer["options"][1]["expected"]


def test_no_trump_is_named_when_it_is_the_safest():
    hands = ["AS KS QS AC KC QC AD KD AH KH", "JS 10S 9S 8S 7S JC 10C QD JD QH"]
    hands.append("9C 8C 7C 10D 9D 8D JH 10H 9H 8H")
    record = {"game": "preferenssi", "dealer": 2, "hands": hands, "talon": "7D 7H"}
    assert advised(record | {"moves": "6S pass pass 7D 7H"})["move"] == "10NT"


def test_a_hand_that_takes_everything_bids_28():
    hands = ["3S 4S 6S 7S 8S 3C 4C 6C 7C", "9S 10S JS 8C 9C 10C 3D 4D 6D"]
    hands += ["QS KS JC QC 7D 8D 9D 10D JD", "AH KH QH JH 10H 5H 5D 2H KC"]
    stock = "2S 5S AS 2C 5C AC 2D QD KD AD 3H 4H 6H 7H 8H 9H"
    record = {"game": "pidro", "dealer": 3, "hands": hands, "stock": stock, "moves": "pass " * 3}
    assert advised(record)["move"] == "28"
    assert advised(record, "--level", "gentle") == {
        "move": "6",
        "reason": "The dealer must bid, and the lowest bid is the safest.",
        "chance": None,
        "options": [],
    }


@pytest.mark.parametrize(
    "lesson", ["pidro-fives", "pidro-bid-wisely", "preferenssi-judging", "preferenssi-defence"]
)
def test_a_hint_is_never_what_a_lesson_on_judgement_calls_wrong(lesson):
    """Steps with open cards are left out, since the coach does not look at those."""
    steps = [
        s for s in course()[lesson].steps if isinstance(s.task, Moves) and "hands" not in s.show
    ]
    assert steps
    for step in steps:
        assert (advise(step.situation.deal).move,) not in [trap.answer for trap in step.traps], (
            step.id
        )
