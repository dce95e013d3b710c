"""The zip file: a published site's own files, the package's work, and its manifest."""

import io
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from xml.etree.ElementTree import Element, SubElement, indent, tostring
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from tutor.core.messages import InputError
from tutor.i18n import words
from tutor.learning.lessons.model import Lesson
from tutor.learning.result import MOST_STARS
from tutor.progress.model import LessonProgress, Progress, record_name, step_names
from tutor.scorm.package import Package
from tutor.scorm.suspending import LONGEST, suspend
from tutor.tasks.homework import Homework, HomeworkStanding
from tutor.tasks.kinds import LessonTask

# In the site's folder of the app: its page with the blanks unfilled, and the list of its files.
PAGE, CONTENTS = "page.txt", "contents.txt"
_LAUNCH, WORK = "index.html", "work.json"
_LONGEST_TITLE = 200
# For a half-done step, and for the drills' and quizzes' marks.
_SPARE, _SPARE_FOR_A_TASK = 500, 50
_NAMESPACES = {
    "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
    "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
}


@dataclass(frozen=True)
class Site:
    """A published site. `read` takes a path from its root, and raises `OSError` if that fails."""

    app_folder: str
    read: Callable[[str], bytes]
    lessons: Mapping[str, Lesson]

    def text(self, name: str) -> str:
        return self.read(f"{self.app_folder}/{name}").decode().replace("%app%", self.app_folder)


def manifest(title: str, names: Sequence[str]) -> bytes:
    title = "".join(c if c.isprintable() else " " for c in title)[:_LONGEST_TITLE]
    root = Element("manifest", {"identifier": "korttikoulu", "version": "1", **_NAMESPACES})
    metadata = SubElement(root, "metadata")
    SubElement(metadata, "schema").text = "ADL SCORM"
    SubElement(metadata, "schemaversion").text = "1.2"
    organizations = SubElement(root, "organizations", default="course")
    organization = SubElement(organizations, "organization", identifier="course")
    SubElement(organization, "title").text = title
    item = SubElement(organization, "item", identifier="work", identifierref="tutor")
    SubElement(item, "title").text = title
    launched = {"identifier": "tutor", "type": "webcontent", "adlcp:scormtype": "sco"}
    resource = SubElement(SubElement(root, "resources"), "resource", launched, href=_LAUNCH)
    for name in names:
        SubElement(resource, "file", href=name)
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True))


def require_room(homework: Homework) -> None:
    """Refuses work whose marks might not fit in what a platform keeps. Mixed stars pack worst."""
    progress, chance = Progress(), Random(0)
    HomeworkStanding(homework, progress).take_up()
    spare = _SPARE
    for task in homework.marked_tasks:
        if isinstance(task, LessonTask):
            stars = {name: chance.randint(1, MOST_STARS) for name in step_names(task.lesson)}
            progress.lessons[record_name(task.lesson)] = LessonProgress(stars)
        else:
            spare += _SPARE_FOR_A_TASK
    if len(suspend(progress, "", progress.lessons).text) + spare > LONGEST:
        raise InputError("package-too-large")


def pack(package: Package, site: Site) -> bytes:
    if homework := package.homework(site.lessons):
        require_room(homework)
    files = {
        _LAUNCH: site.text(PAGE).encode(),
        WORK: package.as_json().encode(),
        **{name: site.read(name) for name in site.text(CONTENTS).split()},
    }
    title = package.title(site.lessons, words(package.language))
    written = io.BytesIO()
    with ZipFile(written, "w") as archive:
        for name, content in {"imsmanifest.xml": manifest(title, list(files)), **files}.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, ZIP_STORED if name.endswith(".pack") else ZIP_DEFLATED)
    return written.getvalue()
