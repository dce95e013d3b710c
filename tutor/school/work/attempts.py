"""A pupil's results gathered into attempts, and into skills."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from tutor.i18n import Translator
from tutor.learning.lessons.loading import course, first_lessons
from tutor.learning.result import MOST_STARS, Kind
from tutor.school.store.papers import Paper
from tutor.tasks.entries import Entry

# A longer pause begins a new attempt at a lesson or a drill.
_SITTING_SECONDS = 45 * 60


@dataclass
class Attempt:
    """One try at a quiz, or one sitting at a lesson, a drill or problems.

    `right` of `tried` went right at once and without help. `helped` counts a drill's examples that
    were half done, or seen before.
    """

    first: Entry
    last_at: float
    right: int = 0
    tried: int = 0
    hints: int = 0
    wrong_answers: int = 0
    helped: int = 0
    is_unfinished: bool = False
    passed: bool = False

    def notes(self, say: Translator) -> list[str]:
        is_quiz = self.first.is_a(Kind.QUIZ) or self.first.is_a(Kind.QUESTION)
        notes = {
            "state-passed": self.passed,
            "attempt-unfinished": self.is_unfinished,
            "attempt-seen-before": is_quiz and not self.first.counts,
            "attempt-helped": self.helped,
            "attempt-undated": not self.first.is_dated,
        }
        return [say.phrase(key, count=self.helped) for key, holds in notes.items() if holds]


def _is_unaided(entry: Entry) -> bool:
    if entry.is_a(Kind.STEP) or entry.is_a(Kind.PROBLEM):
        return entry.score == MOST_STARS
    return bool(entry.score and entry.counts)


def _add(attempt: Attempt, entry: Entry) -> None:
    attempt.last_at = entry.at
    if entry.is_a(Kind.QUIZ):
        attempt.right, attempt.tried, attempt.passed = entry.score, entry.most, entry.passed
        attempt.is_unfinished = False
    elif entry.is_a(Kind.QUESTION):
        attempt.right, attempt.tried = attempt.right + entry.score, attempt.tried + 1
        attempt.wrong_answers += not entry.score
        attempt.is_unfinished = True
    elif entry.is_a(Kind.STEP) and not entry.score:
        attempt.wrong_answers += 1
    else:
        attempt.right, attempt.tried = attempt.right + _is_unaided(entry), attempt.tried + 1
        attempt.hints += entry.hints
        attempt.wrong_answers += not entry.score
        attempt.helped += not entry.counts


def attempts_in(entries: Iterable[Entry]) -> list[Attempt]:
    """From one pupil's results. Both are oldest first."""
    attempts: list[Attempt] = []
    latest: dict[tuple[str, str, int], Attempt] = {}
    for entry in entries:
        if entry.is_a(Kind.CODE):
            continue
        is_quiz = entry.is_a(Kind.QUIZ) or entry.is_a(Kind.QUESTION)
        name = (Kind.QUIZ.name if is_quiz else entry.kind, entry.activity, entry.seed)
        attempt = latest.get(name)
        if attempt is None or not (
            attempt.is_unfinished if is_quiz else entry.at - attempt.last_at < _SITTING_SECONDS
        ):
            attempt = latest[name] = Attempt(entry, entry.at)
            attempts.append(attempt)
        _add(attempt, entry)
    return attempts


@cache
def _unmarked_steps() -> set[tuple[str, str]]:
    steps = ((lesson.id, step) for lesson in course().values() for step in lesson.steps)
    return {(lesson, step.id) for lesson, step in steps if not step.is_marked}


def skills_in(entries: Sequence[Entry], papers: Iterable[Paper]) -> dict[str, tuple[int, int]]:
    """For each skill, known by the link of its lesson or drill: right at once and alone, and tried.

    A lesson's step counts once, as it went the first time. So does a quiz's set of cards.
    """
    skills = {rule: f"lesson={lesson}" for rule, lesson in first_lessons().items()}
    verdicts = [
        (skills.get(answer.rule), answer.is_right)
        for paper in papers
        if paper.handed_in
        for answer in paper.answers.values()
    ]
    steps_met = set(_unmarked_steps())
    for entry in entries:
        if entry.is_a(Kind.STEP) and (entry.activity, entry.item) not in steps_met:
            steps_met.add((entry.activity, entry.item))
            verdicts.append((skills.get(entry.rule), _is_unaided(entry)))
        elif entry.is_a(Kind.QUESTION) and entry.counts:
            verdicts.append((skills.get(entry.rule), _is_unaided(entry)))
        elif entry.is_a(Kind.EXAMPLE) and entry.counts:
            verdicts.append((f"drill={entry.activity}", _is_unaided(entry)))
    tried = Counter(skill for skill, _ in verdicts)
    right = Counter(skill for skill, is_right in verdicts if is_right)
    return {skill: (right[skill], tried[skill]) for skill in tried if skill}
