from datetime import date
from urllib.parse import urlsplit

import pytest

from tests.learner import Learner
from tests.learning.referee import Referee, guessing, right_answer
from tests.learning.test_quizzes import take
from tests.school.people import lesson_file, parts_of
from tests.tasks.doing import WORK, copied, do_all, do_example, finish_tricks
from tutor.i18n import LANGUAGES
from tutor.progress.codes import progress_code
from tutor.tasks.homework_codes import find_homework_codes
from tutor.tasks.plans import plans

QUIZ = "homework=quiz.pidro-exit&lang=en&set="


def report(pupil, link=WORK):
    [code] = copied(pupil.send("open", link), "Homework code")
    [found] = find_homework_codes(code)
    return found.report


def points(pupil, link=WORK):
    return [mark.points for mark in report(pupil, link).marks]


def opened(query, address="https://cards.example/site/", **facts):
    learner = Learner()
    return learner.post({"do": "hello", "value": query, "fields": {"address": address, **facts}})


def test_the_main_button_leads_through_the_work_to_a_code_that_says_how_it_went():
    pupil = Learner(WORK)
    assert not copied(pupil, "Homework code")
    do_all(pupil.go_on(), True, False, True, True, True)
    assert pupil.scene["route"].startswith("homework=")
    told = report(pupil.reload())
    assert [(each.points, each.most) for each in told.marks] == [(5, 5), (3, 3), (4, 5)]
    assert (told.set_on, told.marks[0].stars, len(told.mistakes)) == (date(2027, 1, 2), 3, 1)


def test_other_practice_does_not_show_as_the_homework():
    pupil = take(Learner("quiz=pidro-exit&seed=1&lang=en"), *[True] * 5)
    do_example(pupil.send("open", "drill=pidro-score").send("level", "alone"))
    finish_tricks(pupil.send("open", WORK).go_on(), slice(2))
    assert "0 of 3 done" in pupil.scene["bar"]["work"]["label"]
    assert points(pupil) == [2, None, None]
    assert "0 of 3 done" in pupil.send("open").shown


def test_a_quizs_first_try_counts_and_the_same_quiz_can_be_set_again():
    first, second = QUIZ + "2027-01-02", QUIZ + "2027-01-09"
    pupil = take(Learner(first).go_on(), False, False, True, True, True)
    take(pupil.send("again"), *[True] * 5)
    take(pupil.send("open", second).go_on(), False, *[True] * 4)
    assert (points(pupil, first), points(pupil, second)) == ([3], [4])


def test_a_quiz_says_which_try_counts_and_how_far_it_is():
    link = QUIZ + "2027-01-02"
    pupil = Learner(link).go_on()
    assert "This try counts" in pupil.shown
    assert "unfinished, 2 answered" in take(pupil, True, False).send("open", link).shown
    assert "first try’s score stays" in take(pupil.go_on(), True, True, True).send("again").shown


def test_a_table_test_that_was_begun_again_goes_on_and_is_not_ticked_until_passed():
    link = "homework=quiz.pidro-table-test&lang=en"
    pupil, wrong = Referee(link).go_on(), guessing(1)
    while "again" not in [part.get("do") for part in parts_of(pupil.scene)]:
        pupil.give(wrong(pupil.test)).send("next")
    pupil.send("again").give(right_answer(pupil.test)).send("next")
    assert pupil.send("open", link).go_on().activity.right == [True]
    assert "not passed yet" in pupil.sit(wrong).send("open", link).shown
    assert "Send this code" not in pupil.shown
    pupil.send("open", "quiz=pidro-table-test").send("again").sit(right_answer)
    assert "not passed yet" not in pupil.send("open", link).shown
    assert report(pupil, link).marks[0].passed


def test_a_lesson_that_is_set_does_not_name_the_courses_next_one():
    assert "Point cards" in finish_tricks(Learner("lesson=pidro-tricks&lang=en")).shown
    assert "Point cards" not in finish_tricks(Learner(WORK).go_on()).shown


def test_a_look_at_other_homework_does_not_take_a_quiz_that_is_under_way():
    first, second = QUIZ + "2027-01-02", QUIZ + "2027-01-09"
    pupil = take(Learner(first).go_on(), True, False)
    quiz = pupil.scene["route"]
    take(pupil.send("open", second).send("open", quiz), True, True, True).go_on()
    assert "2027-01-02" in pupil.scene["route"] and points(pupil, first) == [4]
    assert not copied(pupil.send("open", second), "Homework code")


def test_a_drills_longest_run_stands_after_a_slip():
    link = "homework=drill.pidro-score&lang=en"
    pupil = Learner(link).go_on().send("level", "alone")
    for right in True, True, False, True:
        do_example(pupil, right=right).send("next")
    assert points(pupil, link) == [2]


def test_the_next_pupil_on_a_device_starts_the_same_homework_afresh():
    pupil = finish_tricks(Learner(WORK).go_on())
    assert points(pupil.send("open", WORK).send("ask-wipe").send("keep")) == [5, None, None]
    pupil.send("ask-wipe").go_on()
    assert points(finish_tricks(pupil.go_on(), slice(1))) == [1, None, None]


def test_half_done_homework_moves_to_another_device():
    pupil = take(Learner(WORK).send("open", "quiz=pidro-exit"), False, *[True] * 4)
    other = finish_tricks(Learner(WORK).go_on()).send("open", "mine=progress")
    other.send("check", code=progress_code(pupil.app.progress))
    assert points(other) == [5, None, 4]


@pytest.mark.parametrize("plan", plans())
def test_the_link_that_she_is_given_opens_her_plan(plan):
    teacher = opened("teach=homework&lang=en").send("start", plan)
    [link] = copied(teacher, "A link for the pupils")
    assert link == f"https://cards.example/site/?homework={plan}&set={date.today()}&lang=en"
    [tasks] = Learner(urlsplit(link).query).scene["work"]
    assert [item["value"].partition("&")[0] for item in tasks["items"]] == list(plans()[plan])


def test_her_own_lesson_travels_in_the_link_and_her_report_knows_it():
    teacher = opened("teach=editor&lang=en").upload(lesson_file("Tricks for 7 B"))
    teacher.send("open", "teach=homework").send("view", "pick")
    for task in "own", "quiz=pidro-exit", "drill=pidro-score", "drill=pidro-score":
        teacher.send("toggle", task)
    [link] = copied(teacher.send("view", "share"), "A link for the pupils")
    pupil = finish_tricks(Learner(urlsplit(link).query).go_on(), slice(1))
    [code] = copied(take(pupil.go_on(), *[True] * 5).go_on(), "Homework code")
    assert (
        "Tricks for 7 B + 1 more"
        in teacher.send("open", "teach=codes").send("check", codes=code).shown
    )
    assert "Your own lesson" not in teacher.shown


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "link", ["pidro-rul", "games.pidro", "quiz.pidro-review", "own", "pidro-exit&set=2027-0"]
)
def test_a_broken_link_says_so_and_saves_nothing(link, language):
    pupil = Learner(f"homework={link}&lang={language}")
    assert (pupil.tone, pupil.scene["route"], "homework" in pupil.saved) == ("note", "", False)


def test_only_safari_is_told_how_to_keep_progress_and_only_once_there_is_some():
    safari, other = opened(WORK, safari="yes"), opened(WORK)
    assert "Safari" not in safari.shown and not safari.scene["worthKeeping"]
    for pupil in safari, other:
        finish_tricks(pupil.go_on(), slice(1)).send("open")
    assert safari.scene["worthKeeping"] and "Safari" not in other.shown
    assert copied(safari, "Progress code") == [progress_code(safari.app.progress)]


def test_a_frame_that_keeps_nothing_leads_to_the_same_place_in_its_own_tab():
    framed = finish_tricks(opened(WORK, framed="yes", safari="yes").go_on(), slice(2))
    warning = framed.scene["notSaved"]
    assert warning["certain"] and not opened(WORK, framed="yes").scene["notSaved"]["certain"]
    own_tab = Learner(urlsplit(warning["action"]["href"]).query)
    assert own_tab.scene["marks"] == framed.scene["marks"]
    assert points(own_tab) == [2, None, None]
