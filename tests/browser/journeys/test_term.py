"""A teacher and her pupils over a term, on a real class server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.servers import teaching

SOON = {"timeout": 40_000}


@pytest.fixture
def room(tmp_path):
    with teaching(tmp_path) as links:
        yield links
    assert "Traceback" not in (tmp_path / "server.log").read_text("utf-8")


@pytest.fixture
def address(room):
    return room[0]


@pytest.fixture
def teacher(visit, room):
    url, _, query = room[1].partition("?")
    return visit(f"{query}&lang=en", width=1280, url=url)


def test_she_sets_a_plan_sees_who_is_stuck_and_exports_the_results(visit, teacher):
    assert "key" not in teacher.page.url
    expect(teacher.page.get_by_role("img", name="QR code")).to_be_visible()
    pupil = visit("lang=en")
    teacher.choose("Work").choose("Pidro: the rules").fill("Due date (optional)", "2099-05-04")
    teacher.choose("Try as a pupil: Tricks and trumps").move("KH").tap("button.kk-home")
    teacher.choose("Reorder or remove").choose("Move up: Tricks and trumps")
    assert teacher.violations() == []
    teacher.choose("Set it and open it")
    pupil.page.wait_for_url("**lesson=pidro-tricks**")
    pupil.move("KH").do("step", "only-trumps").move("AH", "KD", "AH")
    expect(teacher.page.locator('[data-state="stuck"]')).to_contain_text(pupil.alias, **SOON)
    assert teacher.violations() == pupil.violations() == []
    teacher.do("peek")
    expect(teacher.page.locator(".kk-table")).to_be_visible()
    teacher.tap("button.kk-home").choose(pupil.alias)
    expect(teacher.page.locator('[data-verdict="wrong"]')).to_have_count(3)
    teacher.choose("Open the pupil’s page").fill("Label", "Aino").choose("Save").choose("Results")
    expect(teacher.page.get_by_role("row", name="Aino")).to_contain_text("0/9")
    assert teacher.violations() == []
    with teacher.page.expect_download() as download:
        teacher.choose("Download CSV")
    assert download.value.path().read_text("utf-8-sig").splitlines()[1].startswith("Aino;")
    assert "due 4.5." in pupil.tap("button.kk-home").tap("button.kk-home").page.inner_text("main")
    assert pupil.page.evaluate("JSON.stringify(localStorage)") == "{}"


def test_an_ipad_changes_hands_between_two_classes(visit, teacher, room):
    teacher.choose("Classes").fill("Name", "7A").choose("Save")
    ipad = visit("lesson=pidro-tricks&lang=en").move("KH")
    first = ipad.alias
    ipad.tap(".kk-alias").choose("Hand the device")
    code = re.search(r"\w{4}-\w{4}", ipad.page.inner_text("main"))[0]
    ipad.choose("Sign out")
    teacher.fill("A new class’s name", "7B").choose("Add the class")
    ipad.open(room[0])
    expect(teacher.page.locator("main")).to_contain_text("Here: 1", **SOON)
    teacher.choose("Close joining")
    assert visit("lang=en").alias == "Not in a class"
    ipad.do("language", "en").tap(".kk-alias").fill("Your own code", "2222-2222")
    assert ipad.choose("Go in with the code").tone == "refused" and ipad.violations() == []
    assert ipad.fill("Your own code", code.lower()).press("Enter").alias == first
    teacher.choose("Classes").choose("7A")
    expect(teacher.page.locator(".kk-pupils")).to_contain_text(first)


def test_a_test_is_sat_on_a_phone_through_a_reload_and_graded_when_closed(visit, teacher):
    pupil = visit("lang=en")
    teacher.choose("Work").choose("A test with grades")
    teacher.doing(lambda: teacher.page.get_by_label("Questions").select_option("6"))
    expect(teacher.page.get_by_label("Least points for grade 10")).to_have_value("6")
    teacher.choose("Open the test")
    pupil.page.get_by_role("button", name="Start the test").wait_for()
    pupil.choose("Start the test")
    for _ in range(6):
        if pupil.page.locator("input").count():
            pupil.write("2")
        else:
            choice = pupil.page.locator(".kk-work .kk-options button, .kk-stage [data-card]").last
            pupil.doing(choice.click)
        assert not pupil.tone and not pupil.page.locator('[data-do="hint"]').count()
        if pupil.do("check").tone:
            pupil.doing(choice.click).do("check")
        pupil.reload()
    assert pupil.violations() == []
    pupil.choose("Hand in the test")
    teacher.choose("Now set: Test").choose("Close the test").choose("Close the test")
    expect(pupil.page.locator("main")).to_contain_text("of 6 points. Grade", **SOON)
    grade = re.search(r"Grade (\d+)", pupil.page.inner_text("main"))[1]
    expect(teacher.choose("Results").page.locator(".kk-marks td").last).to_have_text(grade)
