"""Windows high contrast, dark and light."""

from itertools import combinations

import pytest

from tests.browser import screens
from tests.browser.easel import Easel

RESTATE = """(element, [names, state]) => {
  for (const name of names) element.removeAttribute(name);
  for (const [name, value] of Object.entries(state)) element.setAttribute(name, value);
}"""
PRESSED = [{"aria-pressed": "false"}, {"aria-pressed": "true"}]
STEPS = [{}, {"data-done": ""}, {"data-missed": ""}]


def marked(*marks):
    return [{"data-mark": mark} for mark in ("", *marks)]


def scene_at(query, *taps):
    tour = screens.Tour(query, "en")
    for tap in taps:
        tour.do(*tap)
    return tour.scenes[-1][1]


def picture(page, element, margin=0):
    element.scroll_into_view_if_needed()
    box = element.bounding_box()
    clip = {
        "x": box["x"] - margin,
        "y": box["y"] - margin,
        "width": box["width"] + 2 * margin,
        "height": box["height"] + 2 * margin,
    }
    return page.screenshot(clip=clip, animations="disabled")


@pytest.fixture(scope="module", params=["dark", "light"])
def easel(browser, request):
    with Easel(browser, forced_colors="active", color_scheme=request.param) as easel:
        yield easel


@pytest.mark.parametrize(
    ("query", "taps", "selector", "states"),
    [
        (
            "lesson=pidro-tricks",
            [],
            ".kk-hand .kk-card",
            marked("picked", "look", "right", "refused"),
        ),
        ("lesson=pidro-tricks", [], ".kk-plate", [{}, {"data-turn": ""}]),
        ("lesson=pidro-deal", [], ".kk-call", marked("standing", "look", "refused")),
        ("quiz=pidro-exit&seed=4", [], ".kk-steps > *", [*STEPS, {"aria-current": "step"}]),
        ("rules=pidro", [], ".kk-tabs button", PRESSED),
        ("rules=pidro", [], ".kk-languages button", PRESSED),
        ("rule=pidro-7", [], ".kk-options button", PRESSED),
        (
            "lesson=pidro-scoring",
            [("step", "sixty-two")],
            ".kk-options button",
            marked("right", "look", "refused"),
        ),
        (
            "lesson=pidro-scoring",
            [],
            ".kk-number input",
            marked("right", "refused"),
        ),
    ],
)
def test_each_state_looks_different(easel, query, taps, selector, states):
    page = easel.draw(scene_at(query, *taps))
    element, names = page.locator(selector).first, [name for state in states for name in state]
    pictures = []
    for state in states:
        element.evaluate(RESTATE, [names, state])
        pictures.append((state, picture(page, element, margin=4)))
    assert [(a, b) for (a, one), (b, other) in combinations(pictures, 2) if one == other] == []


@pytest.mark.parametrize(
    ("block", "selector"),
    [
        ({"type": "hand", "label": "", "cards": [{"code": "KS"}]}, ".kk-card"),
        ({"type": "hand", "label": "", "cards": [{"code": "5H"}]}, ".kk-card"),
        ({"type": "qr", "label": "", "rows": ["101", "010", "111"]}, ".kk-qr svg"),
    ],
)
def test_cards_and_qr_codes_keep_their_own_colours(browser, easel, block, selector):
    scene = scene_at("lesson=pidro-tricks") | {"lead": [], "stage": [], "work": [block]}
    with Easel(browser) as usual:
        pages = usual.draw(scene), easel.draw(scene)
        assert len({picture(page, page.locator(selector), margin=-5) for page in pages}) == 1


@pytest.mark.firefox
def test_suits_stars_and_figures_are_drawn_in_the_colour_of_the_text(easel):
    banner = {"type": "banner", "stars": {"count": 2, "label": ""}, "title": "", "text": ""}
    suits = {"type": "prose", "style": "", "paragraphs": ["♠ ♥"]}
    arrows = {"type": "arrows", "names": ["A", "B", "C"], "arrows": [], "label": ""}
    page = easel.draw(scene_at("rules=pidro") | {"work": [banner, suits, arrows]})
    fills = page.eval_on_selector_all(
        ".kk-work svg :is(path, text)", "all => all.map(each => getComputedStyle(each).fill)"
    )
    ink = page.eval_on_selector("h1", "title => getComputedStyle(title).color")
    assert fills == [ink, ink, "none", *[ink] * 5]
