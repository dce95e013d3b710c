"""The tutor as a whole page: alone, or in a class that `korttikoulu class` serves."""

import gc
import os
from hashlib import sha256
from pathlib import Path

import traitlets

from tutor.app.app import App, Host
from tutor.app.in_class import PupilApp, TeacherApp
from tutor.app.tabs import Tabs
from tutor.authoring.review import own_lessons
from tutor.classroom.database import TEACHER, Database
from tutor.formats.links import binder_launch
from widgets.base import SceneWidget

# What the server tells its kernels, through their environment.
CLASS_FILE = "KORTTIKOULU_CLASS"
LESSON_FILES = "KORTTIKOULU_LESSONS"
JOIN_ADDRESS = "KORTTIKOULU_JOIN"


class Page(SceneWidget):
    """It follows the page's address and saves progress."""

    owns_page = traitlets.Bool(True).tag(sync=True)

    # Where in the browser's storage the progress is kept.
    store = traitlets.Unicode("korttikoulu").tag(sync=True)

    def __init__(self) -> None:
        named = map(Path, filter(None, os.environ.get(LESSON_FILES, "").split(os.pathsep)))
        self._host = Host(
            own_lessons([*sorted(Path("lessons").glob("*.toml")), *named]), os.environ
        )
        path = os.environ.get(CLASS_FILE)
        self._database = Database(Path(path)) if path else None
        # A kernel waits warm for its learner, so the lessons and the words are read now.
        super().__init__(App())
        self.session.scene()
        # A hub's users share one origin, and perhaps one browser. Binder's are new every time.
        if (user := os.environ.get("JUPYTERHUB_USER")) and not binder_launch(os.environ):
            self.store = f"korttikoulu-{sha256(user.encode()).hexdigest()[:12]}"
        gc.freeze()
        self._tabs = Tabs(self._app)

    def _answer(self, widget: object, message: object, buffers: object) -> None:
        self.send(self._tabs.handle(message))

    def _app(self) -> App:
        if self._database is None:
            return App(host=self._host)
        device = self._database.device_at(os.environ["VOILA_KERNEL_ID"])
        assert device is not None, "the server lets in only a kernel's owner"
        if device == TEACHER:
            return TeacherApp(self._database, os.environ[JOIN_ADDRESS], self._host)
        return PupilApp(self._database, device, self._host)
