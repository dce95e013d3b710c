"""The tutor with no server behind it, as the static site runs it: JSON in, JSON out."""

import json
from collections.abc import Callable
from pathlib import Path

from tutor.app.app import App, Host
from tutor.authoring.review import own_lessons


def answerer(folder: str | Path) -> Callable[[str], str]:
    """The teacher's own lessons are in the folder's `lessons`."""
    app = App(host=Host(own_lessons(sorted(Path(folder, "lessons").glob("*.toml")))))
    return lambda message: json.dumps(app.handle(json.loads(message)))
