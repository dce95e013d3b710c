"""The app in a SCORM package. The learning platform keeps the progress, and the browser nothing."""

from collections.abc import Mapping
from urllib.parse import urlencode

from tutor.app.app import App, read_link
from tutor.app.host import Host
from tutor.app.routes import TEACHERS_TOOLS
from tutor.core.messages import InputError, Message
from tutor.i18n import Translator
from tutor.learning.lessons.loading import core_path
from tutor.learning.lessons.model import Lesson
from tutor.learning.quizzes.catalogue import TABLE_TEST
from tutor.progress.migrations import NewerProgress
from tutor.scorm.package import Outcome, Package, outcome_of, outcome_of_whole_tutor
from tutor.scorm.suspending import resume, suspend
from tutor.screens.author.editor import Editor
from tutor.screens.home import taught_games
from tutor.screens.platform import PlatformHome, PlatformProgress, PlatformWork
from tutor.tasks.homework import HomeworkStanding
from tutor.ui.blocks import link
from tutor.ui.commands import Do
from tutor.ui.scene import NotSaved, ToStore
from tutor.ui.screen import Activity, Intent


class PlatformApp(App):
    """`hello` brings the platform's suspend data as `saved`, and its status and score as fields."""

    stores_in_browser = False
    homework_ends_with = "work-finished"

    def __init__(self, package: Package, site_lessons: Mapping[str, Lesson]) -> None:
        self.homework = package.homework(site_lessons)
        self.left_at: str | None = None
        # What the platform has been told before. It never hears of less.
        self.told = Outcome()
        self.suspended, self.is_whole = "", True
        super().__init__(f"lang={package.language}", Host({**site_lessons, **package.own_lessons}))

    @property
    def _standing(self) -> HomeworkStanding | None:
        return HomeworkStanding(self.homework, self.progress) if self.homework else None

    def _home(self) -> Activity:
        return PlatformHome(self.progress, self._standing)

    def _activity_for(self, asked: Mapping[str, str]) -> Activity | None:
        if "homework" in asked:
            return (
                PlatformWork(self._standing, lambda: self.told.score)
                if self._standing
                else self._home()
            )
        # A progress code could be anybody's, so none is taken in.
        if "mine" in asked or "progress" in asked:
            return PlatformProgress(self.progress, self._standing)
        found = super()._activity_for(asked)
        if isinstance(found, (*TEACHERS_TOOLS, Editor)):
            raise InputError("teachers-only")
        return found

    def _load(self, stored: str | None, unsaved: str | None = None) -> None:
        try:
            saved, self.left_at = resume(stored or "")
        except NewerProgress:
            self.saving.blocked = True
            return
        except InputError:
            self.trouble = Message("platform-damaged")
            return
        if self.saving.take_in(self.progress, saved, None) is not None:
            self.trouble = Message("platform-damaged")

    def _follow(self, intent: Intent, message: Mapping[str, object]) -> None:
        if intent.do == Do.HELLO:
            self._begin(intent)
        elif intent.do != Do.WIPE:
            super()._follow(intent, message)

    def _begin(self, hello: Intent) -> None:
        score = hello.fields.get("score", "").partition(".")[0]
        is_complete = hello.fields.get("status") in ("completed", "passed")
        self.told = Outcome(is_complete, min(int(score[:4]), 100) if score.isdecimal() else 0)
        route = self.left_at or ""
        self.progress.own_alias()
        if standing := self._standing:
            standing.take_up()
            if self.left_at is None:
                route = standing.link_to(standing.homework.tasks[0])
        # A deal that a pupil has shared. Anything else in the address is the platform's own.
        is_shared = bool(read_link(hello.value).keys() & {"deal", "analyse"})
        self.open(hello.value if is_shared else route)

    def _marked_activities(self) -> set[str]:
        if self.homework:
            return {task.activity for task in self.homework.marked_tasks}
        lessons = {lesson.id for game in taught_games() for lesson in core_path(game)}
        return lessons | {f"{game}-{TABLE_TEST}" for game in taught_games()}

    def _receive(self, intent: Intent, message: Mapping[str, object]) -> None:
        super()._receive(intent, message)
        standing = self._standing
        now = outcome_of(standing) if standing else outcome_of_whole_tutor(self.progress)
        self.told = Outcome(
            now.is_complete or self.told.is_complete, max(now.score, self.told.score)
        )
        route = urlencode((self.behind or self.activity).route)
        self.suspended, self.is_whole = suspend(self.progress, route, self._marked_activities())

    def _to_store(self) -> ToStore:
        if self.saving.blocked:
            return {}
        status = "completed" if self.told.is_complete else "incomplete"
        return {"report": {"data": self.suspended, "status": status, "score": self.told.score}}

    def _homework(self) -> list[HomeworkStanding]:
        return [self._standing] if self._standing else []

    def _not_saved(self, say: Translator) -> NotSaved:
        if self.saving.blocked:
            return super()._not_saved(say)
        to_code = link(say("platform-codes"), mine="progress")
        warning: NotSaved = {"text": say("platform-not-saved"), "certain": False, "action": to_code}
        if not self.is_whole:
            warning["otherwise"] = say("platform-full")
        return warning
