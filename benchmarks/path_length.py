"""How long the core paths take, by a model of a pupil: `python -m benchmarks.path_length`."""

from itertools import groupby

from tutor.core.messages import Text
from tutor.i18n import words
from tutor.learning.lessons.loading import core_path
from tutor.learning.lessons.model import Moves, Step, Watch
from tutor.learning.lessons.prover import give, solution
from tutor.learning.quizzes.catalogue import TABLE_TESTS

WORDS_A_MINUTE = 170
# Seconds: to think a task through, to make one move or tap, to watch one, and to fill in a box.
THINKING, OWN_MOVE, OTHERS_MOVE, BOX = 8, 3, 1, 7


def reading(*texts: Text | None) -> float:
    count = sum(len(words("en")(text).split()) for text in texts if text)
    return 60 * count / WORDS_A_MINUTE


def seconds(step: Step) -> float:
    read, taps = reading(step.text, step.done), solution(step)
    if isinstance(step.task, Watch):
        return read + reading(*(each.text for each in step.task.moments)) + OWN_MOVE * len(taps)
    watched = len(give(step, taps).passed) - len(taps) if isinstance(step.task, Moves) else 0
    return read + THINKING + OWN_MOVE * len(taps) + OTHERS_MOVE * watched


def main() -> None:
    for game, script in TABLE_TESTS.items():
        for part, lessons in groupby(core_path(game), lambda lesson: lesson.part):
            steps = [step for lesson in lessons for step in lesson.steps]
            minutes = sum(map(seconds, steps)) / 60
            print(f"{game}, part {part or 1}: {len(steps)} steps, {minutes:.0f} min")
        opening = core_path(game)[0].steps[:-1]
        print(f"{game}, first own deal after {sum(map(seconds, opening)) / 60:.1f} min")
        tasks = [script.question(index, 1).task for index in range(script.length)]
        total = sum(
            seconds(task) if isinstance(task, Step) else THINKING + BOX * len(task.asked)
            for task in tasks
        )
        print(f"{game}, table test: {len(tasks)} questions, {total / 60:.0f} min")


if __name__ == "__main__":
    main()
