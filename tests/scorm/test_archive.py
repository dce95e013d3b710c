"""The package's file. Its rules are those of SCORM 1.2's Content Aggregation Model."""

import io
import json
import re
from base64 import b64decode
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

import pytest

from tests.learner import Learner
from tests.school.people import lesson_file
from tests.tasks.doing import copied
from tests.widgets.test_site import publish
from tutor.app.app import App
from tutor.app.host import Host
from tutor.core.messages import InputError
from tutor.scorm.archive import Site, pack
from tutor.scorm.package import Package
from tutor.tasks.plans import plans

CP = "{http://www.imsproject.org/xsd/imscp_rootv1p1p2}"
ADL = "{http://www.adlnet.org/xsd/adlcp_rootv1p2}"
FILES = {
    "app-1/page.txt": b"%app%/start.js",
    "app-1/contents.txt": b"%app%/start.js",
    "app-1/start.js": b"1",
}
SITE = Site("app-1", FILES.__getitem__, {})


def children(element):
    return [each.tag.removeprefix(CP) for each in element]


def checked_title(content):
    """Checks the manifest against the standard and against the files that are there."""
    with ZipFile(io.BytesIO(content)) as archive:
        names, root = archive.namelist(), fromstring(archive.read("imsmanifest.xml"))
    assert root.tag == f"{CP}manifest"
    assert children(root) == ["metadata", "organizations", "resources"]
    metadata, organizations, [resource] = root
    assert dict(zip(children(metadata), (each.text for each in metadata), strict=True)) == {
        "schema": "ADL SCORM",
        "schemaversion": "1.2",
    }
    [organization] = organizations
    assert organizations.get("default") == organization.get("identifier")
    assert children(organization) == ["title", "item"]
    title, item = organization
    assert children(item) == ["title"] and 0 < len(item[0].text) <= 200
    assert item.get("identifierref") == resource.get("identifier")
    ids = [each.get("identifier") for each in (root, organization, item, resource)]
    assert len(set(ids)) == 4 and all(re.fullmatch(r"[A-Za-z_][\w.-]*", each) for each in ids)
    assert (resource.get("type"), resource.get(f"{ADL}scormtype")) == ("webcontent", "sco")
    listed = [each.get("href") for each in resource]
    assert sorted([*listed, "imsmanifest.xml"]) == sorted(names) and resource.get("href") in listed
    assert all(re.fullmatch(r"\w[\w./-]*", name, re.ASCII) for name in names)
    return title.text


@pytest.mark.parametrize("title", ["Tikit & <valtit>", "Å" * 100])
def test_the_manifest_is_sound_whatever_the_lesson_is_called(title):
    package = Package("en", "lesson.mine", [lesson_file(title).decode()])
    assert checked_title(pack(package, SITE)) == title


@pytest.mark.parametrize("game", ["pidro", "preferenssi"])
def test_all_of_a_games_plans_fit_in_one_package(game):
    words = " ".join(name for name in plans() if name.startswith(game))
    assert " more" in checked_title(pack(Package("en", words), SITE))


def test_more_steps_than_a_platform_can_remember_are_refused():
    def lesson(number):
        steps = f'[[steps]]\ntext = "Page %d of lesson {number}."\n'
        head = f'version = 1\nid = "l{number}"\ngame = "pidro"\nlanguage = "en"\ntitle = "A"\n'
        return head + "".join(steps % each for each in range(200))

    assert pack(Package("en", "l1", [lesson(1)]), SITE)
    with pytest.raises(InputError, match="package-too-large"):
        pack(Package("en", "l1 l2", [lesson(1), lesson(2)]), SITE)


def sharing(site):
    author = Learner("teach=editor&lang=en", app=App(host=Host(site=site)))
    author.app.address = "https://cards.example/"
    return author.upload(lesson_file("Päivän tikit")).send("view", "share")


def test_the_editor_gives_the_package_and_the_frame_on_a_site_only():
    author = sharing(SITE)
    [link], [frame] = copied(author, "Link to the lesson"), copied(author, "Embed code")
    assert frame.startswith(f'<iframe src="{link.replace("&", "&amp;")}" title=')
    file = author.send("package").scene["download"]
    assert (file["name"], checked_title(b64decode(file["content"]))) == (
        "paivan-tikit-scorm.zip",
        "Päivän tikit",
    )
    work = json.loads(ZipFile(io.BytesIO(b64decode(file["content"]))).read("work.json"))
    assert (work["tasks"], len(work["lessons"])) == ("lesson.mine", 1)
    elsewhere = sharing(None).send("package")
    assert not (elsewhere.scene["download"] or copied(elsewhere, "Embed code"))


def test_a_site_that_cannot_be_read_says_so():
    def fail(name):
        raise OSError(name)

    assert "Check the connection" in sharing(Site("app-1", fail, {})).send("package").told


def test_the_command_replaces_only_its_own_packages(tmp_path, monkeypatch):
    monkeypatch.setattr("widgets.site.build.unwritten_site", lambda: SITE)
    own, other, lesson = tmp_path / "own.zip", tmp_path / "photos.zip", tmp_path / "mine.toml"
    other.write_text("mine")
    lesson.write_bytes(lesson_file("Mine"))
    assert (publish("--scorm", other).exit_code, other.read_text()) == (2, "mine")
    assert publish("--scorm", lesson).exit_code == publish("--scorm", own, "no-such").exit_code == 2
    assert publish("--scorm", own, "Pidro-Rules").exit_code == 0
    assert checked_title(own.read_bytes()) == "Pidro: the rules"
    assert publish("--scorm", own, lesson, "quiz.pidro-exit").exit_code == 0
    assert checked_title(own.read_bytes()) == "Mine + 1 more task"
