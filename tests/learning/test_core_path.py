"""The core paths cover an ordinary deal, in a sound order, and praise only what was done."""

import json
import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from click.testing import CliRunner

from tests.learner import Learner
from tutor.authoring.review import review
from tutor.bots import rule_of_thumb
from tutor.cli import main
from tutor.games import GAMES
from tutor.i18n import LANGUAGES, words
from tutor.learning.glossary import early_terms
from tutor.learning.lessons.answering import AskAttempt, Choosing, OrderAttempt
from tutor.learning.lessons.guided import GuidedAttempt
from tutor.learning.lessons.loading import core_path, course
from tutor.learning.lessons.model import Ask, Moves, Watch
from tutor.learning.lessons.moving import MoveAttempt
from tutor.learning.lessons.prover import solution
from tutor.learning.lessons.runner import begin
from tutor.learning.quizzes.catalogue import TABLE_TESTS
from tutor.progress.standing import Standing

each_game = pytest.mark.parametrize("game", TABLE_TESTS)


def pidro_rules(deal):
    """The rules that moved the turn in this finished deal, short of those in its score lines."""
    used = {2, 3, 4, 5, 10, 11, 12, 13, 15, 21, 22}
    if [event.call for event in deal.calls()][:3] == ["pass"] * 3:
        used |= {8, 9} if deal.bid > 6 else {8}
    if deal.out:
        used |= {17, 18}
    return used | ({6} if deal.bid == 28 else set())


def preferenssi_rules(deal):
    calls, used = [event.call for event in deal.calls()], {1, 2, 3, 5, 30, *range(32, 38)}
    if "hold" in calls:
        used |= {7, 8}
    if any(call.startswith("misere") for call in calls):
        used |= {6}
    if "10NT" in (*calls, deal.contract):
        used |= {4}
    if deal.tricks:
        used |= {14, 15, 16}
    if deal.contract is None:
        return used | {18, 19}
    if deal.contract.is_misere:
        return used | {9, 17}
    used |= {9, 11, 12, 13}
    if deal.tricks and deal.won[deal.declarer] < deal.contract.tricks:
        used |= {24}
    return used | ({26} if deal.whisters else set())


def rules_used(game, deals):
    """For each deal of seeded games between bots, a third of whose calls are random."""
    chance, rules, found = Random(game), GAMES[game], []
    turns = pidro_rules if game == "pidro" else preferenssi_rules
    book = rules.scorebook(("",) * rules.scorers, rules.usual_rules)
    for _ in range(deals):
        deal = rules.first_deal(chance, rules.usual_rules)
        while not deal.over:
            at_random = deal.phase in ("bid", "whist") and chance.random() < 1 / 3
            deal = deal.play(chance.choice(deal.legal()[:3]) if at_random else rule_of_thumb(deal))
        book = book.with_deals([*(() if book.over else book.deals[-20:]), deal.outcome()])
        scored = {line.rule for line in (*deal.lines(), *book.entries[-1])}
        found.append(scored | {f"{game}-{number}" for number in turns(deal)})
    return found


@each_game
@pytest.mark.parametrize("deals", [50, pytest.param(1000, marks=pytest.mark.slow)])
def test_nearly_every_deal_needs_only_what_the_path_teaches_and_tests(game, deals):
    taught = {rule for lesson in core_path(game) for rule in lesson.rules}
    known = taught & TABLE_TESTS[game].tested
    lacking = [used - known for used in rules_used(game, deals)]
    assert sum(map(bool, lacking)) <= deals / 100, Counter(map(frozenset, lacking))
    assert TABLE_TESTS[game].tested <= taught


def test_check_prints_the_core_path_and_its_rules():
    printed = CliRunner().invoke(main, ["check", "--json"])
    lessons = {each["id"]: each for each in map(json.loads, printed.output.splitlines())}
    assert printed.exit_code == 0
    assert lessons["pidro-going-out"]["core"] and "pidro-18" in lessons["pidro-going-out"]["rules"]
    assert lessons["pidro-fives"]["core"] is False


@each_game
def test_a_path_opens_with_a_deal_to_watch_and_one_to_play_and_ends_in_a_whole_deal(game):
    steps = [step for lesson in core_path(game) for step in lesson.steps]
    assert [type(step.task) for step in steps[:3]] == [Watch, Watch, Moves]
    assert steps[2].task.goal.guided and steps[2].situation.plain
    assert steps[-1].task.goal.guided and steps[-1].situation.deal.phase == "bid"


@each_game
def test_the_prover_fails_a_path_that_uses_a_term_too_early(game):
    path = core_path(game)
    assert not any(early_terms(path, whole=True).values())
    swapped = early_terms([path[1], path[0], *path[2:]], whole=True)
    assert "proof-term-early" in {fault.message.key for fault in swapped[path[1].id]}
    silent = replace(path[1].steps[0], introduces=("dealer",))
    [fault, *_] = early_terms([replace(path[1], steps=(silent,))], whole=False)[path[1].id]
    assert fault.message.key == "proof-term-unused"


def test_a_teachers_core_lesson_is_held_to_the_terms_that_it_introduces():
    source = """version = 1
        id = "mine"
        game = "preferenssi"
        core = true
        title.en = "Mine"
        [[steps]]
        text.en = "The declarer takes the talon."
        [[steps]]
        text.en = "The talon is two cards."
    """
    assert review(source).lesson
    [fault] = review(source + 'introduces = ["talon"]').faults
    assert (fault.step, fault.message.facts) == (1, {"word": "talon"})


@each_game
def test_a_guided_deals_hints_cite_only_rules_already_met(game):
    met = set()
    for step in (step for lesson in core_path(game) for step in lesson.steps):
        if isinstance(begin(step), GuidedAttempt):
            for seed in range(5):
                attempt, chance = begin(step), Random(seed)
                while attempt.open:
                    attempt.hint()
                    assert attempt.feedback.rule in (None, *met), step.id
                    attempt.answer(chance.choice(attempt.deal.legal()[:4]))
        if step.is_marked:
            met |= set(step.rules)


@each_game
def test_the_first_bid_has_few_buttons(game):
    lesson = next(each for each in core_path(game) if "first-bid" in [s.id for s in each.steps])
    calls = Learner(f"lesson={lesson.id}").send("step", "first-bid").scene["stage"][0]["calls"]
    assert len(calls["words"]) + sum(map(len, calls["rungs"])) <= 5


ASKED = {
    f"{lesson.id}/{step.id}": step
    for lesson in course().values()
    for step in lesson.steps
    if isinstance(step.task, Ask) and not begin(step).key.options
}


@pytest.mark.parametrize("step", ASKED.values(), ids=ASKED)
def test_no_number_can_be_copied_from_its_question(step):
    contract = getattr(step.situation.outcome, "contract", None)
    for language in LANGUAGES:
        shown = f"{words(language)(step.text)} {contract}".replace("−", "-")
        assert solution(step)[0] not in re.findall(r"-?\d+", shown)


def random_tap(attempt, chance):
    if attempt.failed:
        return ("retry",), {}
    if isinstance(attempt, GuidedAttempt) and attempt.questioned:
        return ("go-on",), {}
    if isinstance(attempt, MoveAttempt):
        return ("move", chance.choice(attempt.deal.legal())), {}
    if isinstance(attempt, AskAttempt):
        if attempt.key.options:
            return ("option", str(chance.choice(attempt.key.options)[0])), {}
        return ("check",), {"answer": str(chance.randrange(-10, 30))}
    if isinstance(attempt, Choosing | OrderAttempt):
        items = list(attempt.findings if isinstance(attempt, Choosing) else attempt.key)
        return chance.choice([("pick", chance.choice(items))] * 3 + [("check",)]), {}
    return ("next",), {}


def bumble_through(learner, chance):
    """Taps at random, and after three slips takes the answer from the hints."""
    activity = learner.app.activity
    while activity.current:
        attempt = activity.current.attempt
        if attempt.solved:
            learner.send("next")
        elif attempt.slips >= 3 and attempt.open and not isinstance(attempt, MoveAttempt):
            attempt.answer(" ".join(solution(attempt.step)))
        elif attempt.slips >= 3 and attempt.open and (shown := attempt.reveal().shown):
            attempt.answer(shown[0])
        else:
            tap, fields = random_tap(attempt, chance)
            learner.send(*tap, **fields)


@each_game
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 6))]
)
def test_a_random_learner_is_not_told_that_they_can_play(game, seed):
    learner, say, clean, praised = Learner("lang=en"), words("en"), 0, 0
    for lesson in core_path(game):
        bumble_through(learner.send("open", f"lesson={lesson.id}"), Random(f"{lesson.id} {seed}"))
        marks = learner.app.progress.of(lesson).marks(lesson)
        is_praised = say("lesson-marks", all=True) in learner.shown
        assert is_praised == (set(marks) == {3})
        praised += is_praised
        clean += marks.count(3)
    # Luck alone gets through a short lesson now and then.
    assert praised <= len(core_path(game)) / 3
    assert clean < sum(lesson.tasks for lesson in core_path(game)) / 2
    assert f"quiz={game}-table-test" in [each["value"] for each in learner.scene["actions"]]
    standing = Standing(game, learner.app.progress)
    assert standing.next_step.route == {"quiz": f"{game}-review"}
    assert say(f"can-play-{game}") not in learner.send("open", "").shown
