"""Which activity a link opens. The links are listed in docs/formats.md."""

from collections.abc import Callable, Mapping

from tutor.activities.checking import SheetCheck
from tutor.activities.drill import DrillActivity
from tutor.activities.editor import Editor
from tutor.activities.games import Games
from tutor.activities.home import Course, Drills, ForTeachers, Home
from tutor.activities.keeper import Keeper
from tutor.activities.lesson import LessonActivity
from tutor.activities.match import MatchActivity, match_for
from tutor.activities.mine import Mine
from tutor.activities.printing import Printing
from tutor.activities.problem import ProblemActivity
from tutor.activities.progress import Progress
from tutor.activities.quiz import QuizActivity
from tutor.activities.report import CodeReport
from tutor.activities.rulebook import RuleBook, RulePage
from tutor.activities.screen import Activity
from tutor.activities.settings import HouseSettings
from tutor.activities.shared_deal import SharedDeal
from tutor.authoring.review import lesson_in, review
from tutor.drills.catalogue import DRILLS
from tutor.lessons.loading import course
from tutor.lessons.model import Lesson
from tutor.playing.problems import problems
from tutor.quizzes.catalogue import quiz_named
from tutor.records.positions import GAMES
from tutor.rulebook import RULES

_BY_GAME: dict[str, Callable[[str, Progress], Activity]] = {
    "course": Course,
    "drills": Drills,
    "games": Games,
    "keep": Keeper,
    "rules": RuleBook,
    "house": HouseSettings,
    "print": Printing,
}


def activity_for(
    asked: Mapping[str, str], progress: Progress, shelf: Mapping[str, Lesson]
) -> Activity | None:
    """None if the link names nothing that exists. `shelf` is the teacher's own lessons."""
    for name, value in asked.items():
        if name == "lesson":
            lesson = course().get(value) or shelf.get(value)
            return LessonActivity(lesson, progress) if lesson else None
        if name == "own":
            return LessonActivity(lesson_in(value), progress, {"own": value})
        if (name, value) == ("teach", "try"):
            lesson = review(progress.draft, fully=False).lesson
            return (
                LessonActivity(lesson, Progress(progress.language), {name: value})
                if lesson
                else None
            )
        if (name, value) == ("teach", "editor"):
            return Editor(progress, asked)
        if name == "drill":
            return DrillActivity(DRILLS[value], progress, asked) if value in DRILLS else None
        if name == "quiz":
            return QuizActivity(value, progress, asked) if quiz_named(value) else None
        if name == "play":
            return MatchActivity(match_for(asked, progress), progress) if value in GAMES else None
        if name == "deal":
            return SharedDeal(value, progress)
        if name == "problem":
            return ProblemActivity(problems()[value], progress) if value in problems() else None
        if name == "rule":
            return RulePage(value, progress, asked.get("seed", "book")) if value in RULES else None
        if name in ("mine", "progress"):
            return Mine(progress, value if name == "progress" else "")
        if name == "teach":
            return CodeReport() if value == "codes" else ForTeachers()
        if name == "check":
            return SheetCheck(progress)
        if name in _BY_GAME:
            return _BY_GAME[name](value, progress) if value in GAMES else None
    return Home(progress, shelf)
