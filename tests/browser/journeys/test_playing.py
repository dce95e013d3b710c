import pytest

pytestmark = pytest.mark.both_ways

HINTED = 'button[data-mark="look"], button:has([data-mark="look"])'


def follow_hint(visitor):
    card = visitor.do("hint").page.locator(HINTED).first
    # Cards overlap, so only the corner is sure to show.
    visitor.doing(lambda: card.click(position={"x": 8, "y": 12}))


@pytest.mark.parametrize(("game", "width"), [("pidro", 360), ("preferenssi", 1280)])
def test_a_deal_is_played_by_hints_resumed_and_reviewed(visit, game, width):
    visitor = visit(f"play={game}&seed=4&level=strong&lang=en", width, ready='[data-do="hint"]')
    page = visitor.page
    follow_hint(visitor)
    table = page.inner_text(".kk-stage")
    visitor.open(page.url, '[data-do="hint"]')
    assert page.inner_text(".kk-stage") == table
    assert visitor.violations() == []
    while not page.locator('[data-do="next-deal"]').count():
        follow_hint(visitor)
    assert visitor.violations() == []
    visitor.do("review")
    assert "a mistake" not in page.inner_text(".kk-work")
    assert visitor.violations() == []
    assert "deal\xa02" in visitor.do("review").do("next-deal").page.inner_text(".kk-bar")
    assert not visitor.scrolls_sideways()


def test_a_problem_is_solved_from_the_menu(visit):
    visitor = visit("games=pidro&lang=en")
    assert visitor.violations() == []
    visitor.do("open", "problem=pidro-1")
    while visitor.tone != "right":
        follow_hint(visitor)
    assert "Easy: 1/10" in visitor.do("open", "games=pidro").page.inner_text(".kk-work")


def test_a_games_buttons_stay_in_sight_on_a_short_phone(visit):
    page = visit("play=preferenssi&seed=4&lang=fi").page
    page.set_viewport_size({"width": 360, "height": 560})
    hint = page.locator('[data-do="hint"]').bounding_box()
    assert hint["y"] + hint["height"] <= 560


def test_a_hints_numbers_are_never_under_the_hint(visit):
    visitor = visit("play=preferenssi&seed=4&lang=en", ready='[data-do="hint"]').do("hint")
    button = visitor.page.get_by_role("button", name="Show the numbers").bounding_box()
    assert button["y"] + button["height"] <= 640
    visitor.choose("Show the numbers").page.wait_for_function(
        """() => document.querySelector(".kk-work table").getBoundingClientRect().bottom
          <= document.querySelector(".kk-dock").getBoundingClientRect().top"""
    )
