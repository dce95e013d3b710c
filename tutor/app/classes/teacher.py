"""The teacher's app. Her drafts and score sheets are kept, but not her tries at the tasks."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.app.app import App
from tutor.app.host import Host
from tutor.core.messages import InputError
from tutor.i18n import words
from tutor.progress import codec
from tutor.progress.model import Progress
from tutor.school.school import School
from tutor.school.store import teachers
from tutor.screens.classes.desk import Desk, class_link
from tutor.screens.classes.live import LiveView
from tutor.screens.classes.routes import teachers_screen
from tutor.screens.teach.report import CodeReport
from tutor.tasks.pasted import Pasted
from tutor.ui.blocks import buttons
from tutor.ui.commands import Do
from tutor.ui.scene import Reply, Scene
from tutor.ui.screen import Activity, Intent


def _what_she_made(progress: Progress) -> Progress:
    made = Progress(progress.language, draft=progress.draft, other_drafts=progress.other_drafts)
    return replace(made, kept=progress.kept)


class TeacherApp(App):
    """It works only while its key is a teacher's."""

    stores_in_browser = False

    def __init__(self, school: School, key: str) -> None:
        teacher = teachers.with_key(school.db, key)
        if teacher is None:
            raise InputError("teacher-link-gone")
        self.school, self.desk = school, Desk(school, teacher, key, Progress())
        self.stored: str | None = None
        super().__init__()
        self.desk.progress = self.progress

    def handle(self, message: object) -> Reply:
        if teachers.with_key(self.school.db, self.desk.key) is None:
            raise InputError("teacher-link-gone")
        return super().handle(message)

    def _home(self) -> Activity:
        return LiveView(self.desk)

    def _activity_for(self, asked: Mapping[str, str]) -> Activity | None:
        if asked.get("teach") == "menu":
            asked = {"class": "work"}
        if "class" in asked or not asked:
            return teachers_screen(self.desk, asked)
        self.progress.become(_what_she_made(self.progress))
        self.progress.house = self.desk.group.chosen_rules
        self.host = Host(self.desk.own_lessons)
        if asked.get("teach") == "homework":
            # The pupils' copy of the app has none of the lessons that she keeps here.
            self.host = Host()
        found = super()._activity_for(asked)
        if isinstance(found, CodeReport):
            found.to_gradebook = self._to_gradebook
        return found

    def _to_gradebook(self, pasted: Pasted) -> Mapping[str, str]:
        self.desk.pasted = pasted
        return {"class": "codes"}

    def _receive(self, intent: Intent, message: Mapping[str, object]) -> None:
        db, teacher = self.school.db, self.desk.teacher
        if intent.do != Do.PING:
            self.desk.news = None
        # What another tab, or an earlier visit, has written.
        latest = teachers.progress_of(db, teacher)
        super()._receive(
            intent, {**message, "saved": None if latest == self.stored else latest, "unsaved": None}
        )
        self.address, self.stored = self.school.address.url, latest
        made = codec.dump(_what_she_made(self.progress))
        # Her view must open on a full disk too, to tell her of it.
        is_only_opening = intent.do in (Do.HELLO, Do.PING) or (intent.do == Do.OPEN and db.fault)
        if made != (latest or codec.dump(Progress())) and not (
            self.saving.blocked or is_only_opening
        ):
            db.update("teachers", teacher, progress=made)
            self.stored = made

    def scene(self) -> Scene:
        scene = super().scene()
        # The editor offers a try once its lesson is sound.
        if any(each["value"] == "teach=try" for each in scene["actions"]):
            set_it = class_link(words(self.language)("work-set"), "assignment", task="editor")
            scene["work"] = [*scene["work"], buttons(set_it | {"primary": True})]
        return scene
