"""The working that a quiz shows is sound, and reaches its key."""

import re
from fractions import Fraction

import pytest

from tests.learner import Learner
from tests.learning.test_quizzes import ODD, USUAL, each_rule, reply
from tutor.games import RULES
from tutor.games.preferenssi.settlement import rounded
from tutor.i18n import LANGUAGES, words
from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.lessons.answering import AskAttempt, OptionsAttempt, PickAttempt
from tutor.progress.places import QuizPlace
from tutor.screens.learn.quiz import QuizActivity

EQUATION = re.compile(r"(\(?−?\d[\d +−×÷()]*) [=≈] (−?\d+)")


def results_of(text):
    """The result of each sum in the text, after doing the sum again."""
    results = []
    for left, right in EQUATION.findall(text):
        python = re.sub(r"\d+", r"F(\g<0>)", left).translate(str.maketrans("−×÷", "-*/"))
        results.append(int(right.replace("−", "-")))
        assert rounded(eval(python, {"F": Fraction})) == results[-1], text
    return results


def assert_reaches(key, working):
    """Several sums must end in the key. A single fact must name it, unless it is nothing."""
    text = " ".join(working)
    assert text
    if results := results_of(text):
        assert results[-1] == key, text
    elif key:
        assert len(working) == 1, text
        assert str(abs(key)) in re.findall(r"\d+", text), text


def answered_wrongly(rule, seed, language):
    learner = Learner(f"lang={language}")
    place = QuizPlace((ODD if seed % 3 == 2 else USUAL)[rule.game], seed, [rule.id])
    learner.app.activity = QuizActivity(f"{rule.game}-final", learner.app.progress, {}, place)
    return reply(learner, False), learner.app.activity.current.attempt


@each_rule
@pytest.mark.parametrize(
    "seeds", [range(3), pytest.param(range(3, 30), marks=pytest.mark.slow)], ids=len
)
def test_the_working_shown_reaches_the_key(rule, seeds):
    for seed in seeds:
        say = words(LANGUAGES[(seed + seed // 3) % 3])
        learner, attempt = answered_wrongly(rule, seed, say.language)
        texts = learner.scene["feedback"]["texts"]
        if isinstance(attempt, PickAttempt):
            assert say("working-cards", cards=attempt.key) in texts
        elif isinstance(attempt, OptionsAttempt):
            [answer] = [
                each for each in texts if each.startswith(say("working-chosen", items=["x"])[:-2])
            ]
            assert all(say(attempt.labels[each]).lower() in answer.lower() for each in attempt.key)
        elif not isinstance(attempt, AskAttempt):
            assert say(attempt.explanation()[0]) in texts
        elif attempt.key.options:
            chosen = say(dict(attempt.key.options)[attempt.key.value]).lower()
            rule_text = say(rule.under(attempt.step.situation.house))
            working = [text for text in texts[1:] if text != rule_text]
            results_of(" ".join(working))
            forms = ("with", "to", "of") if say.language == "fi" else ()
            names = [chosen, *(say.inflected_name(chosen, form).lower() for form in forms)]
            assert attempt.key.value < 0 or any(n in working[-1].lower() for n in names), texts
        else:
            assert texts[1] == say("answer-value", value=attempt.key.value)
            lines = [f"{say(line.message)} {line.amount}" for line in attempt.key.lines]
            assert_reaches(attempt.key.value, texts[2:] or lines)


def test_a_whisters_tricks_and_consolation_are_added_up():
    learner = Learner("quiz=preferenssi-final&seed=9&lang=en")
    for _ in range(7):
        reply(learner, True).send("next")
    texts = reply(learner, False).scene["feedback"]["texts"]
    assert (texts[1], texts[-1]) == ("The answer: 20.", "In all: 14 + 6 = 20.")


@pytest.mark.parametrize("seed", range(8))
def test_a_match_is_decided_by_totals_that_are_shown(seed):
    learner, attempt = answered_wrongly(RULES["pidro-22"], seed, "en")
    assert results_of(learner.told) == list(attempt.step.situation.outcome.totals)


@pytest.mark.parametrize(
    "drill",
    [each for each in DRILLS.values() if each.game == "preferenssi"],
    ids=lambda each: each.id,
)
def test_every_line_of_a_drill_is_worked_to_its_number(drill):
    for seed in range(1, 7):
        exercise = drill.example(seed, (ODD if seed == 6 else USUAL)[drill.game])
        for line in exercise.asked:
            working = [words("en")(each) for each in line.reasons(exercise.key)]
            if results := results_of(" ".join(working)):
                assert results[-1] == exercise.key[line.id], working
            assert results or len(working) == 1 or line.column == "pulja-after", working
