from fractions import Fraction
from random import Random

import pytest

from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import Contract, Outcome, PreferenssiRules, Sheet, settle
from tutor.i18n import LANGUAGES, words
from tutor.learning.drills.catalogue import DRILLS, TEXTS_SLIP
from tutor.learning.drills.marking import mark
from tutor.learning.drills.preferenssi.deals import aid_exercise, deal_exercise, kind_of
from tutor.learning.drills.preferenssi.settling import settlement_exercise, sheet_of

SHEET = Sheet.from_columns((10, 10, 10), (4, 14, 24), (30, 22, 10), (20, 40, 26))
each_drill = pytest.mark.parametrize("drill", DRILLS.values(), ids=DRILLS)


def example(drill, seed):
    return drill.example(seed, PidroRules() if drill.game == "pidro" else PreferenssiRules())


def marked(exercise, written):
    """The marks of a learner who writes these numbers and works the rest out from them."""
    return {each.line.id: each for each in mark(exercise, exercise.worked(written))}


def lost(marks):
    return [name for name, each in marks.items() if not each.credited]


@each_drill
@pytest.mark.parametrize(
    "seeds", [range(1, 41), pytest.param(range(41, 1001), marks=pytest.mark.slow)], ids=len
)
def test_keys_misconceptions_and_planted_slips(drill, seeds):
    for seed in seeds:
        exercise, chance = example(drill, seed), Random(seed)
        assert {each.verdict for each in marked(exercise, {}).values()} == {"right"}
        assert exercise.target == drill.target(seed)
        assert exercise.target == TEXTS_SLIP or exercise.wrong_by(exercise.target)
        for name in {slip.name for line in exercise.asked for slip in line.slips(exercise.key)}:
            for line, value in exercise.wrong_by(name)[seed % 2 :][:1]:
                marks = marked(exercise, {line.id: value})
                assert lost(marks) == [line.id], (seed, name)
                assert name in marks[line.id].slips
        line = chance.choice([each for each in exercise.asked if not each.options])
        assert lost(
            marked(exercise, {line.id: exercise.key[line.id] + chance.choice([-7, 1, 10])})
        ) == [line.id]


@each_drill
def test_every_reason_and_misconception_can_be_said(drill):
    for seed in range(1, 25):
        exercise, say = example(drill, seed), words(LANGUAGES[seed % 3])
        for line in exercise.asked:
            reasons = [say(reason) for reason in line.reasons(exercise.key)]
            assert reasons and all(reasons)
            assert all(say(f"slip-{slip.name}", players=3) for slip in line.slips(exercise.key))


@each_drill
def test_a_half_filled_example_still_tests_its_target(drill):
    for seed in range(4, 14):
        exercise = example(drill, seed)
        assert {line.id for line, _ in exercise.wrong_by(exercise.target)} - set(
            exercise.half_filled()
        ) or drill.finds_error


@each_drill
def test_examples_exist_under_odd_house_rules(drill):
    house = PreferenssiRules(1, True, "own-half", "both", 10, 3)
    for seed in range(1, 10):
        exercise = drill.example(
            seed, PidroRules("tournament", 1) if drill.game == "pidro" else house
        )
        assert lost(marked(exercise, {})) == []


@pytest.mark.parametrize(
    "kind",
    ["walkover", "two-whisters", "lone-whister", "failed", "short-whisters", "misere", "all-pass"],
)
def test_a_drill_gives_its_own_kind_of_deal(kind):
    name = f"preferenssi-{kind}"
    assert {kind_of(example(DRILLS[name], seed).pages[0].outcome) for seed in range(30)} == {name}


def test_a_seed_always_gives_the_same_example():
    assert (
        example(DRILLS["preferenssi-settlement"], 7).givens
        == example(DRILLS["preferenssi-settlement"], 7).givens
    )
    assert (
        len({str(example(DRILLS["preferenssi-settlement"], seed).givens) for seed in range(50)})
        == 50
    )


def test_a_short_game_ends_as_the_engine_has_it():
    for seed in range(30):
        exercise, sheet = example(DRILLS["preferenssi-game"], seed), Sheet.blank()
        for page in exercise.pages[:4]:
            sheet = sheet.write(page.outcome)
        assert sheet == sheet_of(exercise.key, 3)
        assert sheet.finished(exercise.pages[0].outcome.house)
        assert tuple(exercise.key[f"result-{seat}"] for seat in range(3)) == settle(sheet).result


@pytest.mark.parametrize(
    ("contract", "whisters", "tricks", "line", "answer", "slip"),
    [
        ("7H", (1, 2), (5, 3, 2), "keko-0", 4, "one-penalty"),
        ("7H", (1, 2), (8, 1, 1), "pulja-0", 32, "pulja-times-tricks"),
        ("7H", (1, 2), (8, 1, 1), "pulja-0", 6, "pulja-overtricks"),
        ("6H", (1, 2), (6, 3, 1), "whists-1-0", 2, "whists-once"),
        ("6H", (1,), (6, 3, 1), "whists-1-0", 6, "passer-dropped"),
        ("7H", (1, 2), (5, 3, 2), "whists-1-0", 12, "consolation-forgotten"),
        ("7H", (1,), (5, 3, 2), "whists-2-0", 0, "consolation-denied"),
        ("6H", (1, 2), (6, 3, 1), "keko-2", 2, "fined-though-met"),
        ("6H", (1, 2), (7, 2, 1), "whists-2-0", 0, "whists-withheld"),
        ("misere", (), (1, 4, 5), "whists-1-0", 40, "misere-whists"),
    ],
)
def test_a_deals_misconceptions_by_hand(contract, whisters, tricks, line, answer, slip):
    exercise = deal_exercise(Outcome(0, Contract(contract), whisters, tricks))
    assert slip in marked(exercise, {line: answer})[line].slips


@pytest.mark.parametrize(
    ("line", "answer", "slip"),
    [
        ("reduced-1", 14, "least-not-subtracted"),
        ("share-1", 3, "ten-forgotten"),
        ("share-1", 50, "divided-by-two"),
        ("share-2", 66, "rounded-down"),
        ("claim-1-2", 55, "own-share"),
        ("claim-0-1", 53, "sides-swapped"),
        ("balance-0-1", -26, "wrong-pair"),
        ("balance-0-1", -23, "sign-flipped"),
        ("result-0", 110, "pulja-counted"),
    ],
)
def test_the_settlements_misconceptions_by_hand(line, answer, slip):
    assert slip in marked(settlement_exercise(SHEET), {line: answer})[line].slips


def test_a_wrong_value_is_credited_in_every_later_line():
    marks = marked(deal_exercise(Outcome(0, Contract("7H"), (1, 2), (5, 3, 2))), {"value": 2})
    assert (marks["keko-0"].answer, marks["keko-0"].verdict) == (4, "follows")


def test_aid_by_hand():
    before = Sheet.from_columns((8, 2, 9), (0, 0, 0), (5, 0, 0), (0, 0, 0))
    key = aid_exercise(before, Outcome(0, Contract("8H"))).key
    assert list(key.values()) == [6, 10, 5, 10, 30, 10, 0]


@pytest.mark.parametrize("share", [Fraction(100, 3), Fraction("33.3"), Fraction("33.33"), 33])
def test_a_share_is_right_before_rounding_and_may_be_carried_either_way(share):
    exercise = settlement_exercise(SHEET)
    assert marked(exercise, {"share-1": share})["share-1"].verdict == "right"
    assert (
        lost(marked(exercise, {"share-1": share}))
        == lost(marked(exercise, {"share-1": share, "claim-0-1": 30 + share}))
        == []
    )
    assert lost(marked(exercise, {"share-1": Fraction("33.9")})) == ["share-1"]


def test_a_mirrored_difference_does_not_count_twice():
    assert lost(marked(settlement_exercise(SHEET), {"balance-0-1": 30, "balance-1-0": -30})) == [
        "balance-0-1"
    ]


def test_the_rule_texts_own_slip_is_there_to_find():
    drill = DRILLS["preferenssi-find-error"]
    exercise = example(drill, 3)
    assert [exercise.key[name] for name in ("claim-0-1", "claim-1-0", "balance-0-1")] == [
        110,
        50,
        60,
    ]
    assert drill.planted(3, exercise) == ("balance-0-1", 70)
