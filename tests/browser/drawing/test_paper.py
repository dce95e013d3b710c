import re
import zlib

import pytest

from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import PreferenssiRules
from tutor.i18n import LANGUAGES, words
from tutor.paper.document import MOST_VARIANTS, handouts

# A4 less the margins is 273 mm. The rest is left for other fonts and browsers.
TALLEST = {"chromium": 262 * 96 / 25.4, "firefox": 273 * 96 / 25.4}
SPILLING = """() => [...document.querySelectorAll(".page, .task, th, td, header")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.innerText)"""
# Firefox's driver cannot emulate a printer.
AS_PRINTED = """() => {
  for (const { media } of document.styleSheets[0].cssRules)
    if (media) media.mediaText = { print: "all", screen: "not all" }[media.mediaText];
}"""
WORDIEST = PreferenssiRules(1000, True, "own-half", "both", 1000, 1000)


def unpacked(pdf):
    """Firefox compresses the pages' dictionaries."""
    streams = re.findall(rb"/ObjStm.*?stream\r?\n(.*?)endstream", pdf, re.DOTALL)
    return b"".join([pdf, *map(zlib.decompress, streams)])


def check(browser, document):
    page, requests = browser.new_page(), []
    page.on("request", lambda request: requests.append(request.url))
    page.set_content(document)
    pdf = unpacked(page.pdf(prefer_css_page_size=True))
    page.evaluate(AS_PRINTED)
    heights = page.eval_on_selector_all(".page", "(all) => all.map((each) => each.offsetHeight)")
    spilling = page.evaluate(SPILLING)
    tallest = TALLEST[page.context.browser.browser_type.name]
    page.close()
    assert (requests, spilling) == ([], [])
    assert max(heights) < tallest
    assert len(re.findall(rb"/Type /Page\b", pdf)) == len(heights)
    assert re.search(rb"/MediaBox \[ ?0 0 59[456]\S* 84[12]", pdf)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_handout_fits_one_sheet_of_a4(browser, language):
    games = [PidroRules(), PidroRules("tournament", 1000), PreferenssiRules(), WORDIEST]
    check(browser, handouts(games, words(language), variants=2))


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_variant_fits(browser, language):
    games = [PidroRules(), PidroRules("tournament"), PreferenssiRules()]
    check(browser, handouts(games, words(language), ("worksheets", "keys"), MOST_VARIANTS))
