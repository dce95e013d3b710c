"""The home screen and My progress on a learning platform."""

from tutor.i18n import Translator
from tutor.progress.codes import progress_code
from tutor.progress.model import Progress
from tutor.progress.standing import Standing
from tutor.screens import homework
from tutor.screens.home import Home, taught_games
from tutor.screens.standing import standing_section
from tutor.tasks.homework import HomeworkStanding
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


class PlatformProgress(Activity):
    """Its code takes the progress out of the platform."""

    def __init__(self, progress: Progress) -> None:
        self.progress, self.route = progress, {"mine": "progress"}

    def screen(self, say: Translator) -> Screen:
        work: list[Block] = [
            *(standing_section(Standing(game, self.progress), say) for game in taught_games()),
            heading(say("progress-code")),
            prose(say("platform-code-how")),
            copyable(progress_code(self.progress), say("progress-code"), say),
        ]
        return Screen("mine", say("mine"), work=work)
