"""The table test, taken by simulated learners through the app's own screens."""

from dataclasses import replace
from itertools import pairwise
from math import prod

import pytest

from tests.learning.referee import Referee, guessing, right_answer
from tutor.authoring.review import lesson_code
from tutor.classroom.codes import SLIPS, encode, find_codes
from tutor.core.cards import RANKS
from tutor.games.pidro.rules import other_five
from tutor.i18n import LANGUAGES
from tutor.learning.lessons.answering import AskAttempt, Choosing
from tutor.learning.lessons.model import Step
from tutor.learning.lessons.runner import begin
from tutor.learning.quizzes.catalogue import TABLE_TESTS
from tutor.progress import codec
from tutor.progress.codes import result_of
from tutor.progress.merging import merge
from tutor.progress.model import Progress

each_game = pytest.mark.parametrize("game", TABLE_TESTS)
SEEDS = [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 7))]


def sitting(game, seed=1, language="en"):
    return Referee(f"quiz={game}-table-test&seed={seed}&lang={language}")


def passed(referee):
    return referee.test.saved.passed


def missing(*questions):
    """Right everywhere but at these places in the test."""
    return lambda test: wrong_answer(test) if test.index in questions else right_answer(test)


def wrong_answer(test):
    guesses = (guessing(seed)(test) for seed in range(100))
    return next(guess for guess in guesses if guess != right_answer(test))


@each_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_perfect_learner_passes_and_gets_a_card(game, language):
    referee = sitting(game, 3, language).sit(right_answer)
    assert passed(referee)
    assert referee.send("print").scene["download"]["print"]
    [found] = find_codes(encode(result_of(referee.app.progress, 5)))
    assert [each.table_test for each in found.report.games] == [
        name == game for name in TABLE_TESTS
    ]


@each_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_guesser_gets_no_praise_and_no_card(game, language):
    referee = sitting(game, 4, language).sit(guessing(4))
    assert not passed(referee)
    assert referee.scene["work"][0]["stars"]["count"] == 0
    assert not referee.send("print").scene["download"]


def chance_of_guessing(task):
    """At best: knowing how many to choose, and finding a typed number one time in five."""
    if not isinstance(task, Step):
        return 1 / 5 ** min(2, len(task.asked))
    attempt = begin(task)
    if isinstance(attempt, AskAttempt):
        return 1 / (len(attempt.key.options) or 5)
    return 1 / len(attempt.findings if isinstance(attempt, Choosing) else attempt.key)


@each_game
def test_guessing_passes_less_than_once_in_a_thousand(game):
    script = TABLE_TESTS[game]
    chances = [chance_of_guessing(script.question(each, 1).task) for each in range(script.length)]
    # Even with a second chance at every question, and not only at a few.
    assert prod(1 - (1 - chance) ** 2 for chance in chances) < 1 / 1000


SCORING_RULES = {
    "pidro": {
        19: "other-five-ignored king-or-queen two-to-winner tricks-counted",
        20: "defenders-nothing only-the-bid only-the-shortfall points-kept minus-forgotten",
    },
    "preferenssi": {
        12: "walkover-nothing",
        20: "value-is-tricks pulja-times-tricks pulja-overtricks",
        21: "one-penalty",
        22: "whists-once whists-withheld",
        23: "passer-dropped",
        24: "consolation-forgotten",
        25: "consolation-denied",
        26: "fined-though-met",
        27: "fine-forgotten",
        28: "misere-whists",
        29: "all-pass-as-misere",
        31: "aid-forgotten aid-to-emptiest aid-without-ten",
        32: "least-not-subtracted",
        33: "divided-by-two ten-forgotten not-divided",
        34: "rounded-down",
        35: "own-share sides-swapped share-forgotten",
        36: "sign-flipped wrong-pair",
        37: "pulja-counted",
    },
}
SCORING = [
    (game, name, rule)
    for game, rules in SCORING_RULES.items()
    for rule, names in rules.items()
    for name in names.split()
]


def test_every_misconception_that_the_drills_know_is_simulated():
    # Dividing by three is wrong only at a table of four, and the clubs' slips come last.
    of_the_course = set(SLIPS[: SLIPS.index("dealer-forgotten")])
    assert {name for _, name, _ in SCORING} == of_the_course - {"", "divided-by-three"}


def misscoring(name):
    def answer(test):
        if test.scoring:
            exercise = test.scoring.exercise
            slipped = {line.id: value for line, value in exercise.wrong_by(name)[:1]}
            return {line.id: exercise.worked(slipped)[line.id] for line in exercise.asked}
        traps = [trap for trap in test.current.step.traps if trap.misconception == name]
        return traps[0].answer[0] if traps else right_answer(test)

    return answer


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("game", "name", "rule"), SCORING)
def test_a_scoring_misconception_fails_and_is_sent_to_its_rule(game, name, rule, seed):
    referee = sitting(game, seed).sit(misscoring(name))
    assert not passed(referee)
    assert f"{game}-{rule}" in referee.sent_to


def beside(deal, seat, steps):
    return (seat + steps) % len(deal.hands)


def highest_card(deal):
    return [max((card for _, card in deal.trick), key=lambda card: RANKS.index(card.rank))]


def also_duckers(deal):
    """Those who left the lead alone, though they held a higher card that they could play."""
    accused = []
    for place, (seat, card) in list(enumerate(deal.trick))[1:]:
        hands = deal.hands_with(seat, (*deal.hands[seat], card))
        before = replace(deal, trick=deal.trick[:place], turn=seat, hands=hands)
        leaders = {before.steps(each)[0].leading_play().card == each for each in before.legal()}
        led = card in before.legal() and before.steps(card)[0].leading_play().card == card
        if card not in before.legal() or (True in leaders and not led):
            accused.append(str(seat + 1))
    return accused or nobody(deal)


def also_over_partner(deal):
    calls = deal.calls()
    bids = [(event.seat, int(event.call)) for event in calls if event.call.isdecimal()]
    pairs = pairwise(bids)
    low = {seat for (_, before), (seat, bid) in pairs if bid <= before}
    over = {
        seat for seat, bid in bids if any(s == beside(deal, seat, 2) and b < bid for s, b in bids)
    }
    return [str(seat + 1) for seat in low | over] or [str(deal.dealer + 1)]


def nobody(deal):
    return [str(len(deal.hands) + 1)]


# What each believes, the question at which it shows, the answer that follows, and the rule.
REFEREEING = [
    ("pidro", "anticlockwise", "test-deals", lambda deal: beside(deal, deal.dealer, -1), 2),
    ("pidro", "the dealer bids first", "speaks-first", lambda deal: deal.dealer, 4),
    ("pidro", "an equal bid will do", "test-auction", nobody, 4),
    ("pidro", "the dealer may pass", "test-auction", nobody, 8),
    ("pidro", "never outbid a partner", "test-auction", also_over_partner, 5),
    ("pidro", "the dealer names trumps", "test-names-trump", lambda deal: deal.dealer, 10),
    ("pidro", "the bidder is dealt to first", "first-extra", lambda deal: deal.bidder, 12),
    (
        *("pidro", "only one five is a trump", "trumps"),
        lambda deal: (
            [c for c in deal.hands[0] if deal.is_trump(c) and c != other_five(deal.trump)]
            or [deal.hands[0][0], deal.hands[0][1]]
        ),
        11,
    ),
    (
        "pidro",
        "the dealer's left leads",
        "test-leads",
        lambda deal: beside(deal, deal.dealer, 1),
        15,
    ),
    ("pidro", "any card may be played", "test-trick", nobody, 15),
    ("pidro", "one must beat", "test-trick", also_duckers, 16),
    ("pidro", "the led card wins", "winner", lambda deal: [deal.trick[0].card], 11),
    (
        *("pidro", "the lead goes to the partner", "leads-next"),
        lambda deal: beside(deal, deal.leading_play().seat, 2),
        18,
    ),
    ("preferenssi", "anticlockwise", "speaks-first", lambda deal: beside(deal, deal.dealer, -1), 2),
    ("preferenssi", "any suit outbids another", "test-auction", nobody, 5),
    ("preferenssi", "anyone may hold", "test-auction", nobody, 8),
    ("preferenssi", "misère at any time", "test-auction", nobody, 6),
    ("preferenssi", "forehand whists first", "whists-first", lambda deal: deal.forehand, 13),
    ("preferenssi", "the declarer leads", "test-first-lead", lambda deal: deal.declarer, 14),
    ("preferenssi", "any card may be played", "test-trick", nobody, 15),
    ("preferenssi", "one must beat", "test-trick", also_duckers, 15),
    ("preferenssi", "the highest card wins", "winner", highest_card, 16),
]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("game", "belief", "asked", "follows", "rule"), REFEREEING)
def test_a_refereeing_misconception_fails_and_is_sent_to_its_rule(
    game, belief, asked, follows, rule, seed
):
    def answer(test):
        if test.current and test.current.step.text.key == f"q-{asked}":
            return follows(test.current.step.situation.deal)
        return right_answer(test)

    referee = sitting(game, seed).sit(answer)
    assert not passed(referee)
    assert f"{game}-{rule}" in referee.sent_to


@each_game
def test_a_few_slips_can_be_made_up_with_new_cards(game):
    script = TABLE_TESTS[game]
    slips = range(script.slips_allowed)
    referee = sitting(game).sit(missing(*slips))
    assert passed(referee)
    assert len(referee.test.right) == script.length + script.slips_allowed
    assert not passed(sitting(game).sit(missing(*slips, script.length - 1)))
    assert not passed(sitting(game).sit(missing(0, script.length)))


def test_a_miss_leads_to_a_practice_of_its_rule_and_back():
    referee = sitting("pidro")
    referee.give(wrong_answer(referee.test))
    assert referee.scene["feedback"]["rule"]["value"] == "pidro-2"
    assert "Practice: rule 2" in referee.send("practise").scene["title"]
    for _ in range(2):
        referee.send("next").send("option", str(referee.test.practice.example.attempt.key.value))
    [primary] = [each for each in referee.scene["actions"] if each["primary"]]
    referee.send(primary["do"])
    assert (referee.test.practice, referee.test.index, referee.test.right) == (None, 1, [False])


@each_game
def test_the_app_gives_no_help_before_an_answer(game):
    referee = sitting(game)
    while not referee.test.at_summary:
        scene = referee.send("hint").scene
        assert not (scene["feedback"] or scene["terms"])
        assert {each["do"] for each in scene["actions"]} <= {"check"}
        assert not any(word in referee.shown for word in ('"trump": true', '"To move"', "Us–them"))
        referee.give(right_answer(referee.test)).send("next")


def test_no_try_repeats_cards_whose_answers_were_shown():
    failed = sitting("pidro").sit(missing(0, 1, 2, 3)).send("again")
    failed.give(right_answer(failed.test))
    again = Referee("quiz=pidro-table-test&seed=1&lang=en", failed.stored)
    assert again.test.place.seed != 1
    again.give(right_answer(again.test))
    assert again.reload().test.place == again.test.place
    practice = Referee("quiz=pidro-table-practice&seed=1&lang=en")
    for referee in (first := sitting("pidro"), practice):
        for _ in range(2):
            referee.give(right_answer(referee.test)).send("next")
    assert practice.test.current.attempt.deal != first.test.current.attempt.deal


def test_a_try_that_cannot_pass_says_so_and_can_be_left():
    referee = sitting("pidro")
    for _ in range(4):
        assert referee.send("again").test.place.seed == 1
        referee.give(wrong_answer(referee.test)).send("next")
    assert "too many misses" in referee.shown
    assert referee.send("again").reload().test.right == []


def test_a_reload_keeps_a_half_written_settlement_and_the_second_chances():
    referee, length = sitting("preferenssi"), TABLE_TESTS["preferenssi"].length
    while referee.test.index < length - 1:
        referee.give(missing(2)(referee.test)).send("next")
    referee.send("check", **{name: str(n) for name, n in right_answer(referee.test).items()})
    reloaded = referee.reload()
    assert reloaded.test.scoring.work.page == 1
    other_device = Progress()
    merge(other_device, codec.load(reloaded.stored))
    assert other_device.quizzes == reloaded.app.progress.quizzes
    assert passed(reloaded.sit(right_answer))
    assert len(reloaded.test.right) == length + 1


def test_the_practice_goes_on_with_new_cards_and_passes_nobody():
    referee = Referee("quiz=pidro-table-practice&seed=1&lang=en")
    for _ in range(TABLE_TESTS["pidro"].length):
        referee.give(right_answer(referee.test)).send("next")
    assert (referee.test.index, referee.test.place.seed != 1) == (0, True)
    assert not any(each.passed for each in referee.app.progress.quizzes.values())


def test_a_teacher_can_put_the_test_in_her_own_lesson():
    source = """version = 1
        id = "mine"
        game = "pidro"
        title.en = "Ready?"
        [[steps]]
        quiz = "pidro-table-test"
        seed = 4
    """
    referee = Referee(f"own={lesson_code(source)}&lang=en").sit(guessing(1)).send("next")
    assert not any(lesson["stars"] for lesson in referee.saved["lessons"].values())
    assert passed(referee.send("again").sit(right_answer))
    assert referee.send("print").scene["download"]
    assert referee.send("next").scene["work"][0]["stars"]["count"] == 3
