from dataclasses import replace
from random import Random

import pytest

import widgets as w
from tests.notebook.reader import tap
from tutor.bots import rule_of_thumb
from tutor.core.cards import HIDDEN, PACK, without
from tutor.core.messages import InputError
from tutor.games.pidro import Pidro
from tutor.games.pidro.rules import trumps
from tutor.notebook.experiments.pidro_hands import Rating, _at_the_lead
from tutor.notebook.experiments.race import Race


def first_card(view):
    return view.hand[0] if view.phase == "play" else w.usual_move(view)


@pytest.mark.parametrize("seed", range(30))
def test_a_quickly_made_deal_has_the_trumps_that_the_rules_would_give(seed):
    # So many trumps that some must often be sold.
    held = tuple(Random(seed).sample(trumps(PACK, "H"), seed % 9))
    first = (*held, *without(PACK, *trumps(PACK, "H"))[: 9 - len(held)])
    rest = without(PACK, *first)
    pack = (*first, *Random(seed).sample(rest, len(rest)))
    piles = [pack[start : start + 13] for start in range(0, 52, 13)]
    stock = tuple(card for pile in piles for card in pile[9:])
    deal = Pidro(hands=tuple(pile[:9] for pile in piles), stock=stock, dealer=0, turn=1)
    deal = deal.play("pass pass pass 6 H")
    while deal.phase != "play":
        deal = deal.play(rule_of_thumb(deal))
    quick = _at_the_lead(first, "H", Random(seed))
    assert [trumps(h, "H") for h in quick.hands] == [trumps(h, "H") for h in deal.hands]
    assert (quick.turn, w.solve(quick).value) == (deal.turn, w.solve(deal).value)


@pytest.mark.parametrize("hand", ["AH AH", "1X", " ".join(PACK[:10])])
def test_an_impossible_hand_is_refused(hand):
    with pytest.raises(InputError):
        w.deal_around(hand, "H")


@pytest.mark.parametrize(("hand", "trump"), [("AS KS 7S", "S"), ("5D 5H 7H", "H"), ("5C 5S", "C")])
def test_a_hand_is_tried_with_its_own_suit_as_trumps(hand, trump):
    assert w.deal_around(hand, seed=3) == w.deal_around(hand, trump, 3)


def test_a_bid_is_faulted_only_beyond_chance():
    def remark(made, failed, taken=7):
        return Rating({7: [taken] * made + [0] * failed}, 0).remark(7)

    assert remark(0, 19) == "rating-few"
    assert [remark(made, 100 - made) for made in (60, 62, 100)] == [
        *("rating-bold", "rating-near", "rating-near")
    ]
    assert remark(80, 20, taken=8) == "rating-timid"


def test_rules_that_bid_alike_meet_the_same_deals():
    low, high = (w.rate(lambda held, bid=bid: bid, deals=30) for bid in (6, 9))
    assert low.taken[6] == high.taken[9]
    assert "passed on every hand" in w.rate(lambda held: 0, deals=5)._repr_html_()


@pytest.mark.parametrize(
    ("rule", "told"),
    [(lambda held: 5, "from 6 to 14"), (lambda held: None, "no answer"), (lambda: 6, "first line")],
)
def test_a_faulty_rule_is_told_so(rule, told):
    assert told in repr(w.rate(rule))


@pytest.mark.parametrize("game", ["pidro", "preferenssi"])
def test_a_bot_sees_only_its_seats_view_and_ties_with_its_twin(game):
    seen = []

    def bot(view):
        seen.append(view)
        return w.usual_move(view)

    assert w.race(bot, deals=4, game=game).gains == pytest.approx([0] * 4)
    for view in (each for each in seen if each.phase == "bid"):
        hidden = [*view.hands, getattr(view, "stock", ()), getattr(view, "talon", ())]
        assert HIDDEN not in hidden.pop(view.seat)
        assert {card for pile in hidden for card in pile} == {HIDDEN}
    assert len(seen) > 40


def test_swapping_the_bots_turns_the_result_round():
    def lowest(view):
        return min(view.legal()) if view.phase == "play" else w.usual_move(view)

    ours, theirs = w.race(lowest, deals=8), w.race(w.usual_move, against=lowest, deals=8)
    assert any(ours.gains)
    assert ours.gains == [-gain for gain in theirs.gains]


def test_of_equal_bots_one_is_seldom_called_the_better():
    chance = Random(1)
    races = [Race([chance.gauss(0, 6) for _ in range(100)]) for _ in range(400)]
    assert 5 < sum(each.verdict != "race-unclear" for each in races) < 32
    assert Race([9, 8] * 5).verdict == "race-too-few"
    assert [Race([sign, 2 * sign] * 20).verdict for sign in (1, -1)] == [
        "race-ahead",
        "race-behind",
    ]


@pytest.mark.parametrize(
    ("bot", "told"),
    [
        (first_card, "(Rule 15)"),
        (lambda view: 5, "(Rule 4)"),
        (lambda view: view.legal(), "must be one move"),
        (lambda view: 0, "must be one move"),
        (lambda view: view.legal[0], "round brackets after"),
        (lambda view: view.legal().sort(), "a tuple"),
        (lambda view: None, "no move"),
        (lambda view: view.hand[99], "no such place"),
        ("bot", "not a function"),
    ],
)
def test_a_bots_fault_stops_the_race_with_its_reason(bot, told):
    race = w.race(bot)
    assert race.gains == [] and told in repr(race) and told in race._repr_html_()


def test_a_race_shows_the_first_lines_that_the_bot_printed(capsys):
    race = w.race(lambda view: print("<", view.phase) or w.usual_move(view), deals=2)
    assert race._repr_html_().count("&lt; ") == 12
    assert capsys.readouterr().out == ""


def play_out(duel):
    activity = duel.session.activity
    while not activity.deal.over:
        tap(duel, *(("think",) if activity.waiting else ("move", rule_of_thumb(activity.deal))))
    return duel.session.scene()


def test_the_learners_bot_plays_the_opponents():
    seats = set()

    def bot(view):
        seats.add(view.seat)
        return w.usual_move(view)

    scene = play_out(w.Duel(bot, w.deal("pidro", 254)))
    assert (seats, scene["lead"]) == ({1, 3}, [])


def test_a_faulty_bot_is_replaced_and_the_deal_goes_on():
    told = str(play_out(w.Duel(lambda view: "5", w.deal("pidro", 254)))["lead"])
    assert "Rule 4" in told and "in its place" in told


def test_a_task_can_be_missed_solved_and_tried_again():
    deal = w.position("pidro", "KH 4H / 9H / 6H / JH", trump="H", bidder=1, moves="9H 6H JH")
    task = w.Task(deal, "win-trick")
    for do, value, solved in [("move", "4H", False), ("retry", "", False), ("move", "KH", True)]:
        tap(task, do, value)
        assert task.solved == solved
    tap(task, "again")
    assert not task.solved
    for unfit in (
        {},
        {"goal": "lowest-bid"},
        {"goal": "trick-points 9"},
        {"goal": "win-trick", "rule": 99},
    ):
        with pytest.raises(InputError):
            w.Task(deal, **unfit)
    with pytest.raises(InputError):
        w.Task(replace(deal, turn=1), "win-trick")


def test_an_exercise_that_would_be_marked_wrongly_is_refused():
    misere = w.outcome("preferenssi", contract="misere", tricks=[0, 5, 5])
    for task, on in [([misere, misere], None), ([], None), (misere, w.totals(pulja=[8, 0, 0]))]:
        with pytest.raises(InputError):
            w.Exercise(task, on=on)
