"""The package under scorm-again, and the site inside another page."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hosting.test_static import KEPT, run
from tests.browser.platform import PACKAGE, in_frame, platform_with
from tests.browser.servers import hosting
from tests.school.people import lesson_file
from tests.scorm.test_archive import checked_title
from tutor.learning.lessons.loading import course

pytestmark = pytest.mark.slow
STEPS = course()["pidro-tricks"].steps
NO_STORAGE = """
const refuse = { get() { throw new DOMException("Access is denied", "SecurityError"); } };
if (parent !== window) {
  for (const name of ["localStorage", "sessionStorage", "caches"])
    Object.defineProperty(window, name, refuse);
  Object.defineProperty(Navigator.prototype, "serviceWorker", refuse);
}
"""


@pytest.fixture
def address():
    """These tests bring their own servers."""


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    file = tmp_path_factory.mktemp("package") / "tricks.zip"
    run("publish", "--scorm", file, "pidro-tricks")
    return file


def enrol(visit, platform, pupil, **options):
    return in_frame(visit(f"pupil={pupil}", url=platform.url, ready="iframe", **options))


def work_through(visitor, steps):
    for step in steps:
        visitor.solve(step).do("next")
    return visitor


def until(visitor, holds):
    for _ in range(300):
        if holds():
            return
        visitor.outer.wait_for_timeout(100)
    raise AssertionError("It never came to hold.")


def steps_done(visitor):
    return visitor.page.locator(".kk-steps [data-done]").count()


@pytest.mark.firefox
def test_a_lesson_is_begun_on_one_device_and_finished_on_another(visit, package):
    assert checked_title(package.read_bytes()) == "Tricks and trumps"
    with platform_with(package) as platform:
        phone = work_through(enrol(visit, platform, "aino"), STEPS[:2])
        phone.outer.goto(f"{platform.url}?pupil=bo")
        until(phone, lambda: platform.finished == ["aino"])
        assert platform.mark("aino") == ("incomplete", "40")

        assert steps_done(in_frame(phone)) == 0
        traces = "[localStorage.length, sessionStorage.length, history.state, location.search]"
        assert phone.page.evaluate(traces) == [0, 0, None, ""]
        assert phone.page.evaluate("navigator.serviceWorker.getRegistrations()") == []

        laptop = enrol(visit, platform, "aino", width=1280)
        assert steps_done(laptop) == 2
        work_through(laptop.do("hint"), STEPS[2:]).tap(".kk-primary")
        expect(laptop.page.get_by_text("Your score is 93/100.")).to_be_visible()
        until(laptop, lambda: platform.mark("aino")[0] == "completed")
        assert (platform.mark("aino")[1], platform.mark("bo")) == ("93", ("incomplete", "0"))

        calls = laptop.outer.evaluate("calls")
        assert {error for _, _, error in calls} == {"0"}
        assert {name for call, name, _ in calls if call == "LMSGetValue"} == {
            "cmi.suspend_data",
            "cmi.core.lesson_status",
            "cmi.core.score.raw",
        }


def test_work_done_while_the_platform_is_down_reaches_it_later(visit, package):
    with platform_with(package) as platform:
        pupil = work_through(enrol(visit, platform, "aino"), STEPS[:1])
        until(pupil, lambda: platform.mark("aino") == ("incomplete", "20"))
        platform.is_down = True
        warning = work_through(pupil, STEPS[1:]).page.get_by_role("alert")
        expect(warning).to_contain_text("not reaching the learning platform")
        pupil.outer.wait_for_timeout(2000)
        platform.is_down = False
        expect(warning).to_be_empty(timeout=30_000)
        assert platform.mark("aino") == ("completed", "100")
        assert steps_done(enrol(visit, platform, "aino")) == len(STEPS)


def test_outside_a_platform_it_says_that_nothing_is_saved(visit, package):
    with platform_with(package) as platform:
        visitor = visit(url=f"{platform.url}{PACKAGE[1:]}index.html")
        expect(visitor.page.get_by_role("alert")).to_contain_text("not reaching")


def sharing_her_lesson(visit, static, **options):
    teacher = visit("teach=editor&lang=en", url=static, width=1280, **options)
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": lesson_file("Our tricks")}
    teacher.doing(lambda: teacher.page.set_input_files("[type=file]", file))
    return teacher.do("view", "share")


def test_the_editor_makes_the_same_package_in_the_browser(visit, static, package, tmp_path):
    teacher = sharing_her_lesson(visit, static)
    teacher.page.evaluate(KEPT)
    with teacher.page.expect_download() as download:
        teacher.do("package")
    made = Path(download.value.path())
    assert checked_title(made.read_bytes()) == "Our tricks"
    with platform_with(made) as platform, platform_with(package) as by_command:
        own, other = (each.files.items() for each in (platform, by_command))
        assert {name.removeprefix(PACKAGE) for name, _ in own ^ other} == {
            "imsmanifest.xml",
            "work.json",
        }
        pupil = work_through(enrol(visit, platform, "aino"), STEPS[:1])
        until(pupil, lambda: platform.mark("aino") == ("completed", "100"))


def test_the_editors_frame_works_where_storage_is_refused(visit, static, tmp_path):
    frame = sharing_her_lesson(visit, static).page.get_by_label("Embed code").input_value()
    (tmp_path / "index.html").write_text(f"<!DOCTYPE html><h1>7 B</h1>{frame}")
    with hosting(tmp_path) as url:
        pupil = in_frame(visit(url=url, ready="iframe", device=NO_STORAGE)).solve(STEPS[0])
        assert pupil.tone == "right"
        expect(pupil.page.get_by_role("alert")).to_contain_text("does not keep your work")
        with pupil.page.context.expect_page() as opened:
            pupil.page.get_by_role("link", name="Open in its own tab").click()
        pupil.page = opened.value
        pupil.page.wait_for_selector(".kk[data-revision]", timeout=60_000)
        assert "own=l1-" in pupil.do("next").page.url
        expect(pupil.page.get_by_role("button", name="Result code")).to_be_visible()
