"""The tutor as a whole page, under Voilà."""

import gc
import os
from hashlib import sha256
from pathlib import Path

import traitlets

from tutor.app.app import App
from tutor.app.host import Host
from tutor.authoring.review import own_lessons
from tutor.formats.links import binder_launch
from widgets.base import SceneWidget

# What the server tells its kernels, through their environment.
LESSON_FILES = "KORTTIKOULU_LESSONS"


class Page(SceneWidget):
    """It follows the page's address and saves progress."""

    owns_page = traitlets.Bool(True).tag(sync=True)

    # Where in the browser's storage the progress is kept.
    store = traitlets.Unicode("korttikoulu").tag(sync=True)

    def __init__(self) -> None:
        named = map(Path, filter(None, os.environ.get(LESSON_FILES, "").split(os.pathsep)))
        host = Host(own_lessons([*sorted(Path("lessons").glob("*.toml")), *named]), os.environ)
        # A kernel waits warm for its learner, so the lessons and the words are read now.
        super().__init__(App(host=host))
        self.session.scene()
        # A hub's users share one origin, and perhaps one browser. Binder's are new every time.
        if (user := os.environ.get("JUPYTERHUB_USER")) and not binder_launch(os.environ):
            self.store = f"korttikoulu-{sha256(user.encode()).hexdigest()[:12]}"
        gc.freeze()
