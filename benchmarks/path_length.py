"""How long the core paths take, by a model of a pupil: `python -m benchmarks.path_length`."""

from itertools import groupby

from tutor.learning.durations import quiz_seconds, step_seconds
from tutor.learning.lessons.loading import core_path
from tutor.learning.quizzes.catalogue import TABLE_TEST, TABLE_TESTS, Quiz


def main() -> None:
    for game in TABLE_TESTS:
        for part, lessons in groupby(core_path(game), lambda lesson: lesson.part):
            steps = [step for lesson in lessons for step in lesson.steps]
            minutes = sum(map(step_seconds, steps)) / 60
            print(f"{game}, part {part or 1}: {len(steps)} steps, {minutes:.0f} min")
        opening = core_path(game)[0].steps[:-1]
        print(f"{game}, first own deal after {sum(map(step_seconds, opening)) / 60:.1f} min")
        test = Quiz(f"{game}-{TABLE_TEST}", game, TABLE_TEST)
        print(f"{game}, table test: {test.length} questions, {quiz_seconds(test) / 60:.0f} min")


if __name__ == "__main__":
    main()
