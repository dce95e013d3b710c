"""How long tasks take, by a model of a pupil who reads everything and makes no mistakes."""

from tutor.core.messages import Text
from tutor.games import GAMES
from tutor.i18n import words
from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.drills.exercise import Exercise
from tutor.learning.lessons.model import Embedded, Moves, Step, Watch
from tutor.learning.lessons.prover import give, solution
from tutor.learning.quizzes.catalogue import TABLE_TESTS, Quiz, quiz_named

WORDS_A_MINUTE = 170
# Seconds: to think a task through, to make one move or tap, to watch one, and to fill in a box.
THINKING, OWN_MOVE, OTHERS_MOVE, BOX = 8, 3, 1, 7
# A quiz question, with the reading of its explanation.
QUESTION = 35


def _reading(*texts: Text | None) -> float:
    count = sum(len(words("en")(text).split()) for text in texts if text)
    return 60 * count / WORDS_A_MINUTE


def _exercise_seconds(exercise: Exercise) -> float:
    return THINKING + BOX * len(exercise.asked)


def example_seconds(drill_id: str) -> float:
    drill = DRILLS[drill_id]
    return _exercise_seconds(drill.example(1, GAMES[drill.game].usual_rules))


def quiz_seconds(quiz: Quiz) -> float:
    if not quiz.at_table:
        return QUESTION * quiz.length
    script = TABLE_TESTS[quiz.game]
    tasks = (script.question(index, 1).task for index in range(script.length))
    return sum(
        step_seconds(task) if isinstance(task, Step) else _exercise_seconds(task) for task in tasks
    )


def step_seconds(step: Step) -> float:
    if isinstance(step.task, Embedded):
        quiz = quiz_named(step.task.id) if step.task.kind == "quiz" else None
        return quiz_seconds(quiz) if quiz else example_seconds(step.task.id)
    read, taps = _reading(step.text, step.done), solution(step)
    if isinstance(step.task, Watch):
        return read + _reading(*(each.text for each in step.task.moments)) + OWN_MOVE * len(taps)
    watched = len(give(step, taps).passed) - len(taps) if isinstance(step.task, Moves) else 0
    return read + THINKING + OWN_MOVE * len(taps) + OTHERS_MOVE * watched
