import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.both_ways


def test_a_lesson_is_made_shared_and_finished_in_a_fresh_profile(visit):
    teacher = (
        visit("lang=en", width=1280)
        .do("open", "teach=menu")
        .do("open", "teach=editor")
        .do("start", "pidro")
    )
    teacher.page.get_by_label("Title").fill("Fives <b>")
    teacher.do("view", "pick").do("view", "pidro-tricks").do(
        "toggle", "use=pidro-tricks/first-trick"
    )
    teacher.do("view", "steps").do("add-own")
    for seat, hand in enumerate([("AH", "4H"), ("5H", "9S"), ("6H", "7H"), ("JH", "8H")]):
        teacher.do("seat", seat).move(*hand)
    assert teacher.violations() == []
    teacher.do("tab", "solution").move("AH").do("tab", "words")
    teacher.page.get_by_label("The task for the pupil").fill("<img src=x> **Catch the five.**")
    teacher.do("view").do("up", 1)
    assert teacher.violations() == []
    teacher.reload().do("view", "share")
    expect(teacher.page.get_by_role("img", name="QR code")).to_be_visible()
    address, _, query = teacher.page.get_by_label("Link to the lesson").input_value().partition("?")

    pupil = visit(query, url=address)
    expect(pupil.page.get_by_role("heading", name="Fives <b>")).to_be_visible()
    expect(pupil.page.get_by_text("<img src=x> Catch the five.")).to_be_visible()
    assert pupil.move("4H").tone == "wrong"
    pupil.do("retry").move("AH").do("next").reload().move("KH").do("next")
    expect(pupil.page.get_by_text("Lesson done")).to_be_visible()


@pytest.mark.parametrize("width", [360, 1280])
def test_undo_and_redo_refill_the_boxes(visit, width):
    teacher = visit("lang=en&teach=editor", width=width).do("start", "pidro")
    title, task = map(teacher.page.get_by_label, ("Title", "The task for the pupil"))
    title.fill("Fives")
    teacher.do("add-own").move("AH").do("tab", "words")
    task.fill("Catch the five.")
    teacher.do("undo")
    expect(task).to_have_value("")
    teacher.do("redo")
    expect(task).to_have_value("Catch the five.")
    for _ in ("text", "card", "step"):
        teacher.do("undo")
    expect(title).to_have_value("Fives")
    assert not teacher.scrolls_sideways()
    teacher.do("undo")
    expect(title).to_have_value("My lesson")
