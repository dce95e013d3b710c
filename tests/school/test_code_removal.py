"""Taking a code's marks away on the pupil's page."""

from datetime import date

from tests.classroom.test_codes import SAMPLE
from tutor.classroom.codes import encode as result_code
from tutor.learning.lessons.loading import course
from tutor.learning.lessons.prover import solution
from tutor.tasks.homework_codes import HomeworkReport, TaskReport, encode

TRICKS, EXIT = "lesson=pidro-tricks", "quiz=pidro-exit"


def code(alias, *marks):
    return encode(HomeworkReport(alias, date.today(), date.today(), marks))


def give(teacher, pupil, text):
    teacher.send("open", "teach=codes").send("check", codes=text).tap("Add to the class")
    teacher.send("check", **{"whose-0": str(pupil)})


def test_only_that_pupils_marks_from_codes_for_that_work_go(room):
    teacher, first = room.teacher(), room.pupil("a")
    room.pupil("b")
    teacher.set_work(TRICKS)
    teacher.set_work(EXIT)
    first.send("open", TRICKS).send("move", solution(course()["pidro-tricks"].steps[0])[0])
    give(teacher, 1, code(1, TaskReport(TRICKS, 5, 5, 3)))
    give(teacher, 1, code(1, TaskReport(EXIT, 5, 4)))
    give(teacher, 2, code(2, TaskReport(TRICKS, 5, 5, 3)))
    assert '"5 of 5 steps done"' in teacher.go("pupil", pupil=1).shown
    teacher.tap("Remove: Tricks").tap("Cancel")
    assert teacher.marks() == [["5/5", "4/5"], ["5/5", "–"]]
    teacher.go("pupil", pupil=1).tap("Remove: Tricks").send("confirm")
    assert "Remove: Tricks" not in teacher.shown
    assert teacher.marks() == [["1/5 begun", "4/5"], ["5/5", "–"]]


def test_a_result_codes_numbers_can_be_removed(room):
    teacher = room.teacher().go("pupils").send("add", labels="Aino")
    assert "came from codes" not in teacher.go("pupil", pupil=1).shown
    give(teacher, 1, result_code(SAMPLE))
    assert teacher.go("results").blocks("marks")
    teacher.go("pupil", pupil=1).tap("result code’s numbers").send("confirm")
    assert not teacher.go("results").blocks("marks")
