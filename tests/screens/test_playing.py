import json
import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.learner import Learner
from tests.positions import position
from tutor import solver
from tutor.bots import rule_of_thumb
from tutor.formats.records import read_record, replay
from tutor.games.pidro import PidroRules
from tutor.games.pidro.rules import trumps
from tutor.games.preferenssi import PreferenssiRules
from tutor.i18n import LANGUAGES
from tutor.learning.problems.catalogue import perfect_move, problems
from tutor.play.match import Match
from tutor.play.playthrough import Playthrough
from tutor.progress.codec import dump
from tutor.progress.model import Progress
from tutor.screens.play.coached import CoachedDeal


class Player(Learner):
    @property
    def playthrough(self):
        return self.app.activity.playthrough

    def do(self, *intent, **fields):
        self.send(*intent, **fields)
        while self.scene["then"]:
            self.send(self.scene["then"])
        return self

    def play_out(self, choose=lambda deal: rule_of_thumb(deal)):
        self.do("think")
        while not self.playthrough.deal.over:
            self.do("move", choose(self.playthrough.deal))
        return self

    @property
    def offered(self):
        return [action["do"] for action in self.scene["actions"]]


@pytest.mark.parametrize("game", ["pidro", "preferenssi"])
def test_a_whole_game_is_played_to_its_end_across_reloads(game):
    player = Player(f"play={game}&seed=3&seat=1&lang=en").play_out()
    while "next-deal" in player.offered:
        player.do("next-deal")
        before, player = player.playthrough.deal, Player(player.scene["route"], player.stored)
        assert player.playthrough.deal == before
        player.play_out()
    deals = len(player.saved["matches"][0]["deals"])
    assert deals > 3
    assert re.search("won the match|game is over", player.told)
    assert len(player.do("next-deal").saved["matches"][0]["deals"]) == deals


@pytest.mark.parametrize(
    ("game", "rules"), [("pidro", PidroRules()), ("preferenssi", PreferenssiRules())]
)
def test_every_seat_of_a_seed_gets_the_same_deals(game, rules):
    def second_deal(seat):
        match = Match(game, 9, seat, "gentle", rules)
        deal = match.dealt(0, None)
        while not deal.over:
            deal = deal.play(rule_of_thumb(deal))
        return match.dealt(1, deal)

    first, turned = second_deal(0), second_deal(1)
    assert turned.hands == (*first.hands[1:], first.hands[0])
    assert first.left_of(turned.dealer) == first.dealer


@pytest.mark.parametrize("game", ["pidro", "preferenssi"])
def test_no_scene_of_a_deal_under_way_holds_a_hidden_card(game):
    player = Player(f"play={game}&seed=4").do("think").do("hint")
    hidden = {card for hand in player.playthrough.deal.hands[1:] for card in hand}
    # A bid such as 7H is written like a card, and the ladder has them all.
    player.scene["stage"][0]["calls"] = None
    assert not hidden & set(re.findall(r'"(\w+)"', json.dumps(player.scene)))
    assert hidden <= set(re.findall(r'"(\w+)"', player.do("aid", "open").shown))


def test_the_learners_move_is_shown_before_the_bots_think():
    player = Player("play=pidro&seed=4&level=strong").do("think")
    count = len(player.playthrough.moves)
    player.send("move", player.playthrough.deal.legal()[0])
    assert (len(player.playthrough.moves), player.scene["then"]) == (count + 1, "think")
    assert len(player.send("move", "pass").playthrough.moves) == count + 1


def test_a_move_taken_back_and_made_again_gets_the_same_answer():
    player = Player("play=pidro&seed=5&level=strong").do("think")
    before = player.playthrough.deal
    after = player.do("move", before.legal()[0]).playthrough.deal
    assert player.do("take-back").playthrough.deal == before
    assert player.do("move", before.legal()[0]).playthrough.deal == after


def test_another_game_or_tab_loses_nothing():
    first = Player("play=pidro&seed=1").play_out()
    other = Player("play=pidro&seed=2", first.stored).play_out()
    back = Player("play=pidro&seed=1", other.stored)
    assert back.playthrough.deal == first.playthrough.deal
    back.do("next-deal")
    assert len(first.send("again", saved=back.stored).saved["matches"][0]["deals"]) == 2


def test_saved_moves_count_up_to_the_first_illegal_one():
    progress = Progress(
        matches=[Match("pidro", 1, 0, "gentle", PidroRules(), deals=("pass AS pass", "pass"))]
    )
    assert Player("play=pidro", dump(progress)).playthrough.moves == ["pass"]


@pytest.mark.parametrize("game", ["pidro", "preferenssi"])
def test_a_finished_deal_has_a_link_and_a_record(game):
    player = Player(f"play={game}&seed=6&seat=2").play_out()
    link, record = (
        each["text"] for each in player.scene["work"][-1]["blocks"] if each["type"] == "copy"
    )
    assert replay(read_record(json.loads(record))).end.lines() == player.playthrough.deal.lines()
    friend = Player(link)
    assert friend.app.activity.sent.moves == player.playthrough.moves
    assert Player(link[:-70]).scene["key"] == "home"


@pytest.mark.parametrize("game", ["pidro", "preferenssi"])
def test_the_score_can_be_held_back_until_the_learner_has_tried(game):
    player = Player(f"play={game}&seed=6").do("aid", "score").play_out()
    assert [block["type"] for block in player.scene["work"]] == ["form"]
    assert player.do("scored").scene["work"][0]["type"] == "lines"


def at_the_partners_ace():
    deal = position("pidro", "5D 3D/KD 4D/AD 6D/QD 7D", bidder=2, bid=6, trump="D").play("AD 7D")
    player = Player("lang=en")
    player.app.activity = CoachedDeal(Playthrough(deal), "gentle", Progress(), aids=("warn",))
    return player


def test_a_costly_card_is_questioned_first():
    player = at_the_partners_ace().do("move", "3D")
    assert (player.playthrough.moves, player.offered) == ([], ["go-on", "hint", "rethink"])
    assert player.do("rethink").do("go-on").playthrough.moves == []
    assert "5 of diamonds" in player.do("hint").told
    assert player.do("move", "3D").do("go-on").playthrough.moves[0] == "3D"
    assert at_the_partners_ace().do("move", "5D").playthrough.moves[0] == "5D"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_review_finds_the_mistake_and_goes_back_to_it(language):
    player = (
        at_the_partners_ace().do("language", language).do("aid", "warn").do("move", "3D").play_out()
    )
    player.do("review")
    [judged] = player.app.activity.review.judged
    assert (judged.move, judged.better, judged.verdict) == ("3D", "5D", "mistake")
    outlook = player.scene["stage"][0]["series"][0]["values"]
    assert outlook[0] - outlook[-1] == 5
    assert player.do("retry", "0").playthrough.moves == []


def test_following_the_hints_is_never_a_mistake_but_can_be_unlucky():
    verdicts = set()
    for seed in range(4):
        player = Player(f"play=pidro&seed={seed}")
        hinted = player.app.activity.advice
        player.play_out(lambda deal, hinted=hinted: (deal.spare_cards() or hinted())[0])
        verdicts |= {each.verdict for each in player.do("review").app.activity.review.judged}
    assert verdicts == {"good", "unlucky"}


def test_there_are_thirty_problems_of_each_game():
    grades = Counter((each.start.game, each.grade) for each in problems().values())
    assert len(grades) == 6
    assert min(grades.values()) >= 10


@pytest.mark.parametrize("name", problems())
def test_a_problem_is_solved_by_best_play_and_by_no_wrong_lead(name):
    problem = problems()[name]
    value, best = solver.solve(problem.start)
    assert value == problem.value
    player = Player(f"problem={name}").play_out(perfect_move)
    assert player.tone == "right"
    assert player.saved["lessons"][f"problems-{problem.start.game}"]["stars"] == {name: 3}
    wrong = next(card for card in problem.start.legal() if card not in best)
    player = Player(f"problem={name}&lang=en").do("move", wrong).play_out(perfect_move)
    assert player.tone == "wrong"
    assert "trick 1," in player.told


def test_a_game_keeps_the_rules_that_it_began_with():
    progress = Progress(house={"pidro": PidroRules("tournament")})
    saved = Player("play=pidro&seed=1", dump(progress)).app.progress
    assert (
        Player("play=pidro", dump(replace(saved, house={}))).playthrough.deal.rules.name
        == "tournament"
    )


def test_one_tap_discards_down_to_six_and_keeps_every_trump():
    player = Player("play=pidro&seed=4").do("think").do("move", "14").do("move", "S")
    held = set(trumps(player.playthrough.deal.hands[0], "S"))
    hand = player.send("discard-plain").playthrough.deal.hands[0]
    assert len(hand) == 6
    assert held <= set(hand)


@pytest.mark.parametrize(
    ("game", "call"), [("pidro", "28"), ("preferenssi", "10H"), ("preferenssi", "misere")]
)
def test_a_rash_call_is_questioned_and_reviewed(game, call):
    player = Player(f"play={game}&seed=6&lang=en").do("think").do("aid", "warn").do("move", call)
    assert re.search(r"loses you about \d+ (points|whists)", player.told)
    player.do("go-on").do("aid", "warn").play_out().do("review")
    assert re.search("Bidding: [^:]+ – a mistake", player.shown)


@pytest.mark.parametrize("game", ["pidro", "preferenssi"])
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 4))]
)
def test_any_legal_play_can_be_warned_of_and_reviewed(game, seed):
    chance, player = Random(seed), Player(f"play={game}&seed={seed}").do("think").do("aid", "warn")
    while not player.playthrough.deal.over:
        player.do("move", chance.choice(player.playthrough.deal.legal())).do("go-on")
    assert player.do("review").scene["key"] == "review"
