"""No broken word, clipping, overlap or sideways scroll, whatever the screen, language and font."""

import re
from pathlib import Path
from typing import get_args, get_type_hints
from urllib.parse import parse_qsl

import pytest

from tests.browser import screens
from tests.browser.easel import Easel
from tutor.i18n import LANGUAGES
from tutor.ui.scene import Block

DOCS = Path(__file__).parents[3] / "docs"
PLANTED = [
    (".kk-prose { width: 3em }", "broken", "kk-prose"),
    (".kk-chip { width: 2em }", "clipped", "kk-chip"),
    (".kk-bar h1 { height: 0.5em; overflow: hidden }", "clipped", "kk-bar h1"),
    (".kk-hand.kk-hand { --step: 0.8em }", "covered", "corner in kk-hand"),
    (".kk-hand .kk-card .kk-note { left: 2em }", "covered", "kk-note"),
    (".kk-plate small { margin-top: -1em }", "covered", "by the text of"),
    (".kk-actions { width: 366px }", "sideways", "kk-actions"),
]


@pytest.fixture(scope="module")
def phone(browser):
    with Easel(browser) as easel:
        yield easel


def one_of_each_outline(scenes):
    return dict({screens.outline(each): (name, each) for name, each in scenes.items()}.values())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.firefox
def test_the_tightest_screens_fit_a_phone_with_a_wide_font(phone, language):
    assert phone.faults(screens.scenes_of(screens.sample(language))) == {}


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_a_phone_with_a_wide_font(phone, language):
    assert phone.faults(screens.every_scene(language)) == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("width", "font", "language"),
    [
        *((1280, "wide", language) for language in LANGUAGES),
        (360, "narrow", "fi"),
        # The narrowest widths of the tablet's layout and of the laptop's.
        (600, "wide", "sv"),
        (860, "wide", "fi"),
    ],
)
def test_each_kind_of_screen_fits_other_widths_and_fonts(browser, width, font, language):
    with Easel(browser, width, font) as easel:
        assert easel.faults(one_of_each_outline(screens.every_scene(language))) == {}


@pytest.mark.slow
def test_the_sweep_has_every_link_block_and_tone():
    scenes = screens.every_scene("en")
    links = (DOCS / "formats.md").read_text("utf-8").partition("## Links")[2].partition("\n## ")[0]
    documented = set(re.findall(r"`(\w+)=", links))
    opened = {key for name in scenes for key, _ in parse_qsl(name.split()[0].lstrip("?"))}
    assert "quiz" in documented
    assert documented <= opened
    known = {get_args(get_type_hints(block)["type"])[0] for block in get_args(Block)}
    parts = list(screens.parts_of(list(scenes.values())))
    assert known == {part["type"] for part in parts if "type" in part}
    tones = {part["tone"] for part in parts if "tone" in part}
    assert tones == {"right", "wrong", "refused", "hint", "note"}


@pytest.mark.parametrize(("planted", "kind", "place"), PLANTED)
@pytest.mark.firefox
def test_a_planted_fault_is_found(phone, planted, kind, place):
    [tour] = screens.hands("fi", [10])
    scene = dict(tour.scenes[-1:])
    assert phone.faults(scene) == {}
    style = phone.page.add_style_tag(content=planted)
    faults = phone.faults(scene)
    style.evaluate("style => style.remove()")
    assert any(found == kind and place in where for found, where in faults)
