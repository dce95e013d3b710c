import pickle
from random import Random

import pytest

from tests.learner import Learner
from tests.learning.test_lessons import answered
from tutor.games import GAMES, RULES
from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import LADDER, PreferenssiRules
from tutor.i18n import LANGUAGES
from tutor.learning.lessons.answering import AskAttempt, Choosing
from tutor.learning.lessons.loading import course
from tutor.learning.lessons.model import Options, Order, Pick
from tutor.learning.lessons.prover import give, solution
from tutor.learning.lessons.runner import begin
from tutor.learning.quizzes.catalogue import FINAL_PASS, question, quiz_named

USUAL = {"pidro": PidroRules(), "preferenssi": PreferenssiRules()}
ODD = {
    "pidro": PidroRules("tournament", 1),
    "preferenssi": PreferenssiRules(1, True, "own-half", "both", 10, 3),
}
each_rule = pytest.mark.parametrize("rule", RULES.values(), ids=RULES)


def guess(attempt, chance):
    if isinstance(attempt, AskAttempt):
        return [str(chance.choice(list(dict(attempt.key.options)) or range(15)))]
    if not isinstance(attempt, Choosing):
        return chance.sample(attempt.key, len(attempt.key))
    items = list(attempt.findings)
    return chance.sample(items, 1 if attempt.single else chance.randint(1, len(items)))


@pytest.mark.parametrize("rule", [name for name in RULES if not RULES[name].for_clubs])
def test_every_rule_of_the_course_has_a_lesson_task(rule):
    assert any(
        rule in step.rules and step.task for lesson in course().values() for step in lesson.steps
    )


@each_rule
@pytest.mark.parametrize(
    "seeds", [range(6), pytest.param(range(6, 60), marks=pytest.mark.slow)], ids=len
)
def test_a_question_has_exactly_the_right_answers_that_it_claims(rule, seeds):
    for seed in seeds:
        step, chance = (
            question(rule.id, seed, (ODD if seed % 3 == 2 else USUAL)[rule.game]),
            Random(seed),
        )
        key, deal = solution(step), step.situation.deal
        assert key
        assert answered(step, LANGUAGES[seed % 3], key)["feedback"]["tone"] == "right"
        for _ in range(5):
            tried = guess(begin(step), chance)
            same = (
                tried == list(key) if isinstance(step.task, Order) else sorted(tried) == sorted(key)
            )
            assert give(step, tried).solved == same
        for trap in step.traps:
            assert give(step, trap.answer).feedback.tone == "wrong"
        # The keys again, straight from the engine's own moves.
        if step.task == Pick("legal"):
            assert set(key) == set(deal.legal())
        elif step.task == Pick("winner"):
            assert key == (deal.unfold()[1].tricks[-1].winning_card,)
        elif isinstance(step.task, Order) and rule.game == "preferenssi":
            assert list(key) == sorted(key, key=LADDER.index)
        elif step.text.key in ("q-open-calls", "q-open-contracts"):
            assert all(
                option.right == (option.text.facts["call"] in deal.legal())
                for option in step.task.options
            )
        elif isinstance(step.task, Options) and not step.task.many:
            assert len(key) == 1


@pytest.mark.parametrize("game", USUAL)
def test_a_guesser_passes_a_final_test_less_than_once_in_a_hundred(game):
    chance, passes = Random(0), 0
    for seed in range(6):
        steps = [
            question(rule, seed, USUAL[game])
            for rule in quiz_named(f"{game}-final").rules(seed, USUAL[game])
        ]
        for _ in range(100):
            passes += (
                sum(give(step, guess(begin(step), chance)).solved for step in steps) >= FINAL_PASS
            )
    assert passes < 6


def reply(learner, right, quiz=None):
    attempt = (quiz or learner.app.activity).current.attempt
    answers, chance = list(solution(attempt.step)), Random(0)
    while not right and give(attempt.step, answers).solved:
        answers = guess(attempt, chance)
    if isinstance(attempt, AskAttempt):
        return (
            learner.send("option", answers[0])
            if attempt.key.options
            else learner.send("check", answer=answers[0])
        )
    for answer in answers:
        learner.send("pick", answer)
    return learner if learner.tone else learner.send("check")


def take(learner, *right, quiz=None):
    for each in right:
        assert reply(learner, each, quiz).tone == ("right" if each else "wrong")
        assert learner.told or learner.scene["work"][-1]["type"] == "lines"
        assert learner.scene["feedback"]["rule"]["do"] == "rule"
        learner.send("next")
    return learner


@pytest.mark.parametrize(("index", "lesson"), list(enumerate(course())), ids=course())
def test_each_stage_has_a_quiz_that_explains_every_answer(index, lesson):
    learner = take(
        Learner(f"quiz={lesson}&seed=1&lang={LANGUAGES[index % 3]}"), True, False, False, True
    )
    assert "2/4" in learner.shown


def test_each_learner_gets_an_exit_quiz_of_their_own_and_keeps_it_on_reload():
    first, second = Learner("quiz=pidro-exit"), Learner("quiz=pidro-exit")
    assert first.saved["quizzes"] != second.saved["quizzes"]
    assert len(first.scene["marks"]) == 5
    assert first.reload().shown == first.shown
    assert reply(first, False).reload().scene["marks"][0]["missed"]


def test_a_question_has_one_try_and_no_hints():
    learner = Learner("quiz=pidro-exit&seed=1")
    assert learner.send("hint").tone is None
    assert reply(reply(learner, False).send("retry"), True).app.activity.right == [False]


def test_the_review_brings_back_what_was_missed_until_it_is_known():
    learner = take(Learner("quiz=pidro-exit&seed=1"), True, True, True, True, False)
    assert learner.send("open", "quiz=pidro-review").app.activity.place.rules == ["pidro-20"]
    assert take(learner, True).saved["missed"] == {"pidro-20": 2}
    assert take(learner.send("again"), True).saved["missed"] == {}


def test_a_slip_in_a_lesson_is_reviewed_too():
    learner = Learner("lesson=pidro-scoring").send("check", answer="7").send("check", answer="9")
    assert list(learner.saved["missed"]) == ["pidro-20"]


def test_a_final_test_whose_answers_were_seen_does_not_count():
    learner = take(Learner("quiz=pidro-final&seed=1&lang=en"), *[False] * 12).send("again")
    take(learner.send("open", "quiz=pidro-final&seed=1"), *[True] * 12)
    assert learner.saved["quizzes"]["pidro-final"]["best"] == 0
    assert "You passed" in take(learner.send("again"), *[True] * 12).shown


def test_every_kind_of_question_can_come_from_a_worker():
    for rule in RULES.values():
        for seed in range(2):
            step = question(rule.id, seed, GAMES[rule.game].usual_rules)
            assert pickle.loads(pickle.dumps(step)) == step
