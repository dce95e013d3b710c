"""Progress as a code that moves it to another device, and as the results that a teacher sees."""

from dataclasses import replace

from tutor.activities.kept import Kept
from tutor.activities.progress import MASTERY, LessonProgress, Progress, QuizRecord, Skill
from tutor.classroom.codes import SLIPS
from tutor.classroom.results import GameResult, Mistake, Result
from tutor.lessons.loading import course
from tutor.packing import pack, unpack
from tutor.records.positions import GAMES
from tutor.rulebook import RULES

_PREFIX = "p1"


def progress_code(progress: Progress) -> str:
    kept = {game: replace(each, states=each.states[-1:]) for game, each in progress.kept.items()}
    return pack(
        _PREFIX, replace(progress, kept=kept, draft="", matches=progress.matches[-1:]).dump()
    )


def take_code(progress: Progress, code: str) -> None:
    """Adds a code's progress to this device's. The better of each result stays."""
    other = Progress()
    other.load(unpack(_PREFIX, code))
    for name, lesson in other.lessons.items():
        own = progress.lessons.setdefault(name, LessonProgress())
        own.stars |= {
            step: max(count, own.stars.get(step, 0)) for step, count in lesson.stars.items()
        }
        own.place = lesson.place or own.place
    for name, skill in other.skills.items():
        progress.skills[name] = max(
            skill, progress.skills.get(name, Skill()), key=lambda each: each.streak
        )
    for name, quiz in other.quizzes.items():
        mine = progress.quizzes.get(name, QuizRecord())
        first = quiz.first if mine.first is None else mine.first
        progress.quizzes[name] = replace(quiz, best=max(quiz.best, mine.best), first=first)
    for game, kept in other.kept.items():
        if kept.game:
            progress.kept.setdefault(game, Kept()).change(kept.game)
    known = {match.name for match in progress.matches}
    progress.matches += [match for match in other.matches if match.name not in known]
    progress.missed |= other.missed
    progress.mistakes |= other.mistakes
    progress.house |= other.house
    progress.alias = other.alias or progress.alias


def result_of(progress: Progress, alias: int) -> Result:
    def of_game(game: str) -> GameResult:
        tasks = sum(
            progress.of(lesson).done(lesson) for lesson in course().values() if lesson.game == game
        )
        exit_quiz, final = (
            progress.quizzes.get(f"{game}-{kind}", QuizRecord()) for kind in ("exit", "final")
        )
        tasks += sum(
            len(each.stars)
            for name, each in progress.lessons.items()
            if name.startswith(f"{game}:")
        )
        drills = sum(
            skill.streak == MASTERY
            for name, skill in progress.skills.items()
            if name.startswith(game)
        )
        return GameResult(
            tasks, exit_quiz.first, None if final.first is None else final.best, drills
        )

    ranked = sorted(progress.mistakes, key=lambda name: -progress.mistakes[name])
    mistakes = (Mistake(*name.partition(" ")[::2]) for name in ranked)
    known = tuple(each for each in mistakes if each.rule in RULES and each.slip in SLIPS)
    return Result(alias, tuple(map(of_game, GAMES)), known)
