from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.formats.test_sheets import LOG, workbook
from tutor.formats.sheets.reading import read_game
from tutor.games.preferenssi import PreferenssiRules
from tutor.learning.drills.catalogue import DRILLS

pytestmark = pytest.mark.both_ways


def test_a_sheet_is_settled_with_a_slip_on_a_phone(visit):
    visitor = visit("drill=preferenssi-settlement&seed=8&lang=en")
    exercise = DRILLS["preferenssi-settlement"].example(8, PreferenssiRules())
    [(slipped, value), *_] = exercise.wrong_by("divided-by-two")
    own = exercise.worked({slipped.id: value})
    for page in range(len(exercise.pages)):
        for line in exercise.on_page(page):
            row = visitor.page.locator(f'li:has([name="{line.id}"])')
            row.locator("input").fill(str(abs(own[line.id])))
            if own[line.id] < 0:
                row.get_by_role("button", name="Change the sign").click()
        assert not visitor.scrolls_sideways()
        visitor.do("check")
    expect(visitor.status).to_contain_text("20/21 right")
    expect(visitor.page.get_by_text("You divided by 2.")).to_be_in_viewport()
    assert visitor.violations() == []


@pytest.mark.parametrize("width", [360, 1280])
def test_an_uploaded_sheet_is_explained(visit, width):
    visitor = visit("check=preferenssi&lang=en", width=width)
    assert visitor.violations() == []
    file = {
        "name": "peli.xlsx",
        "mimeType": "application/zip",
        "buffer": workbook(LOG.replace("Aki", "<i>Aki")),
    }
    visitor.doing(lambda: visitor.page.set_input_files("[type=file]", file))
    visitor.tap('[data-cell="keko-0"]:visible').do("unfold", "all")
    expect(visitor.page.get_by_text("+3 → 7")).to_be_visible()
    expect(visitor.page.get_by_text("must add up to zero")).to_be_visible()
    expect(visitor.page.get_by_role("rowheader", name="<i>Aki").first).to_be_visible()
    assert not visitor.scrolls_sideways()
    assert visitor.violations() == []


@pytest.mark.smoke
def test_the_scorekeeper_outlives_a_reload_and_exports(visit):
    visitor = visit("keep=preferenssi&lang=en").do("check").do("add")
    for tap in "0", "7H", "both", "5", "3":
        assert visitor.violations() == []
        visitor.do("tap", tap)
    visitor.reload().page.get_by_text("More actions").click()
    with visitor.page.expect_download() as download:
        visitor.do("export", "csv")
    assert read_game(Path(download.value.path()).read_bytes()).sheet.keko == (8, 0, 0)
