from tutor.learning.result import Kind, Mistake, Result
from tutor.progress.model import Progress
from tutor.progress.recording import record, solved_problems


def after(*results):
    progress = Progress()
    for result in results:
        record(progress, result)
    return progress


def test_a_mistake_is_counted_alike_whatever_the_task():
    mistakes = (Mistake("pidro-20", "points-kept", "pidro-score"),)
    kinds = Kind.STEP, Kind.QUESTION, Kind.EXAMPLE
    progress = after(*(Result(kind, "x", rule="pidro-20", mistakes=mistakes) for kind in kinds))
    assert progress.mistakes == {"pidro-20 points-kept": 3}


def test_a_step_goes_to_review_only_if_it_was_stumbled_through_the_first_time():
    clean = Result(Kind.STEP, "lesson", "step", 3, "pidro-15")
    stumbled = Result(Kind.STEP, "lesson", "step", 2, "pidro-15", wrong_tries=1)
    assert list(after(stumbled).missed) == ["pidro-15"]
    again = after(clean, stumbled)
    assert (again.missed, again.lessons["lesson"].stars) == ({}, {"step": 3})


def test_a_result_whose_answers_were_seen_earns_nothing():
    miss = Result(Kind.QUESTION, "quiz", rule="pidro-4")
    seen = [
        Result(kind, "x", score=1, rule="pidro-4", counts=False)
        for kind in (Kind.QUESTION, Kind.QUIZ, Kind.EXAMPLE)
    ]
    progress = after(miss, *seen)
    assert (progress.missed, progress.quizzes, progress.skills) == (after(miss).missed, {}, {})


def test_a_problem_keeps_its_best_stars():
    progress = after(*(Result(Kind.PROBLEM, "pidro", "pidro-3", stars) for stars in (3, 1)))
    assert solved_problems(progress, "pidro") == {"pidro-3": 3}
