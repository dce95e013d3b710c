"""Following a remembered deal, and analysing it."""

from dataclasses import replace
from itertools import combinations
from random import Random
from urllib.parse import urlencode

import pytest

from tests.learner import Learner
from tests.positions import random_deal
from tutor import solver
from tutor.authoring.review import review
from tutor.bots import rule_of_thumb
from tutor.coach.advice import advise
from tutor.coach.options import weighed_options
from tutor.core.cards import HIDDEN, cards
from tutor.core.deal import IllegalMove
from tutor.core.messages import InputError
from tutor.games import GAMES
from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import PreferenssiRules
from tutor.i18n import LANGUAGES
from tutor.play.playthrough import Playthrough
from tutor.study.analysis import Analysis
from tutor.study.follower import DRAWN, OUT
from tutor.study.followers import FOLLOWERS
from tutor.study.typed_hands import read_typed_hands

HOUSES = [
    PreferenssiRules(),
    PreferenssiRules(talon_shown=True),
    PidroRules(),
    PidroRules.of_set("tournament"),
]
each_house = pytest.mark.parametrize(
    "house", HOUSES, ids=["talon", "shown", "school", "tournament"]
)
HAND = "♠AKJ8 ♣97 ♦Q10 ♥A8"


@pytest.mark.parametrize(
    "typed",
    [
        HAND,
        "AKJ8.A8.QT.97",
        "Minä: ♠EKKn8 ♣97 ♦D10 ♥Ä8",
        "♠AKJ8\n♥A8\n♦Q10\n♣97",
        "s: a k j 8, c: 9 7, d: q t, h: a 8",
        "AS KS JS 8S 9C 7C QD 10D AH 8H",
        "AKJ8♠️ 97♣️ Q10♦️ A8♥️",
        "\n♠A ♠K ♠J ♠8 ♣97 ♦QT ♥A8\n\n",
        '[Deal "N:AKJ8.A8.QT.97 - - -"]',
    ],
)
def test_a_hand_as_people_write_it(typed):
    assert sorted(read_typed_hands(typed)[0]) == sorted(cards("AS KS JS 8S 9C 7C QD 10D AH 8H"))


def test_voids_several_hands_and_nonsense():
    assert read_typed_hands("♠A ♥- ♦2\n-\n..K.") == [cards("AS 2D"), (), cards("KD")]
    for typed in (
        "AKQ",
        "♠A1",
        "S AKD8 H A87 D K10",
        "♠AKS",
        "A.K.Q",
        "hello",
        "A" * 999 + "?",
        "S" * 999 + "?",
        "♠" * 1001,
    ):
        with pytest.raises(InputError):
            read_typed_hands(typed)


def played_out(house, seed):
    chance = Random(seed)
    real = Playthrough(GAMES[house.game].first_deal(chance, house))
    while not (deal := real.deal).over:
        is_random = deal.phase in ("bid", "play") and chance.random() < 0.3
        real.make(chance.choice(deal.legal()[:13]) if is_random else rule_of_thumb(deal))
    return real


def remembered(real, house, known):
    """The follower at each of the real deal's positions, as its player would enter them."""
    start, history = real.positions[0], real.deal.history
    hands = [hand if seat in known else () for seat, hand in enumerate(start.hands)]
    if house.game == "pidro":
        drawn = {event.seat: event.cards for event in history if event.kind == "draw"}
        later = [
            tuple(filter(real.deal.is_trump, drawn[s])) if s in known else () for s in range(4)
        ]
    else:
        saw = real.deal.declarer in known or (house.talon_shown and not real.deal.talon)
        later = [start.talon if saw else ()]
    follower = FOLLOWERS[house.game](Analysis(house, start.dealer, (*hands, *later)))
    for deal, move in zip(real.positions, real.moves, strict=False):
        if follower.deal.phase == "draw":
            follower.make(DRAWN)
        is_entered = follower.deal.phase == "discard" and move in follower.deal.hand
        if deal.phase == "discard" and not is_entered:
            continue
        while follower.deal.turn != deal.turn:
            follower.make(OUT)
        yield follower, deal
        follower.make(move)
    while not follower.deal.over:
        follower.make(OUT)
    assert follower.deal.outcome() == real.deal.outcome()


def public(deal):
    return [(e.kind, e.seat, e.call) for e in deal.calls()], deal.tricks, deal.trick, deal.turn


@each_house
def test_any_real_deal_can_be_entered_and_laid_out_again_at_any_point(house):
    for seed in range(24):
        real, seats = played_out(house, seed), GAMES[house.game].seats
        sellers = {event.seat for event in real.deal.history if event.kind == "sell"}
        known = {0, *sellers, *Random(seed).sample(range(seats), seed % (seats + 1))}
        for follower, deal in remembered(real, house, known):
            for seat, hand in enumerate(follower.deal.hands):
                assert HIDDEN in hand or set(hand) <= set(deal.hands[seat])
            # An unknown hand in turn may be laid out with no trumps, and then go out.
            may_go_out = OUT in follower.offered()
            if seed % 2 and deal.phase != "discard" and not may_go_out:
                laid = follower.laid_out(Random(seed)).deal
                assert public(laid) == public(deal)
                assert set(follower.deal.hands[0]) <= set(laid.hands[0])


@each_house
def test_what_is_said_of_each_option_agrees_with_its_figure(house):
    real = played_out(house, 3)
    weighed = 0
    for follower, _ in remembered(real, house, {0}):
        if follower.deal.turn == 0 and follower.can_weigh and weighed < 5:
            best, *others = weighed_options(follower.deal, advise(follower.deal))
            weighed += 1
            for option in others:
                keys = {reason.key for reason in option.reasons}
                assert (
                    option.move in follower.deal.legal() and option.expected <= best.expected + 1e-9
                )
                assert (option.expected < best.expected) == any("worse" in key for key in keys)
                assert option.is_right <= all(e.is_right for e in others[: others.index(option)])
                assert "option-equal" not in keys or option.expected == pytest.approx(best.expected)
    assert weighed


def test_a_card_that_an_unknown_hand_cannot_have_is_refused():
    [hand] = read_typed_hands(HAND)
    analysis = Analysis(PreferenssiRules(), 2, (hand, (), (), ()), ("pass",) * 3)
    follower = FOLLOWERS["preferenssi"](replace(analysis, moves=(*analysis.moves, "AS", "7H")))
    # Four spades are unseen, and only two fit in the talon.
    for move in "9H", "AS":
        with pytest.raises(InputError):
            follower.make(move)
    follower.make("7S")
    follower.make("KS")
    with pytest.raises(InputError):
        follower.make("9S")
    with pytest.raises(IllegalMove):
        FOLLOWERS["preferenssi"](replace(analysis, moves=("7S",))).make("6S")


def analyst(game="preferenssi", hands=HAND, language="en", dealer=2):
    learner = Learner(f"analyse={game}&lang={language}").send("level", str(dealer))
    return think(learner.send("tab", "moves", hands=hands))


def think(learner):
    return learner.send(learner.scene["then"]) if learner.scene["then"] else learner


def make(learner, moves):
    for move in moves.split():
        learner.send("move", move)
        assert learner.tone != "refused", (move, learner.told)
    return think(learner)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hand_is_weighed_through_the_talon_and_comes_back_from_its_link(language):
    learner = analyst(language=language)
    [options] = [block for block in learner.scene["work"] if block["type"] == "list"]
    assert len(options["items"]) > 1 and all(
        each["detail"] and each["note"] for each in options["items"]
    )
    make(learner, "6S pass pass").send("pick", "QS").send("pick", "7S")
    make(learner, "9C 7C 7S whist pass")
    assert think(Learner(f"{learner.scene['route']}&lang={language}")).shown == learner.shown
    assert learner.send("go-on").scene["route"].startswith("deal=")
    assert learner.app.activity.deal.contract == "7S" and "QS" in learner.app.activity.deal.hands[0]


def test_wrong_cards_are_told_and_nothing_is_lost():
    learner = analyst(hands="♠AKJ8")
    assert "needs 10 cards" in learner.told
    for typed, told in (
        ("♠A2", "2"),
        ("♠AA", "twice"),
        ("♠AKQJT987 ♥AKQ", "room for only 10"),
        ("x", "cannot read"),
    ):
        assert told in learner.send("check", hands=typed).told and typed in learner.shown
    learner = make(analyst(), "pass pass pass AS").send("tab", "cards").send("level", "0")
    assert "does not fit" in learner.send("tab", "moves").shown
    assert "not fit" not in learner.send("tab", "cards").send("undo").send("tab", "moves").shown
    assert Learner("analyse=pidro&cards=a1-aaaaaaaaaaaaaaaaaaaa").tone == "note"


def test_with_all_hands_known_it_shows_what_each_could_have_made():
    learner = analyst(hands="AKQJT987.AK..\n.QJT987.AKQJ.\n..T9.AKQJT987").send("reveal")
    [table] = [b["blocks"][0] for b in learner.scene["work"] if b["type"] == "section"]
    assert table["rows"][0][1] == "10" and table["rows"][-1][1] == "0"
    assert (
        "declarer then takes 10 tricks" in make(learner, "6S pass pass 8D 7D 10S whist pass").shown
    )
    learner = analyst("pidro", "♥AKQJ5\n♥2 10\n♦5 ♥9\n♥8 7 6 4 3", dealer=3)
    make(learner, "7 pass pass pass H drawn").send("reveal")
    [table] = [b["blocks"][0] for b in learner.scene["work"] if b["type"] == "section"]
    assert table["rows"][0][1] == "8"


@pytest.mark.parametrize("passes", [0, 1])
def test_no_discard_does_better_than_what_a_player_could_have_made(passes):
    deal = random_deal("preferenssi", 2)
    analysis = Analysis(deal.house, deal.dealer, (*deal.hands, deal.talon))
    deal, others = deal.play("pass") if passes else deal, "pass " * (2 - passes)
    stated = FOLLOWERS["preferenssi"](analysis).potential().by_seat[deal.turn]
    discards = [" ".join(two) for two in combinations(deal.hand + deal.talon, 2)]
    for tricks, bid in zip(stated, ("6S", "6C", "6D", "6H", "6NT", "misere"), strict=True):
        pick, rest = (min, "") if bid == "misere" else (max, f"{bid} whist whist")
        leads = (deal.play(f"{bid} {others} {gone} {rest}") for gone in discards)
        assert tricks == pick(solver.solve(each).value for each in leads)


@pytest.mark.parametrize(
    ("game", "hands", "moves"),
    [("preferenssi", HAND, ""), ("pidro", "♥AK52 ♠J93 ♣84", "7 pass pass pass H drawn")],
)
def test_a_position_becomes_a_proved_step_and_another_games_draft_is_kept(game, hands, moves):
    learner = make(analyst(game, hands, dealer=GAMES[game].seats - 1), moves)
    route, learner.app.progress.draft = learner.scene["route"], "title = 'x'"
    for count in 1, 2:
        assert think(learner.send("open", route)).send("add").scene["route"] == urlencode(
            {"teach": "editor"}
        )
        assert len(review(learner.app.progress.draft).lesson.steps) == count
    assert learner.app.progress.other_drafts == ["title = 'x'"]


def test_the_options_owe_nothing_to_the_other_hands():
    alone, everyone = analyst(), analyst(hands=f"{HAND}\nQT9.KQJ.AK.AK\n7.T97.J98.QJT")
    assert alone.scene["work"][:3] == everyone.scene["work"][:3]
    assert alone.scene["work"][1]["type"] == "list"


def test_a_move_that_the_coach_passed_over_is_weighed_once_it_is_made():
    for game, hands, move in ("preferenssi", HAND, "9H"), ("pidro", "♥AK52 ♠J93 ♣84", "13"):
        learner = analyst(game, hands, dealer=GAMES[game].seats - 1).send("move", move)
        told = learner.scene["lead"][1]["paragraphs"][0]
        assert "worse than the best" in told and "The coach would choose" in told
        assert not learner.scene["feedback"]


def mistakes(learner):
    while learner.scene["then"]:
        think(learner)
    _, *told = learner.scene["work"][0]["blocks"]
    return [" ".join(each["paragraphs"]) for each in told]


def test_a_finished_deal_lists_the_clear_mistakes_and_so_does_its_link():
    learner = make(analyst(), "6S pass pass").send("pick", "QS").send("pick", "7S")
    make(make(make(learner, "AS"), "9C"), "10S pass pass")
    count, *worse = listed = mistakes(learner)
    assert "Choices weighed: 4." in count and f"best: {len(worse)}." in count
    titles = [each.split("**")[1] for each in worse]
    assert {"Discard: A♠.", "Contract: 10♠."} <= set(titles) and "Discard: 9♣." not in titles
    assert all("The coach would choose" in each for each in worse)
    assert mistakes(Learner(f"{learner.scene['route']}&lang=en")) == listed


def test_mistakes_are_listed_midway_and_a_move_taken_back_is_none():
    learner = make(analyst(), "9H pass")
    assert "Bidding: 9♥" in mistakes(learner.send("review"))[1]
    think(learner.send("take-back").send("take-back"))
    [told] = mistakes(make(learner, learner.app.activity.advice.move).send("review"))
    assert "None was clearly worse" in told


def test_the_list_of_mistakes_owns_up_to_what_it_could_not_weigh():
    learner = make(analyst("pidro", "♥A5", dealer=3), "14 pass pass pass H drawn 5H")
    count, *_, lacked = mistakes(learner.send("review"))
    assert "Choices weighed: 1." in count and "all nine cards" in lacked


def test_nothing_is_said_of_a_misere_whose_open_hands_are_not_entered():
    learner = make(analyst(), "pass misere pass")
    assert "lie open" in learner.shown and "The options" not in learner.shown


def test_pidros_trumps_must_all_be_somewhere():
    learner = make(analyst("pidro", "♥AJ5\n♥K3\n♥Q2\n♥4", dealer=3), "8 pass pass pass H")
    assert "five of diamonds" in learner.send("move", "drawn").told.replace("5", "five")
    learner = make(analyst("pidro", "♥A5", dealer=3), "8 pass pass pass H drawn AH out")
    assert learner.send("move", "out").tone == "refused"
