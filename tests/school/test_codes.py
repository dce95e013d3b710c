"""Pasted codes go into the gradebook."""

import csv
from datetime import date, timedelta

from tests.classroom.test_codes import SAMPLE as TOTALS
from tests.learner import Learner
from tests.school.people import lesson_file
from tests.tasks.doing import WORK, copied, finish_tricks, homework_code
from tutor.classroom.codes import encode as result_code
from tutor.school.store import assignments, results
from tutor.tasks.homework_codes import HomeworkReport, TaskReport, encode

TODAY = date.today()
EXIT = "quiz=pidro-exit"


def quiz_code(alias, right, set_on=TODAY, day=TODAY):
    return encode(HomeworkReport(alias, set_on, day, (TaskReport(EXIT, 5, right),)))


def paste(teacher, text):
    return teacher.send("open", "teach=codes").send("check", codes=text).tap("Add to the class")


def suggested(teacher):
    rows = [
        row for form in teacher.blocks("form") for group in form["groups"] for row in group["rows"]
    ]
    return [
        dict(row["options"])[row["value"]]
        for row in sorted(rows, key=lambda row: row["name"])
        if row["name"].startswith("whose")
    ]


def with_labels(room, labels="Aino Virtanen\nBo Berg\nBo Lind"):
    return room.teacher().go("pupils").send("add", labels=labels)


def test_homework_done_elsewhere_becomes_an_assignment_with_marks(room):
    teacher = with_labels(room)
    link = WORK.replace("2027-01-02", str(TODAY))
    paste(teacher, f"virtanen, aino: {homework_code(True, True, False, True, True, link=link)}")
    assert suggested(teacher) == ["Aino Virtanen"]
    assert teacher.go_on().tone == "right"
    assert teacher.marks() == [["3/3"], ["–"], ["–"]]
    assert teacher.marks("1")[0] == ["5/5", "3/3", "4/5"]
    assert "4 of 5 right" in teacher.go("pupil", pupil=1).shown


def test_a_name_that_fits_two_pupils_or_none_is_left_for_her(room):
    teacher = paste(
        with_labels(room),
        f"Bo {quiz_code(1, 2)}\nCecilia {quiz_code(2, 3)}\nAino {quiz_code(3, 4)}",
    )
    assert suggested(teacher) == ["Leave out", "Leave out", "Aino Virtanen"]
    teacher.send("check", **{"whose-0": "3", "whose-1": "new"})
    assert teacher.marks() == [["4/5"], ["–"], ["2/5"], ["3/5"]]


def test_pasting_again_adds_nothing_and_can_move_a_code_or_take_it_back(room):
    text = f"Bo {quiz_code(1, 2)}"
    teacher = paste(with_labels(room), text).send("check", **{"whose-0": "2"})
    assert suggested(paste(teacher, text)) == ["Bo Berg"]
    teacher.go_on().send("check")
    assert results.count_in_class(room.db, 1) == 1
    assert paste(teacher, text).send("check", **{"whose-0": "3"}).marks() == [["–"], ["–"], ["2/5"]]
    assert paste(teacher, text).send("check", **{"whose-0": "nobody"}).marks() == [["–"]] * 3


def test_her_choice_stands_until_she_changes_it_and_another_name_asks_her_to_look(room):
    teacher = paste(with_labels(room), f"Moi {quiz_code(1, 2)}").send("check", **{"whose-0": "1"})
    assert suggested(paste(teacher, f"Bo L: tässä {quiz_code(1, 2)}")) == ["Aino Virtanen"]
    assert "given earlier to Aino Virtanen" in teacher.shown and "Choose the pupil" in teacher.shown
    assert teacher.send("check", **{"whose-0": "3"}).marks() == [["–"], ["–"], ["2/5"]]


def test_each_paste_is_a_new_page_so_that_no_earlier_choice_is_put_back(room):
    teacher, text = with_labels(room), quiz_code(1, 2)
    assert paste(teacher, text).route != paste(teacher, text).route


def test_a_failed_table_test_says_so(room):
    mark = TaskReport("quiz=pidro-table-test", 21, 17)
    teacher = paste(
        with_labels(room, "Aino"), f"Aino {encode(HomeworkReport(1, TODAY, TODAY, (mark,)))}"
    )
    assert teacher.go_on().marks() == [["17/21 not passed"]]


def test_a_link_that_she_made_again_the_next_day_fills_the_same_column(room):
    teacher = paste(with_labels(room), f"Aino {quiz_code(1, 5, TODAY - timedelta(1))}").go_on()
    assert paste(teacher, f"Berg {quiz_code(2, 1)}").go_on().marks() == [["5/5"], ["1/5"], ["–"]]


def test_the_same_score_on_the_same_day_for_another_weeks_homework_takes_nothing_back(room):
    teacher = paste(with_labels(room, "Aino"), f"Aino {quiz_code(1, 5, TODAY - timedelta(7))}")
    paste(teacher.go_on(), f"Aino {quiz_code(1, 5)}")
    assert teacher.go_on().marks() == [["5/5", "5/5"]]


def test_codes_join_the_assignment_that_she_set_but_not_last_weeks(room):
    teacher, pupil = room.teacher(), room.pupil("a")
    teacher.go("pupil", pupil=1).send("check", label="Aino")
    teacher.go("pupils").send("add", labels="Bo")
    teacher.set_work(EXIT)
    pupil.send("open", EXIT).take_quiz(True, False, False, False, False)
    earlier = TODAY - timedelta(7)
    text = f"Aino {quiz_code(1, 5)}\nBo {quiz_code(2, 3)}\nBo {quiz_code(2, 4, earlier)}"
    assert paste(teacher, text).go_on().marks() == [["–", "1/5"], ["4/5", "3/5"]]
    assert len(assignments.of_class(room.db, 1)) == 2


def test_her_assignment_gives_a_link_whose_codes_come_back_to_it(room):
    teacher = with_labels(room, "Aino")
    number = teacher.set_work("lesson=pidro-tricks")
    teacher.go("assignment", id=number).tap("Give homework").send(
        "check", address="cards.example/7b/"
    )
    [link] = copied(teacher, "A link for the pupils")
    assert link.startswith("https://cards.example/7b/?homework=")
    pupil = finish_tricks(Learner(link.partition("?")[2]).go_on()).go_on()
    assert paste(teacher, f"Aino {copied(pupil, 'Homework code')[0]}").go_on().marks() == [["5/5"]]


def test_her_own_lesson_is_kept_even_if_unknown_and_is_found_in_her_editor(room):
    author = Learner("teach=editor&lang=en").upload(lesson_file("Mine"))
    author.send("open", "teach=homework&tasks=own&view=share").send("check", address="a.example")
    pupil = Learner(copied(author, "A link for the pupils")[0].partition("?")[2]).go_on()
    text = f"Aino {copied(finish_tricks(pupil, slice(1)).go_on(), 'Homework code')[0]}"
    teacher = paste(with_labels(room, "Aino"), text)
    assert teacher.go_on().marks() == [["1/1"]] and not assignments.of_class(room.db, 1)
    teacher.send("open", "teach=editor").upload(lesson_file("Mine"))
    assert paste(teacher, text).go_on().marks() == [["1/1"]] and "Mine" in teacher.shown


def test_an_old_code_gives_its_totals_to_the_screen_and_the_file(room):
    teacher = paste(room.teacher(), f"Aino {result_code(TOTALS)}").go_on()
    assert teacher.marks() == [["23", "4", "1", "0"]]
    _, row = csv.reader(teacher.send("export", "csv").file.decode().splitlines(), delimiter=";")
    assert (row[0], row[2:]) == ("Aino", ["23", "4", "1", "0"])


def test_a_pupil_cannot_open_the_homework_tools(room):
    for link in "teach=codes", "teach=homework":
        assert "teacher only" in room.pupil("a", link).told
