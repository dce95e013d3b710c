"""Tests with grades."""

import io
import json

import pytest
from openpyxl import load_workbook

from tests.school.people import parts_of
from tutor.games import GAMES
from tutor.learning.lessons.loading import core_path, first_lessons
from tutor.learning.lessons.prover import solution
from tutor.school.store import papers
from tutor.school.work import exams
from tutor.screens.pupil.open_question import marked


def sitting(room, device):
    return room.pupil(device).send("start")


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_told_until_she_closes_it_and_then_everything(room, game):
    teacher = room.teacher()
    number = teacher.open_exam(game)
    pupil = sitting(room, "a").answer_exam(True, False, True, True, False, True)
    assert "answered **6** of 6" in pupil.shown
    pupil.send("hand-in").send("open", "").send("open", "mine=progress")
    for scene in map(json.loads, pupil.app.heard):
        assert not scene["feedback"] or scene["feedback"]["tone"] == "note"
        assert {part.get("mark") or "" for part in parts_of(scene)} <= {"", "picked", "new"}
        assert not any(mark.get("missed") for mark in scene["marks"])
    assert "review" not in pupil.shown and "Grade" not in "".join(pupil.app.heard)
    assert teacher.marks() == [["4/6", "7"]]
    pupil.send("open", f"work={number}")
    teacher.go("assignment", id=number).send("close").send("confirm")
    assert "4 of 6 points. Grade 7." in pupil.send("ping").shown
    assert [pupil.send("step", str(n)).tone for n in (1, 2)] == ["right", "wrong"]
    assert "Grade 7" in teacher.go("pupil", pupil=1).tap("Test: ").shown


def test_no_device_of_the_pupils_reaches_help_during_it(room):
    number = room.teacher().open_exam()
    other = room.pupil("a", "rules=pidro")
    pupil = room.pupil("a", f"work={number}").send("start")
    assert other.send("ping").route == pupil.route
    key = pupil.scene["key"]
    for intent in (
        ("open", "rules=pidro"),
        ("rule", "pidro-1"),
        ("peek", "quiz=pidro-exit"),
        ("hint",),
    ):
        assert (pupil.send(*intent).scene["key"], pupil.tone, pupil.scene["terms"]) == (
            key,
            None,
            {},
        )
    assert pupil.app.handle({"do": "term", "value": "pidro-trump"}) == {}
    assert room.pupil("phone", f"me={room.code('a')}&lesson=pidro-tricks").scene["key"] == key


def test_there_is_one_attempt_and_answers_outlive_a_reload_until_handed_in(room):
    teacher = room.teacher()
    number = teacher.open_exam()
    sitting(room, "a").answer_exam(False, True)
    back = room.pupil("a")
    assert [mark["done"] for mark in back.scene["marks"]][:3] == [True, True, False]
    assert teacher.marks() == [["– begun", "–"]]
    back.send("step", "7").send("hand-in").send("start").send("open", f"work={number}&question=1")
    assert "handed in" in back.send("start").send("pick", "1").shown
    assert [paper.points for paper in papers.of_pupil(room.db, 1)] == [1]


def test_each_pupil_has_other_cards_on_the_same_rules(room):
    room.teacher().open_exam(length="12")
    seen = set()
    for device in "abcd":
        pupil = sitting(room, device)
        seen.add(tuple(pupil.send("step", str(n)).shown for n in range(1, 13)))
        assert str(pupil.activity.paper.seed) not in "".join(pupil.app.heard)
    assert len(seen) == 4


def test_closing_collects_the_papers_and_reopening_lets_in_only_those_who_missed_it(room):
    teacher = room.teacher()
    number = teacher.open_exam()
    writing, absent = sitting(room, "a").answer_exam(True), room.pupil("b")
    assert "Still writing: 1" in teacher.go("assignment", id=number).send("close").shown
    teacher.send("confirm")
    assert "1 of 6 points" in writing.send("check", answer="3").shown
    assert "did not take it" in absent.send("start").shown
    assert teacher.marks() == [["1/6", "4"], ["– missing", "–"]]
    teacher.go("assignment", id=number).tap("for those who missed it")
    assert "handed in" in writing.send("start").shown
    assert absent.send("ping").send("start").route.endswith("question=1")


def test_she_sets_the_limits_and_the_grades_follow(room):
    teacher = room.teacher()
    number = teacher.open_exam(length="10")
    sitting(room, "a").answer_exam(True, True, True).send("step", "11").send("hand-in")
    assert teacher.marks() == [["3/10", "4"]]
    teacher.go("assignment", id=number)
    assert "fewer points" in teacher.send("check", **{"grade-6": "2"}).told
    assert "from 1 to 10" in teacher.send("check", **{"grade-10": "11"}).told
    teacher.send("check", length="20", **{"grade-5": " 2,0", "grade-6": "3"})
    assert teacher.marks() == [["3/10", "6"]]
    assert "of 1 pupil" in teacher.go("assignment", id=number).send("ask-delete").shown


def test_her_own_trial_is_kept_nowhere(room):
    teacher = room.teacher().go("assignment", test="pidro").tap("Try the test")
    assert "0 of 12 points" in teacher.send("step", "13").send("hand-in").shown
    assert teacher.send("step", "1").scene["feedback"]["title"] == "No answer"
    assert "Least points" in teacher.send("leave").shown
    assert room.db.read("SELECT * FROM papers") == room.db.read("SELECT * FROM assignments") == []


@pytest.mark.parametrize("game", GAMES)
def test_every_scope_gives_questions_whose_solutions_earn_the_point(game):
    for seed, scope in enumerate(exams.scopes(game)):
        exam = exams.new_exam(GAMES[game].usual_rules, scope, 20)
        for place in range(20):
            step = exams.question_of(exam, seed, place)
            assert marked(step, " ".join(solution(step))).attempt.solved, step.id


@pytest.mark.parametrize("length", exams.LENGTHS)
def test_by_the_usual_limits_a_pass_takes_a_third_and_a_test_keeps_to_its_lessons(length):
    exam = exams.new_exam(GAMES["pidro"].usual_rules, exams.CORE, length)
    assert all(
        (exam.grade(points) > 4) == (points >= 0.33 * length) for points in range(length + 1)
    )
    lessons = {first_lessons()[rule] for rule in exam.rules}
    assert lessons <= {each.id for each in core_path("pidro")} and len(lessons) >= 6


def test_a_pupil_cannot_step_out_of_it_as_somebody_else(room):
    teacher = room.teacher()
    teacher.open_exam()
    pupil, friend = sitting(room, "a"), room.pupil("b")
    teacher.go("classes").send("new-class", new="7B")
    for taps in ["leave", "sign-out"], ["new"], ["check"]:
        pupil.send("open", "who=me")
        for tap in taps:
            pupil.send(tap, code=room.code("b"))
        assert "Hand in the test first" in pupil.told
    assert room.pupil("a", f"join={room.class_code()}").alias == pupil.alias != friend.alias
    assert room.db.read("SELECT count(*) FROM pupils") == [(2,)]


def test_a_typed_answer_counts_though_the_test_is_closed_before_the_next_tap(room):
    teacher = room.teacher()
    number = teacher.open_exam("preferenssi", length="20")
    pupil = sitting(room, "a")
    while not pupil.blocks("number"):
        pupil.send("check")
    assert pupil.blocks("number")[0]["savesItself"]
    pupil.send("keep", answer=solution(pupil.activity.question.step)[0])
    teacher.go("assignment", id=number).send("close").send("confirm")
    assert teacher.marks() == [["1/20", "4"]]
    attempts = load_workbook(io.BytesIO(teacher.send("export", "xlsx").file)).worksheets[2]
    assert [cell.value for cell in attempts[2]][3:6] == ["Test: Preferenssi", 1, 20]


def test_its_own_page_does_not_say_that_it_comes_next(room):
    room.teacher().open_exam()
    pupil = room.pupil("a")
    assert "Start the test" in str(pupil.scene["actions"]) and not pupil.scene["bar"].get("work")
    assert "Test: Pidro" in pupil.send("open", "rules=pidro").scene["bar"]["work"]["label"]
