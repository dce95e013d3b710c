"""The tutor with no server behind it, as the static site runs it: JSON in, JSON out."""

import json
from collections.abc import Callable
from pathlib import Path

from tutor.activities.app import App, Site
from tutor.authoring.review import shelf


def answerer(folder: str | Path) -> Callable[[str], str]:
    """The teacher's own lessons are in the folder's `lessons`."""
    app = App(site=Site(shelf(sorted(Path(folder, "lessons").glob("*.toml")))))
    return lambda message: json.dumps(app.handle(json.loads(message)))
