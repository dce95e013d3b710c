import pytest
from playwright.sync_api import expect

from tutor.learning.lessons.loading import course

pytestmark = pytest.mark.both_ways


@pytest.mark.parametrize("game", ["pidro", "preferenssi"])
def test_a_learner_finishes_the_core_path(visit, game):
    lessons = [lesson for lesson in course().values() if lesson.game == game and lesson.core]
    visitor = visit(reduced_motion="reduce").do("open", f"lesson={lessons[0].id}")
    for lesson in lessons:
        for step in lesson.steps:
            assert not visitor.scrolls_sideways(), step.id
            assert visitor.solve(step).tone == ("right" if step.is_marked else ""), step.id
            visitor.do("next")
        expect(visitor.page.get_by_role("img", name="3 tähteä kolmesta")).to_be_visible()
        visitor.tap(".kk-actions .kk-primary")
    assert f"quiz={game}-table-test" in visitor.page.url
    visitor.open(visitor.page.url.partition("?")[0] + f"?course={game}")
    expect(visitor.page.get_by_role("img", name="3 tähteä kolmesta")).to_have_count(len(lessons))


@pytest.mark.smoke
@pytest.mark.not_in_firefox("Playwright's tap sends no event over BiDi")
def test_an_illegal_card_is_explained_by_touch_and_in_any_language(visit):
    visitor = visit("lesson=preferenssi-tricks&lang=en", has_touch=True).do("step", "follow-suit")
    visitor.doing(visitor.page.get_by_role("button", name="ace of hearts").tap)
    expect(visitor.status).to_contain_text(
        "Spades were led and you still hold the 9 and queen of spades."
    )
    expect(visitor.page.locator('[data-card] [data-mark="look"]')).to_have_count(2)
    visitor.do("language", "sv")
    expect(visitor.status).to_contain_text("Utspelet var spader")
    assert visitor.page.get_attribute("html", "lang") == "sv"


def test_a_step_by_keyboard_alone(visit):
    visitor = visit("lesson=pidro-tricks", width=1280)
    for _ in range(20):
        visitor.page.keyboard.press("Tab")
        if visitor.page.evaluate("document.activeElement.dataset.card"):
            break
    visitor.page.keyboard.press("ArrowRight")
    assert visitor.press("Enter").tone == "wrong"
    visitor.press("Enter")
    assert visitor.press("Space").tone == "right"
    visitor.press("Enter")
    expect(visitor.page.get_by_text("Mikä kortti voittaa")).to_be_visible()


def test_a_half_typed_answer_outlives_a_change_of_language(visit):
    visitor = visit("lesson=pidro-scoring").do("step", "failed")
    visitor.page.fill("input", "8")
    visitor.do("language", "en").page.get_by_role("button", name="Change the sign").click()
    assert visitor.press("Enter").tone == "right"


@pytest.mark.firefox
def test_a_reload_and_the_back_button_keep_the_place(visit):
    visitor = visit("lang=en&course=pidro").do("open", "lesson=pidro-deal").move("7", "H")
    visitor.doing(visitor.page.go_back)
    expect(visitor.page.get_by_role("heading", name="Lessons")).to_be_visible()
    visitor.doing(visitor.page.go_forward).reload()
    expect(visitor.page.get_by_text("Discard them.")).to_be_visible()


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_unless_motion_is_reduced(visit, motion, moves):
    page = visit("lesson=pidro-tricks", reduced_motion=motion).page
    page.evaluate("""() => {
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...given) {
        window.moved = true;
        return animate.apply(this, given);
      };
    }""")
    page.click('[data-card="KH"]')
    expect(page.locator('.kk-seat[data-place="you"] .kk-won .kk-card')).to_have_count(
        4, timeout=30_000
    )
    assert page.evaluate("Boolean(window.moved)") == moves


@pytest.mark.parametrize("width", [360, 1280])
def test_axe_finds_no_violation(visit, width):
    visitor = visit("lang=sv", width=width)
    assert visitor.violations() == []
    for lesson, step, moves in [
        ("pidro-six-cards", "discard", ["5D"]),
        ("pidro-tricks", "ace-high", ["KS"]),
        ("preferenssi-contract", "misere", ["9D"]),
        ("preferenssi-deal", None, ["7H", "9D"]),
        ("preferenssi-settlement", "share", []),
    ]:
        visitor.do("open", f"course={lesson.partition('-')[0]}").do("open", f"lesson={lesson}")
        if step:
            visitor.do("step", step)
        assert visitor.move(*moves).violations() == [], lesson
        assert not visitor.scrolls_sideways(), lesson
        visitor.tap("button.kk-home").tap("button.kk-home")


@pytest.mark.not_in_firefox("Over BiDi a double click arrives as two single clicks")
def test_a_double_tap_does_not_skip_the_feedback(visit):
    visitor = visit("lesson=pidro-scoring")
    visitor.page.fill("input", "9")
    visitor.doing(lambda: visitor.page.dblclick('[data-do="check"]', delay=80))
    assert visitor.do("language", "en").tone == "right"


def test_no_choice_hides_under_the_check_button(visit):
    page = visit("quiz=pidro-rare-bids&seed=1&lang=fi").page
    page.set_viewport_size({"width": 360, "height": 560})
    last, check = (page.locator(each).last.bounding_box() for each in (".kk-options", ".kk-dock"))
    assert last["y"] + last["height"] <= check["y"]
