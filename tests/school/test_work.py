"""Setting work, watching it, and the gradebook."""

import csv
import io
from datetime import date, timedelta
from random import Random

import pytest
from openpyxl import load_workbook

from tests.school.people import Room, lesson_file
from tests.tasks.doing import do_example, finish_tricks
from tutor.i18n import LANGUAGES
from tutor.learning.lessons.loading import core_path
from tutor.learning.result import Kind, Result
from tutor.school.store import assignments, results
from tutor.tasks.kinds import minutes, task_at, tasks_at
from tutor.tasks.plans import catalogue, plans

EXIT, TRICKS, SCORE = "quiz=pidro-exit", "lesson=pidro-tricks", "drill=pidro-score"


def test_every_plan_and_offer_is_a_task_and_the_plans_hold_the_core_paths():
    planned = [link for links in plans().values() for link in links]
    for game in "pidro", "preferenssi":
        offered = [link for links in catalogue(game).values() for link in links]
        assert all(task_at(link, {}) for link in offered + planned)
        core = [f"lesson={lesson.id}" for lesson in core_path(game)]
        assert [link for link in planned if link in core] == core
    assert all(2 <= minutes(tasks_at(links, {})) <= 25 for links in plans().values())


def test_a_pupil_is_led_through_a_sequence_and_always_sees_what_is_next(room):
    teacher, pupil = room.teacher(), room.pupil("a")
    teacher.set_work(TRICKS, SCORE, EXIT, title="Monday")
    assert "Monday" in pupil.send("ping").shown
    pupil.tap("Next: Tricks and trumps")
    assert pupil.scene["bar"]["work"]["label"].startswith("0 of 3 done · Next: ")
    finish_tricks(pupil).go_on()
    assert pupil.route.startswith(SCORE)
    pupil.send("level", "alone")
    for _ in range(2):
        do_example(pupil).send("next")
    onward = do_example(pupil).scene["actions"][-1]
    pupil.send("open", onward["value"]).take_quiz(True, False, True, True, True)
    assert "done every task" in pupil.tap("All done").shown
    assert teacher.marks() == [["3/3"]]
    assert teacher.marks(by=1) == [["5/5", "3/3", "4/5"]]


def test_what_she_opens_reaches_its_pupils_once_but_a_link_opens_what_it_names(room):
    chosen, other, teacher = room.pupil("a"), room.pupil("b"), room.teacher()
    assert chosen.app.handle({"do": "ping"}) == {}
    teacher.go("assignment", task=TRICKS).send("mode", "some")
    assert "at least one pupil" in teacher.send("send").told
    teacher.send("pick", "1").send("send")
    assert (chosen.send("ping").route, other.send("ping").route) == (TRICKS, "")
    assert chosen.send("open", "course=pidro").send("ping").route == "course=pidro"
    assert "not set for you" in other.send("open", "work=1").told
    assert teacher.marks() == [["–"], ["– not set for them"]]
    teacher.go("assignment", id=1).send("mode", "all").send("send")
    assert room.pupil("late").route == TRICKS
    linked = room.pupil("linked", "lesson=pidro-points")
    assert linked.send("hint").route == "lesson=pidro-points"


def test_setting_a_quiz_again_starts_afresh_and_erases_nothing(room):
    teacher, pupil = room.teacher(), room.pupil("a", EXIT)
    pupil.take_quiz(*[True] * 5)
    for right in [True, False, False, True, False], [True, True, True, False, True]:
        teacher.set_work(EXIT, now=True)
        pupil.send("ping").go_on()
        pupil.take_quiz(*right).send("again").take_quiz(*[True] * 5)
    assert teacher.marks() == [["2/5", "4/5"]]
    [attempts] = teacher.go("pupil", pupil=1).blocks("folded")[1]["blocks"]
    told = [row["notes"][0].split(" · ") for row in attempts["groups"][0]["rows"]]
    assert [score[0] for _, score in told] == ["5", "4", "5", "2", "5"]
    assert all(str(date.today().year) in when for when, _ in told)


def test_a_second_tab_follows_and_cannot_rewind_the_quiz(room):
    first, second = room.pupil("a", EXIT), room.pupil("a", EXIT)
    first.take_quiz(False, True)
    assert "another tab" in second.send("hint").told
    assert second.activity.right == [False, True]


def test_due_dates_tell_late_from_missing(room):
    early, late, _, teacher = *(room.pupil(name, TRICKS) for name in "abc"), room.teacher()
    yesterday = date.today() - timedelta(days=1)
    teacher.go("assignment", task=TRICKS)
    assert "already passed" in teacher.send("assign", due=yesterday.isoformat()).told
    assert "not a date" in teacher.send("assign", due="31.2.").told
    teacher.send("assign", due=date.today().isoformat())
    finish_tricks(early)
    room.db.write("UPDATE results SET at = at - 2 * 86400")
    teacher.go("assignment", id=1).send("check", due=yesterday.isoformat())
    assert "was due" in late.send("open", "").shown
    finish_tricks(late.send("open", TRICKS))
    assert teacher.marks() == [["5/5"], ["5/5 done late"], ["– missing"]]


def test_looking_at_a_plan_leaves_nothing_and_a_changed_one_is_a_draft_until_set(room):
    teacher, pupil = room.teacher(), room.pupil("a")
    teacher.go("work").tap("Pidro: the rules").tap("Try as a pupil: Bidding", title="", due="")
    assert teacher.route == "lesson=pidro-bidding"
    teacher.send("hint").send(*map(teacher.scene["bar"]["home"].get, ("do", "value")))
    assert not assignments.of_class(room.db, 1)
    teacher.send("remove", "lesson=pidro-deal").send("up", TRICKS).send("up", TRICKS)
    [draft] = assignments.of_class(room.db, 1)
    assert (draft.tasks[0], len(draft.tasks), teacher.route[-4:]) == (TRICKS, 8, "id=1")
    assert "the rules" not in room.pupil("a").shown
    teacher.send("assign")
    assert "Pidro: the rules" in pupil.send("ping").shown


def test_her_own_lesson_is_set_marked_and_there_after_a_restart(tmp_path):
    with Room(tmp_path) as room:
        teacher = room.teacher().go("work")
        assert "cannot be used" in teacher.upload(b"title = 3").told
        teacher.upload(lesson_file("Oma juttu")).send("send")
        teacher.send("open", "teach=editor").send("start", "pidro")
    with Room(tmp_path) as room:
        assert room.pupil("a").send("move", "KH").scene["title"] == "Oma juttu"
        teacher = room.teacher()
        assert teacher.marks() == [["1/1"]]
        assert "Oma juttu" in teacher.go("pupil", pupil=1).shown
        assert "part of an assignment" in teacher.go("work").tap("Remove: Oma").told
        assert "cannot be used" in teacher.tap("Use the lesson that I have made").told


def test_she_sees_who_is_stuck_in_lessons_drills_and_quizzes(room):
    room.pupil("fine", TRICKS).send("move", "KH")
    room.pupil("lesson", "lesson=pidro-scoring").send("check", answer="7").send("hint").send("hint")
    drilling = room.pupil("drill", f"{SCORE}&seed=5")
    do_example(do_example(drilling, right=False).send("next"), right=False)
    room.pupil("quiz", EXIT).take_quiz(False, False)
    room.pupil("failed", EXIT).take_quiz(False, True, False, False, True)
    room.pupil("thinking", EXIT).take_quiz(True, False)
    room.pupil("gone").app.close()
    teacher = room.teacher()
    tiles = teacher.tiles()
    assert [tile["state"] for tile in tiles] == ["working", *["stuck"] * 4, "working", "away"]
    assert tiles[5]["where"] == "Exit quiz, at question 3 of 5"
    assert tiles[4]["notes"] == "Exit quiz: 2 of 5 right"
    assert "Rule 20" in teacher.shown
    assert teacher.app.handle({"do": "ping"}) == {}
    room.db.write("UPDATE pupils SET acted = acted - 200")
    states = [tile["state"] for tile in teacher.send("ping").blocks("pupils")[0]["pupils"]]
    assert (states[0], states[5]) == ("working", "stuck")


def test_tapping_a_pupil_shows_their_screen_and_what_they_answered(room):
    pupil = room.pupil("a", f"{SCORE}&seed=5")
    wrong = pupil.activity.current.exercise.key["0-score-0"] + 40
    do_example(pupil, right=False).send("open", "lesson=pidro-scoring").send("check", answer="77")
    pupil.send("open", TRICKS).send("step", "only-trumps").send("move", "AH")
    teacher = room.teacher().tap(pupil.alias)
    rows = [row for group in teacher.blocks("form")[-1]["groups"] for row in group["rows"]]
    assert [row["shown"] for row in rows[:3]] == ["A♥", "77", str(wrong)]
    assert "In hand: " in rows[0]["label"] and pupil.told.replace("**", "") in rows[0]["notes"]
    assert teacher.blocks("table") == pupil.blocks("table")
    assert "Kädessä" in teacher.send("language", "fi").shown


def test_a_step_is_one_result_however_often_it_is_shown_and_its_hints_are_kept(room):
    room.pupil("a", TRICKS).send("hint").send("move", "KH").send("hint").send("language", "fi")
    room.pupil("a", TRICKS).send("next")
    [entry] = results.of_pupil(room.db, 1)
    assert (entry.score, entry.hints) == (2, 1)
    teacher = room.teacher()
    assert "1 hint" in teacher.go("pupil", pupil=1).shown
    room.pupil("a", TRICKS).send("step", "first-trick").send("move", "KH")
    assert teacher.marks("skill") == [["0/1"]]


@pytest.mark.parametrize("seed", range(20))
def test_a_drills_mark_is_the_longest_faultless_run_done_alone(room, seed):
    chance, teacher = Random(seed), room.teacher()
    room.pupil("a")
    teacher.set_work(SCORE)
    examples = chance.choices("RRWh", k=chance.randint(1, 9))
    for place, letter in enumerate(examples):
        result = Result(Kind.EXAMPLE, "pidro-score", score=int(letter != "W"), counts=letter != "h")
        results.add(room.db, 1, 4e9 + place, result, {})
    longest = max(run.count("R") for run in "".join(examples).split("W"))
    assert teacher.marks()[0][0].split()[0] == f"{min(3, longest)}/3"


@pytest.mark.parametrize("language", LANGUAGES)
def test_exports_have_her_labels_as_text_and_plain_numbers_with_their_maximums(room, language):
    teacher, pupil = room.teacher(), room.pupil("a")
    teacher.go("pupils").send("add", labels="Öhman\n=1+1\nÅke")
    teacher.go("pupil", pupil=1).send("check", label="Aino")
    teacher.set_work(TRICKS, EXIT, title="=cmd()")
    pupil.send("open", EXIT).take_quiz(True, True, False, True, True)
    teacher.send("language", language).go("results")
    text = teacher.send("export", "csv").file.decode("utf-8")
    head, *rows = csv.reader(text.removeprefix("\ufeff").splitlines(), delimiter=";")
    assert text[0] == "\ufeff" and [row[0] for row in rows] == ["'=1+1", "Aino", "Åke", "Öhman"]
    assert rows[1][2:] == ["1", "", "4"]
    assert head[2].startswith("'=cmd") and head[4].endswith(" 5)")
    work, skills, attempts = load_workbook(io.BytesIO(teacher.send("export", "xlsx").file))
    assert (work["A2"].value, work["A2"].data_type, work["E3"].value) == ("=1+1", "s", 4)
    numbers = [cell.value for cell in skills[3][2:]]
    assert (sum(numbers[::2]), sum(numbers[1::2])) == (4, 5)
    assert [cell.value for cell in attempts[2]][4:6] == [4, 5]
    assert attempts["C2"].value.date() == date.today()


def test_past_the_limit_of_results_an_answer_is_refused(room, monkeypatch):
    monkeypatch.setattr(results, "MOST_RESULTS", 1)
    pupil = room.pupil("a", "lesson=pidro-scoring").send("check", answer="77")
    assert "the limit" in pupil.send("check", answer="78").told


def test_a_quiz_that_is_set_twice_takes_a_try_for_each(room):
    teacher, pupil = room.teacher(), room.pupil("a")
    first, second = teacher.set_work(EXIT), teacher.set_work(EXIT)
    pupil.send("open", f"work={second}").go_on().take_quiz(*[True] * 5)
    assert teacher.marks() == [["–", "5/5"]]
    pupil.send("open", f"work={first}").go_on().take_quiz(*[False] * 5)
    assert teacher.marks() == [["0/5", "5/5"]]
    assert len({each["title"] for each in teacher.blocks("marks")[0]["head"]}) == 2


def test_she_sets_her_lesson_straight_from_the_editor(room):
    teacher = room.teacher().send("open", "teach=editor").send("start", "pidro")
    teacher.send("add-all", "pidro-tricks").send("view", "steps").tap("Set it").send("send")
    assert room.pupil("a").send("move", "KH").tone == "right"
