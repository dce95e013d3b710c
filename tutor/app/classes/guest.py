"""The app of somebody who is in no class, and what a pupil's app has in common with it."""

from collections.abc import Mapping

from tutor.app.app import App
from tutor.core.messages import InputError
from tutor.i18n import words
from tutor.school.entrance import Entrance
from tutor.screens.pupil.identity import Identity
from tutor.screens.pupil.set_work import ClassHome
from tutor.screens.teach.menu import ForTeachers
from tutor.screens.teach.printing import Printing
from tutor.screens.teach.report import CodeReport
from tutor.ui.blocks import link
from tutor.ui.scene import Scene
from tutor.ui.screen import Activity, Intent


class LearnerApp(App):
    """Everything but the teachers' tools, since the handouts have keys."""

    def __init__(self, entrance: Entrance, language: str) -> None:
        self.entrance = entrance
        super().__init__(f"lang={language}")

    def _follow(self, intent: Intent, message: Mapping[str, object]) -> None:
        self.address = self.entrance.school.address.url
        super()._follow(intent, message)

    def _activity_for(self, asked: Mapping[str, str]) -> Activity | None:
        if "who" in asked:
            return Identity(self.entrance, asks=self.entrance.was_left_alone)
        found = super()._activity_for(asked)
        if isinstance(found, Printing | ForTeachers | CodeReport):
            raise InputError("teachers-only")
        return found


class GuestApp(LearnerApp):
    """Its progress stays in the browser, as it does without a class server."""

    def _home(self) -> Activity:
        return ClassHome(self.progress)

    def _activity_for(self, asked: Mapping[str, str]) -> Activity | None:
        return Identity(self.entrance) if "work" in asked else super()._activity_for(asked)

    def scene(self) -> Scene:
        scene = super().scene()
        scene["bar"]["alias"] = link(words(self.language)("guest"), who="me")
        return scene
