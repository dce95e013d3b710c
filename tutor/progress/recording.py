"""The one place where a result changes a learner's progress."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from hashlib import sha256

from tutor.formats.saved import MOST_COUNTED
from tutor.learning.result import MASTERY, MOST_STARS, Kind, Result
from tutor.progress.homework import quiz_seed, tally_name
from tutor.progress.model import (
    OWED_AFTER_A_MISS,
    LessonProgress,
    OwnMistake,
    Progress,
    QuizRecord,
    Skill,
    now,
)

# A skill's weak point when the wrong answer matched no known misconception.
_PLAIN_SLIP = "slip"
MOST_OWN_MISTAKES = 50
_collected: ContextVar[list[Result]] = ContextVar("collected")


@contextmanager
def collecting() -> Iterator[list[Result]]:
    """The results that this thread records meanwhile. Progress keeps only their sum."""
    results: list[Result] = []
    token = _collected.set(results)
    try:
        yield results
    finally:
        _collected.reset(token)


def record(progress: Progress, result: Result) -> None:
    _collected.get([]).append(result)
    _count_mistakes(progress.mistakes, result)
    _record_homework(progress, result)
    match result.kind:
        case Kind.STEP:
            _record_step(progress, result)
        case Kind.QUESTION:
            _record_question(progress, result)
        case Kind.QUIZ:
            _record_quiz(progress, result)
        case Kind.EXAMPLE:
            _record_example(progress, result)
        case Kind.PROBLEM:
            solved = progress.lessons.setdefault(_problems_name(result.activity), LessonProgress())
            solved.earn(result.item, result.score)


def _count_mistakes(counts: dict[str, int], result: Result) -> None:
    for mistake in result.mistakes:
        if mistake.rule:
            name = f"{mistake.rule} {mistake.misconception}".strip()
            counts[name] = min(MOST_COUNTED, counts.get(name, 0) + 1)


def _record_homework(progress: Progress, result: Result) -> None:
    """A task may be set many times, and a result counts for one of them.

    That is the one whose cards it had, or else the one that was opened last.
    """
    name, records = tally_name(result.kind, result.activity), progress.homework

    def claim(each: str) -> tuple[bool, int]:
        return result.seed == quiz_seed(each, progress.alias, name), records[each].opened

    if not (holding := [each for each in records if name in records[each].tallies]):
        return
    homework = records[max(holding, key=claim)]
    _count_mistakes(homework.mistakes, result)
    before = homework.tallies[name]
    if result.kind is Kind.EXAMPLE:
        homework.tallies[name] = before.after_example(result.score, counts=result.counts)
    elif result.kind is Kind.QUIZ and result.counts:
        homework.tallies[name] = before.after_quiz(result.score, passed=result.passed)
    done = progress.lessons.get(result.activity, LessonProgress()).stars
    is_new_step = result.kind is Kind.STEP and result.score > 0 and result.item not in done
    if is_new_step or homework.tallies[name].points != before.points:
        homework.day = date.today().toordinal()


def _problems_name(game: str) -> str:
    """Since version 1, the format has kept a game's problems among the lessons."""
    return f"problems-{game}"


def solved_problems(progress: Progress, game: str) -> dict[str, int]:
    """Their stars, by id."""
    return progress.lessons.get(_problems_name(game), LessonProgress()).stars


def keep_mistake(progress: Progress, game: str, deal_record: str) -> None:
    """To practise later. Past `MOST_OWN_MISTAKES` the solved ones go, and then the oldest."""
    mistakes = progress.own_mistakes
    mistakes.setdefault(sha256(deal_record.encode()).hexdigest()[:8], OwnMistake(game, deal_record))
    while len(mistakes) > MOST_OWN_MISTAKES:
        del mistakes[max(mistakes, key=lambda name: mistakes[name].solved)]


def _record_step(progress: Progress, result: Result) -> None:
    if not result.score:
        return
    lesson = progress.lessons.setdefault(result.activity, LessonProgress())
    stumbled = result.wrong_tries and result.score < MOST_STARS
    if stumbled and result.rule and result.item not in lesson.stars:
        _send_to_review(progress, result.rule)
    lesson.earn(result.item, result.score)


def _record_question(progress: Progress, result: Result) -> None:
    """A missed rule is cleared by two right answers in a row, or four that could be guesses."""
    rule = result.rule
    if not result.score:
        _send_to_review(progress, rule)
    elif result.counts and rule in progress.missed:
        progress.missed[rule] -= 1 if result.guessable else 2
        if progress.missed[rule] <= 0:
            del progress.missed[rule]
        _date(progress, rule)


def _record_quiz(progress: Progress, result: Result) -> None:
    if result.counts:
        quiz = progress.quizzes.setdefault(result.activity, QuizRecord())
        quiz.best = max(quiz.best, result.score)
        quiz.passed |= result.passed
        quiz.first = result.score if quiz.first is None else quiz.first


def _record_example(progress: Progress, result: Result) -> None:
    """A faultless example lengthens the run of them. A skill's first mistake ends its run."""
    if result.mistakes:
        first = {mistake.skill: mistake for mistake in reversed(result.mistakes)}
        for name, mistake in (first | {result.activity: result.mistakes[0]}).items():
            skill = progress.skills.setdefault(name, Skill())
            skill.streak, skill.weak = 0, mistake.misconception or _PLAIN_SLIP
            _date(progress, name)
    elif result.counts:
        skill = progress.skills.setdefault(result.activity, Skill())
        skill.streak, skill.weak = min(MASTERY, skill.streak + 1), ""
        _date(progress, result.activity)


def _send_to_review(progress: Progress, rule: str) -> None:
    progress.missed[rule] = OWED_AFTER_A_MISS
    _date(progress, rule)


def _date(progress: Progress, name: str) -> None:
    """Always later than before, even on a device whose clock is behind."""
    progress.reviewed_at[name] = max(now(), progress.reviewed_at.get(name, 0) + 1)
