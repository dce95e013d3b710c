"""Marks and totals: the rules that a task is under, a game's end, aid, and what a step earns."""

from random import Random

import pytest

from tests.learner import Learner
from tests.learning.test_quizzes import USUAL, reply, take
from tests.screens.test_practice import enter, keeper, kept, work_through
from tutor.app.app import App
from tutor.app.host import Host
from tutor.authoring.review import lesson_code, review
from tutor.games.preferenssi import PreferenssiRules, Sheet
from tutor.games.preferenssi.settlement import cells
from tutor.i18n import words
from tutor.learning.drills import examples
from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.drills.marking import mark
from tutor.learning.drills.preferenssi.deals import deal_exercise
from tutor.learning.lessons.loading import course
from tutor.ui.house_rules import described

TOURNAMENT = {"rule-set": "tournament"}
CHOICES = {
    "pidro": {**TOURNAMENT, "target": "100"},
    "preferenssi": {"pulja_target": "20", "all_pass_trick": "2", "clean_all_pass_bonus": "1"},
}


def with_rules(game, **chosen):
    return Learner(f"house={game}&lang=en").send("check", **chosen)


def rules_said(learner):
    notes = [block["paragraphs"][0] for block in learner.scene["lead"] if "paragraphs" in block]
    return next((note for note in notes if note.startswith(("Rules in", "In this task"))), "")


@pytest.mark.parametrize("chosen", [{}, TOURNAMENT], ids=["school", "tournament"])
@pytest.mark.parametrize(
    "quiz", [*(name for name in course() if name.startswith("pidro")), "pidro-review"]
)
def test_a_question_names_the_rules_that_mark_it(quiz, chosen):
    learner = with_rules("pidro", **chosen)
    for rule in "pidro-7", "pidro-12", "pidro-t2", "pidro-t3":
        learner.app.progress.missed[rule] = 4
    activity = learner.send("open", f"quiz={quiz}&seed=1").app.activity
    while activity.current:
        marked_by = activity.current.step.situation.house
        if marked_by == learner.app.progress.rules_of("pidro") == USUAL["pidro"]:
            assert rules_said(learner) == ""
        else:
            assert described(marked_by, words("en")) in rules_said(learner)
        if deal := activity.current.step.situation.deal:
            assert deal.rules == marked_by
        take(learner, True)


def test_a_quiz_under_way_keeps_its_rules_when_the_learners_change():
    learner = take(Learner("quiz=pidro-final&lang=en"), True)
    stage = learner.scene["stage"]
    learner.send("open", "house=pidro").send("check", **TOURNAMENT).send("open", "quiz=pidro-final")
    assert (learner.scene["stage"], rules_said(learner)) == (
        stage,
        "In this task: **School rules**.",
    )


@pytest.mark.parametrize("drill", DRILLS.values(), ids=DRILLS)
def test_a_drill_link_gives_everyone_the_same_example(drill):
    def example(learner):
        return learner.scene["stage"], learner.app.activity.current.exercise.key

    usual = Learner(f"drill={drill.id}&seed=7&lang=en")
    odd = with_rules(drill.game, **CHOICES[drill.game]).send("open", usual.scene["route"])
    assert example(odd) == example(usual)
    if drill.for_clubs:
        assert rules_said(odd) == rules_said(work_through(odd).send("next")) == ""
    else:
        assert rules_said(odd).startswith("In this task")
        assert rules_said(work_through(odd).send("next")).startswith("Rules in use")
    assert example(usual.send("open", odd.scene["route"])) == example(odd)


def test_pidro_deals_after_a_corrected_end_are_kept_and_do_not_count():
    learner = keeper("pidro", target="20")
    for taps in "0 6 10", "0 6 5", "1 14 14":
        enter(learner, taps)
    assert kept(learner, "pidro").standings()[-1] == (4, 27)
    enter(learner, "0 6 10", ("correct", "1"))
    game = kept(learner, "pidro")
    assert (game.standings()[-1], game.winners, len(game.deals)) == ((20, 8), (0,), 3)
    assert learner.scene["stage"][0]["rows"] == [["20", "8"]]
    assert learner.told == "Deal 2 was the last. The one later deal does not count."
    assert learner.shown.count("not counted") == 1
    assert kept(enter(learner, "0 6 5", ("correct", "1")), "pidro").standings()[-1] == (4, 27)


def test_preferenssi_deals_after_a_corrected_end_are_kept_and_do_not_count():
    learner = keeper(pulja_target="2")
    for taps in "0 6S none", "none 3 3", "1 7S 0 5 3", "2 6S none":
        enter(learner, taps)
    enter(learner, "1 7S none", ("correct", "1"))
    game = kept(learner)
    assert (game.sheet.pulja, game.sheet.keko, len(game.deals)) == ((2, 2, 2), (0, 0, 0), 4)
    assert learner.shown.count("not counted") == 2
    assert learner.scene["feedback"]["title"] == "The winner: **b** (+20)"
    assert learner.scene["stage"][0]["caption"] == "The result"
    assert learner.scene["lead"] == []


def test_scoring_it_first_takes_aid_into_account():
    learner = enter(keeper(), "0 9S none").send("self-first")
    enter(learner, "0 8S none").send(
        "check", value="6", **{"pulja-0": "2", "pulja-1": "4", "whists-0-1": "40"}
    )
    assert learner.tone == "right"
    enter(learner.send("next"), "0 6S none").send("check", value="2", **{"pulja-0": "2"})
    assert learner.tone == "wrong"
    assert "You forgot the aid" in learner.shown


def test_what_a_deal_really_adds_to_the_sheet_is_always_marked_right():
    chance, aided = Random(1), 0
    for _ in range(300):
        house = PreferenssiRules(chance.choice((4, 10)), clean_all_pass_bonus=chance.choice((0, 3)))
        pulja = [chance.randint(0, house.pulja_target) for _ in range(3)]
        before = Sheet.from_columns(pulja, (5, 5, 5), (0, 0, 0), (0, 0, 0))
        make = chance.choice((examples.contract, examples.misere, examples.all_pass))
        outcome = make(chance, False, house)
        old, new = cells(before), cells(before.write(outcome))
        added = {name: new[name] - old[name] for name in new}
        exercise = deal_exercise(outcome, before)
        value = {"value": outcome.contract.value} if outcome.contract else {}
        answers = {line.id: (added | value)[line.id] for line in exercise.asked}
        assert {each.verdict for each in mark(exercise, answers)} == {"right"}
        assert {name for name in added if added[name]} <= answers.keys()
        aided += before.entries(outcome) != outcome.lines()
    assert aided > 50


def own_lesson(*steps):
    heading = 'id = "own-cards"\ngame = "pidro"\nlanguage = "en"\ntitle = "Cards"\n'
    return heading + "".join(f"[[steps]]\n{step}\n" for step in steps)


def test_a_quiz_or_drill_in_a_lesson_is_played_there_and_leaves_other_tries_alone():
    learner = work_through(Learner("drill=pidro-score&seed=3"))
    take(learner.send("open", "quiz=pidro-exit"), *[True] * 5)
    take(learner.send("again"), True, False)
    text = own_lesson('quiz = "pidro-exit"', 'drill = "pidro-score"')
    learner.send("open", f"own={lesson_code(text)}")
    for step in "2", "1":
        assert not any(each["done"] for each in learner.send("step", step).scene["marks"])
        assert [each["do"] for each in learner.scene["actions"]] in (["check"], [])
    reply(learner, True, learner.app.activity.embedded.inner)
    assert learner.reload().app.activity.embedded.inner.right == [True]
    assert learner.send("open", "quiz=pidro-exit").app.activity.right == [True, False]


def test_a_checked_log_stops_counting_where_the_scorekeeper_does_and_says_so():
    log = "pulja_target,2\ndeclarer,contract,whisters,A,B,C\nA,8S,,,,\n,all-pass,,3,3,4\n"
    checked = Learner("check=preferenssi&lang=en").upload(log.encode())
    assert "Deal 1 was the last." in checked.shown
    assert [row[1] for row in checked.scene["lead"][0]["rows"]] == ["+40", "−20", "−20"]
    assert "ended with deal" not in checked.send("rescore", pulja_target="20").shown


def published(text, saved=None):
    lesson = review(text).lesson
    return Learner(f"lesson={lesson.id}", saved, App(host=Host({lesson.id: lesson})))


def test_a_lesson_published_again_credits_only_the_steps_that_were_done():
    def task(points, text="Score?"):
        outcome = f"{{ bidders = 0, bid = 7, points = [{points}, {14 - points}] }}"
        return f'text = "{text}"\nask = "score"\noutcome = {outcome}'

    def done(learner):
        return [mark["done"] for mark in learner.scene["marks"]]

    trick = 'use = "pidro-tricks/first-trick"'
    first = published(own_lesson(task(9), trick)).send("check", answer="9").send("next")
    saved = first.send("move", "KH").send("next").stored
    assert done(published(own_lesson(task(9), trick), saved)) == [True, True]
    other = published(own_lesson(task(8), 'use = "pidro-tricks/ace-high"'), saved)
    assert (done(other), other.scene["marks"][0]["current"]) == ([False, False], True)
    moved = published(own_lesson(task(10), trick, task(9, "The score?"), trick), other.stored)
    assert done(moved) == [False, True, True, False]
