"""The home screen, the tasks and My progress on a learning platform."""

from collections.abc import Callable

from tutor.classroom.codes import encode
from tutor.i18n import Translator
from tutor.progress.codes import progress_code, result_of
from tutor.progress.model import Progress
from tutor.progress.standing import Standing
from tutor.screens import homework
from tutor.screens.home import Home, taught_games
from tutor.screens.standing import standing_section
from tutor.tasks.homework import HomeworkStanding
from tutor.tasks.homework_codes import encode as encode_homework
from tutor.ui.blocks import heading, link, prose
from tutor.ui.scene import Action, Block
from tutor.ui.screen import Activity, Screen
from tutor.ui.sharing import copyable


class PlatformHome(Home):
    """The package's work comes first, if it has any."""

    def __init__(self, progress: Progress, standing: HomeworkStanding | None) -> None:
        super().__init__(progress, {})
        self.standing = standing

    def _lead(self, say: Translator) -> list[Block]:
        if self.standing is None:
            return [
                prose(say("home-welcome"), style="welcome"),
                prose(say("platform-whole"), style="aside"),
            ]
        return [*homework.listed([self.standing], say), heading(say("work-on-your-own"))]

    def _foot(self, say: Translator) -> list[Action]:
        return [link(say("mine"), mine="progress")]


class PlatformWork(Activity):
    """The package's tasks, and the `score` that the platform is given."""

    def __init__(self, standing: HomeworkStanding, score: Callable[[], int]) -> None:
        self.standing, self.score, self.route = standing, score, standing.homework.route

    def screen(self, say: Translator) -> Screen:
        screen = homework.task_screen(self.standing, say("platform-start"), say)
        screen.work.append(prose(say("platform-score", score=self.score())))
        return screen


class PlatformProgress(Activity):
    """Its codes take the work out of a platform that cannot be reached."""

    def __init__(self, progress: Progress, standing: HomeworkStanding | None) -> None:
        self.progress, self.standing, self.route = progress, standing, {"mine": "progress"}

    def _for_teacher(self, say: Translator) -> list[Block]:
        if self.standing:
            code = encode_homework(self.standing.report())
        else:
            code = encode(result_of(self.progress, self.progress.own_alias()))
        return [
            prose(say("platform-teacher-code")),
            copyable(code, say("result-code"), say, large=True),
        ]

    def screen(self, say: Translator) -> Screen:
        work: list[Block] = [
            heading(say("result-code")),
            *self._for_teacher(say),
            heading(say("progress-code")),
            prose(say("platform-code-how")),
            copyable(progress_code(self.progress), say("progress-code"), say),
            *(standing_section(Standing(game, self.progress), say) for game in taught_games()),
        ]
        return Screen("mine", say("mine"), work=work)
