"""The tutor as a whole page: alone, or in a class that `korttikoulu class` serves."""

import gc
import os
from pathlib import Path

import traitlets

from tutor.activities.app import App
from tutor.activities.in_class import PupilApp, TeacherApp
from tutor.activities.tabs import Tabs
from tutor.classroom.database import TEACHER, Database
from widgets.base import SceneWidget

# What the server tells its kernels, through their environment.
CLASS_FILE = "KORTTIKOULU_CLASS"
JOIN_ADDRESS = "KORTTIKOULU_JOIN"


class Page(SceneWidget):
    """It follows the page's address and saves progress."""

    owns_page = traitlets.Bool(True).tag(sync=True)

    def __init__(self) -> None:
        path = os.environ.get(CLASS_FILE)
        self._database = Database(Path(path)) if path else None
        # A kernel waits warm for its learner, so the lessons and the words are read now.
        super().__init__(App())
        self.session.scene()
        gc.freeze()
        self._tabs = Tabs(self._app)

    def _answer(self, widget: object, message: object, buffers: object) -> None:
        self.send(self._tabs.handle(message))

    def _app(self) -> App:
        if self._database is None:
            return App()
        device = self._database.device_at(os.environ["VOILA_KERNEL_ID"])
        assert device is not None, "the server lets in only a kernel's owner"
        if device == TEACHER:
            return TeacherApp(self._database, os.environ[JOIN_ADDRESS])
        return PupilApp(self._database, device)
