import pytest
from playwright.sync_api import expect

from tutor.learning.lessons.loading import course

AS_SAFARI = """
Object.defineProperty(Navigator.prototype, "vendor", { value: "Apple Computer, Inc." });
StorageManager.prototype.persist = async () => (window.asked = (window.asked ?? 0) + 1);
"""


@pytest.mark.both_ways
def test_homework_goes_out_as_a_link_and_comes_back_as_a_code(visit):
    teacher = visit("teach=menu&lang=en", width=1280).choose("Give homework").do("view", "pick")
    teacher.page.get_by_text("Pidro: Lessons").click()
    teacher.do("toggle", "lesson=pidro-tricks").tap(".kk-primary")
    url, query = teacher.page.get_by_label("A link for the pupils").input_value().split("?")

    pupil = visit(query, url=url, device=AS_SAFARI).tap(".kk-primary")
    assert pupil.page.evaluate("window.asked") is None
    for step in course()["pidro-tricks"].steps:
        pupil.solve(step).do("next")
    pupil.tap(".kk-primary")
    assert pupil.page.evaluate("window.asked") == 1
    expect(pupil.page.get_by_text("Safari: do not lose your progress")).to_be_visible()
    assert pupil.violations() == []
    box = pupil.reload().page.get_by_label("Homework code")
    assert box.evaluate("box => box.scrollHeight <= box.clientHeight")

    teacher.choose("Read result codes").fill("Result codes", f"Aino V: {box.input_value()}").do(
        "check"
    )
    expect(teacher.reload().page.get_by_role("row", name="Aino V")).to_contain_text("5/5")
    assert "Aino" not in teacher.page.evaluate("JSON.stringify(localStorage)")
