"""The app in a package, with the platform's part played in Python."""

from random import Random

import pytest

from tests.learner import Learner
from tests.learning.referee import Referee, right_answer
from tests.learning.test_quizzes import take
from tests.progress.test_samples import sample
from tests.school.people import lesson_file
from tests.tasks.doing import do_all, finish_tricks
from tutor.app.platform import PlatformApp
from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.lessons.loading import course
from tutor.progress import codec
from tutor.progress.codes import progress_code
from tutor.progress.model import LessonProgress, Progress, Skill
from tutor.scorm.package import Package
from tutor.scorm.suspending import resume, suspend
from tutor.tasks.homework_codes import find_homework_codes

WORK = Package("en", "pidro-tricks drill.pidro-score quiz.pidro-exit")


class Enrolled(Learner):
    def __init__(self, package, data=None, **fields):
        self.package, self.app, self.saved = package, PlatformApp(package, {}), None
        self.post({"do": "hello", "value": "student=7", "saved": data, "fields": fields})

    @property
    def mark(self):
        return self.scene["report"]["status"], self.scene["report"]["score"]

    def elsewhere(self, package=None):
        return Enrolled(package or self.package, self.scene["report"]["data"])


def test_it_opens_on_the_first_lesson_and_goes_on_from_the_platforms_data_alone():
    pupil = Enrolled(WORK)
    assert (pupil.scene["route"], pupil.mark) == ("lesson=pidro-tricks", ("incomplete", 0))
    other = finish_tricks(pupil, slice(3)).send("language", "sv").elsewhere()
    assert (other.shown, other.scene["marks"]) == (pupil.shown, pupil.scene["marks"])
    assert other.mark == ("incomplete", 100 * 3 // 5 // 3)
    assert "changes" not in other.scene


def test_the_score_is_the_mean_of_the_tasks_and_a_second_try_at_a_quiz_changes_nothing():
    pupil = do_all(Enrolled(WORK), True, False, False, True, True)
    assert pupil.mark == ("completed", (100 + 100 + 60) // 3)
    assert "KT-" not in pupil.shown and "86/100" in pupil.shown
    [found] = find_homework_codes(pupil.send("open", "mine=progress").shown)
    assert [mark.points for mark in found.report.marks] == [5, 3, 3]
    again = take(pupil.elsewhere().send("open", "quiz=pidro-exit&seed=5"), *[True] * 5)
    assert again.mark == pupil.mark


def test_hints_cost_score_but_not_completion():
    pupil = finish_tricks(Enrolled(Package("en", "pidro-tricks")).send("hint"))
    assert pupil.mark[0] == "completed" and 80 <= pupil.mark[1] < 100


def test_the_whole_tutor_is_complete_with_one_table_test():
    pupil = Enrolled(Package("en"))
    assert pupil.scene["route"] == ""
    referee = Referee("quiz=pidro-table-test&seed=3")
    referee.app = pupil.app
    referee.scene = pupil.send("open", "quiz=pidro-table-test&seed=3").scene
    report = referee.sit(right_answer).scene["report"]
    assert (report["status"], report["score"]) == ("completed", 10)


def test_a_mended_package_keeps_the_stars():
    def package(title):
        return Package("en", "lesson.mine", [lesson_file(title).decode()])

    pupil = finish_tricks(Enrolled(package("Tircks")), slice(1))
    assert pupil.elsewhere(package("Tricks")).mark == ("completed", 100)


@pytest.mark.parametrize("link", ["teach=menu", "teach=editor", "teach=codes", "print=pidro"])
def test_the_teachers_tools_are_shut(link):
    assert "teacher only" in Enrolled(WORK).send("open", link).told


def test_nobody_elses_code_is_taken_and_nothing_can_be_wiped():
    code = progress_code(finish_tricks(Learner("lesson=pidro-tricks")).app.progress)
    pupil = finish_tricks(Enrolled(WORK), slice(1))
    pupil.send("open", f"progress={code}").send("check", code=code).send("wipe")
    assert pupil.elsewhere().mark == ("incomplete", 6)


@pytest.mark.parametrize("data", ["junk", "s1-AAAA", "s1-ä", "s1-eNoDAAAAAAE"])
def test_data_that_cannot_be_read_lowers_no_mark(data):
    pupil = Enrolled(WORK, data, status="completed", score="86.0")
    assert "start afresh" in pupil.told and pupil.mark == ("completed", 86)


def test_a_later_releases_data_is_not_written_over():
    pupil = finish_tricks(Enrolled(WORK, "s2-AAAA"), slice(1))
    assert "report" not in pupil.scene and pupil.scene["notSaved"]["certain"]


def test_version_1_data_opens_for_ever():
    assert Enrolled(WORK, sample("suspend-data.txt").strip()).mark == ("incomplete", 20)


def everything_done(seed):
    chance, progress = Random(seed), Progress()
    for name, lesson in course().items():
        progress.lessons[name] = LessonProgress(
            {step.id: chance.randint(1, 3) for step in lesson.steps}
        )
    for name in DRILLS:
        progress.skills[name] = Skill(3, seen=list(range(1, chance.randint(2, 400))))
    return progress


@pytest.mark.parametrize("seed", range(5))
def test_every_star_of_the_whole_course_fits(seed):
    progress = everything_done(seed)
    text, is_whole = suspend(progress, "lesson=pidro-deal", ())
    assert is_whole and len(text) < 4096 and text.isascii()
    assert codec.load(resume(text)[0]).lessons == progress.lessons


def test_what_does_not_fit_is_told_and_costs_no_mark():
    pupil = do_all(Enrolled(WORK), *[True] * 5)
    pupil.app.progress.lessons |= everything_done(0).lessons | {
        "pidro-tricks": pupil.app.progress.lessons["pidro-tricks"]
    }
    assert "otherwise" not in pupil.send("open").scene["notSaved"]
    pupil.app.progress.draft = Random(0).randbytes(4000).hex()
    assert "no room" in pupil.send("open").scene["notSaved"]["otherwise"]
    assert len(pupil.scene["report"]["data"]) < 4096
    assert pupil.elsewhere().mark == ("completed", 100)
