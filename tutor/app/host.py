"""What the app is told of the place where it runs."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tutor.learning.lessons.model import Lesson
from tutor.scorm.archive import Site


@dataclass(frozen=True)
class Host:
    """A teacher's own lessons, and the server's environment or else the static site's files."""

    own_lessons: Mapping[str, Lesson] = field(default_factory=dict)
    environ: Mapping[str, str] = field(default_factory=dict)
    site: Site | None = None
