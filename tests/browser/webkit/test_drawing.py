"""The checks of `drawing/` that need no pointer."""

import re

import pytest

from tests.browser import screens
from tests.browser.drawing.test_layout import PLANTED, one_of_each_outline
from tests.browser.drawing.test_updating import follow_and_compare
from tests.browser.easel import Easel
from widgets.frontend import assets

# Each has a prefixed twin beside it, or is for a phone or for Windows alone.
FOR_OTHERS = {
    "user-select",
    "text-size-adjust",
    "-webkit-text-size-adjust",
    "-webkit-tap-highlight-color",
    "forced-color-adjust",
}


def test_it_understands_every_declaration_in_the_style_sheets(browser):
    styles = re.sub(r"/\*.*?\*/", "", assets.styles(), flags=re.DOTALL).replace("!important", "")
    declarations = re.findall(r"(?<=[{;])\s*([\w-]+):([^;{}]+)(?=[;}])", styles)
    with Easel(browser) as easel:
        unknown = easel.page.evaluate(
            "all => all.filter(each => !CSS.supports(...each))",
            [*declarations, ("color", "planted")],
        )
    assert [each for each in unknown if each[0] not in FOR_OTHERS] == [["color", "planted"]]


@pytest.mark.parametrize(("width", "step"), [(360, 1), (1280, 4)])
def test_each_kind_of_screen_fits(browser, width, step):
    """A laptop has room to spare, so there a part of them will do."""
    scenes = list(one_of_each_outline(screens.every_scene("fi")).items())[::step]
    with Easel(browser, width) as easel:
        # In batches, since the driver limits the time of one script.
        for start in range(0, len(scenes), 200):
            assert easel.faults(dict(scenes[start : start + 200])) == {}


def test_an_updated_screen_is_the_same_as_one_drawn_afresh(browser):
    follow_and_compare(browser, screens.sample("en"))


def test_the_planted_faults_are_found(browser):
    [tour] = screens.hands("fi", [10])
    with Easel(browser) as easel:
        easel.page.evaluate("() => { document.head.append(document.createElement('style')); }")
        for planted, kind, place in PLANTED:
            easel.page.evaluate("css => { document.head.lastChild.textContent = css; }", planted)
            faults = easel.faults(dict(tour.scenes[-1:]))
            assert any(found == kind and place in where for found, where in faults), planted
