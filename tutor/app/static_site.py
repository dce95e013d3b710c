"""The tutor with no server behind it, as the static site runs it: JSON in, JSON out."""

import json
from collections.abc import Callable
from pathlib import Path

from tutor.app.app import App
from tutor.app.host import Host
from tutor.app.platform import PlatformApp
from tutor.authoring.review import own_lessons
from tutor.scorm.archive import Site
from tutor.scorm.package import Package


def answerer(
    folder: str | Path,
    app_folder: str = "",
    fetch: Callable[[str], bytes | None] = lambda name: None,
    package: str = "",
) -> Callable[[str], str]:
    """The teacher's own lessons are in the folder's `lessons`. `fetch` gets a file of the site.

    In a SCORM package, `package` is the JSON that says what it sets.
    """

    def read(name: str) -> bytes:
        if (content := fetch(name)) is None:
            raise OSError(name)
        return content

    lessons = own_lessons(sorted(Path(folder, "lessons").glob("*.toml")))
    if package:
        app: App = PlatformApp(Package(**json.loads(package)), lessons)
    else:
        app = App(host=Host(lessons, site=Site(app_folder, read, lessons)))
    return lambda message: json.dumps(app.handle(json.loads(message)))
