"""Which activity a link opens. The links are listed in docs/formats.md."""

from collections.abc import Callable, Mapping
from functools import partial

from tutor.app.host import Host
from tutor.authoring.review import lesson_in, review
from tutor.games import GAMES, RULES
from tutor.learning.drills.catalogue import DRILLS
from tutor.learning.lessons.loading import course
from tutor.learning.lessons.model import Lesson
from tutor.learning.problems.catalogue import problems
from tutor.learning.quizzes.catalogue import quiz_named
from tutor.progress.model import Progress
from tutor.screens.author.editor import Editor
from tutor.screens.home import Course, Drills, Home
from tutor.screens.homework import HomeworkPage
from tutor.screens.learn.drill import DrillActivity
from tutor.screens.learn.house_rules import HouseSettings
from tutor.screens.learn.lesson import LessonActivity
from tutor.screens.learn.rulebook import RuleBookActivity, RulePage
from tutor.screens.learn.table_test import quiz_activity
from tutor.screens.my_progress import MyProgress
from tutor.screens.play.match import MatchActivity, match_for
from tutor.screens.play.menu import PlayMenu
from tutor.screens.play.own_mistakes import own_mistake
from tutor.screens.play.problem import ProblemActivity
from tutor.screens.play.shared_deal import SharedDeal
from tutor.screens.score.keeper import Scorekeeper
from tutor.screens.score.preferenssi_check import SheetCheck
from tutor.screens.study.analyse import Analyse
from tutor.screens.teach.homework_maker import HomeworkMaker
from tutor.screens.teach.menu import ForTeachers
from tutor.screens.teach.printing import Printing
from tutor.screens.teach.report import CodeReport
from tutor.study.followers import FOLLOWERS
from tutor.tasks.homework import HomeworkStanding, read_homework
from tutor.ui.presenters import presenter_for
from tutor.ui.screen import Activity

_BY_GAME: dict[str, Callable[[str, Progress], Activity]] = {
    "course": Course,
    "drills": Drills,
    "games": PlayMenu,
    "rules": RuleBookActivity,
    "house": HouseSettings,
    "print": Printing,
}
TEACHERS_TOOLS = (ForTeachers, Printing, CodeReport, HomeworkMaker)


def _her_lessons(progress: Progress, host: Host) -> list[Lesson]:
    drafted = review(progress.draft, fully=False).lesson if progress.draft else None
    return [*filter(None, [drafted]), *host.own_lessons.values()]


def activity_for(
    asked: Mapping[str, str], progress: Progress, host: Host, notebooks: str | None
) -> Activity | None:
    """None if the link names nothing that exists. `notebooks` is their folder on the server."""
    own_lessons = host.own_lessons
    if "progress" in asked:
        return MyProgress(progress, own_lessons, asked)
    if "homework" in asked:
        return HomeworkPage(HomeworkStanding(read_homework(asked, own_lessons), progress))
    for name, value in asked.items():
        if name == "lesson":
            lesson = course().get(value) or own_lessons.get(value)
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
            return Editor(progress, asked, host.site)
        if (name, value) == ("teach", "homework"):
            return HomeworkMaker(asked, progress, own_lessons, host.site)
        if name == "drill":
            return DrillActivity(DRILLS[value], progress, asked) if value in DRILLS else None
        if name == "quiz":
            return quiz_activity(value, progress, asked) if quiz_named(value) else None
        if name == "play":
            return MatchActivity(match_for(asked, progress), progress) if value in GAMES else None
        if name == "deal":
            return SharedDeal(asked, progress)
        if name == "analyse":
            return Analyse(value, progress, asked.get("cards", "")) if value in FOLLOWERS else None
        if name == "redo":
            return (
                own_mistake(value, asked.get("mistake", ""), progress) if value in GAMES else None
            )
        if name == "problem":
            return ProblemActivity(problems()[value], progress) if value in problems() else None
        if name == "rule":
            return RulePage(value, progress, asked.get("seed", "book")) if value in RULES else None
        if name == "mine":
            return MyProgress(progress, own_lessons, {})
        if (name, value) == ("teach", "codes"):
            return CodeReport(partial(_her_lessons, progress, host))
        if name == "teach":
            return ForTeachers(notebooks)
        if name == "check":
            return SheetCheck(progress)
        if name == "keep":
            has_keeper = value in GAMES and presenter_for(value).has_keeper
            convention = asked.get("convention", "")
            return Scorekeeper(value, progress, convention) if has_keeper else None
        if name in _BY_GAME:
            return _BY_GAME[name](value, progress) if value in GAMES else None
    return Home(progress, own_lessons)
