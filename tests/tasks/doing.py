"""Doing set work, for a `Learner` or a class's `Person`."""

from tests.learner import Learner
from tests.learning.test_quizzes import take
from tests.school.people import parts_of
from tutor.learning.lessons.loading import course
from tutor.learning.lessons.model import Moves
from tutor.learning.lessons.prover import solution

WORK = "homework=pidro-tricks+drill.pidro-score+quiz.pidro-exit&set=2027-01-02&lang=en"


def finish_tricks(pupil, steps=slice(None)):
    for step in course()["pidro-tricks"].steps[steps]:
        for answer in solution(step):
            pupil.send("move" if isinstance(step.task, Moves) else "pick", answer)
        if pupil.tone != "right":
            pupil.send("check")
        pupil.send("next")
    return pupil


def do_example(pupil, *, right=True):
    exercise = pupil.activity.current.exercise
    values = {name: str(value + (0 if right else 40)) for name, value in exercise.key.items()}
    return pupil.send("check", **values)


def copied(learner, label):
    """The texts that the screen offers to be copied under this label."""
    parts = parts_of(learner.scene["work"])
    return [part["text"] for part in parts if part.get("type") == "copy" and part["label"] == label]


def do_all(pupil, *answers):
    """The tasks of `WORK`, from the first step of its lesson, by the main button alone."""
    finish_tricks(pupil).go_on().send("level", "alone")
    for _ in range(2):
        do_example(pupil).send("next")
    return take(do_example(pupil).go_on(), *answers).go_on()


def homework_code(*answers, link=WORK):
    [code] = copied(do_all(Learner(link).go_on(), *answers), "Homework code")
    return code
