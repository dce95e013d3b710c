"""A club player on a phone: keeping an evening, checking it, and analysing a hand."""

import pytest
from playwright.sync_api import expect

from tutor.formats.sheets.preferenssi_reading import read_preferenssi

pytestmark = pytest.mark.both_ways
DEALS = ("3 0 6S half 1", "none 2 0 3", "2 7H 0 5 3", "0 10H check 10", "1 6D conceded")


def test_a_leningrad_evening_for_four_is_kept_exported_and_checked(visit):
    visitor = visit("keep=preferenssi&lang=en")
    page = visitor.page
    page.fill("[name=name-0]", "Annika")
    visitor.do("seat", "4").page.get_by_text("For club players").click()
    visitor.do("convention", "leningrad")
    assert not visitor.scrolls_sideways() and visitor.violations() == []
    visitor.do("check")
    for deal in DEALS:
        visitor.do("add")
        for tap in deal.split():
            visitor.do("tap", tap)
    expect(page.get_by_text("Leningrad doubles the value")).to_be_visible()
    expect(page.locator('[data-do="add"]')).to_be_in_viewport()
    visitor.reload().page.get_by_text("More actions").click()
    visitor.do("free-row").fill("Amount", "4").fill("Note", "Saw the talon").do("check")
    assert not visitor.scrolls_sideways() and visitor.violations() == []
    if not page.locator('[data-do="export"]').first.is_visible():
        page.get_by_text("More actions").click()
    with page.expect_download() as download:
        visitor.do("export", "csv")
    content = download.value.path().read_bytes()
    game = read_preferenssi(content)
    assert (game.names[0], game.house.convention) == ("Annika", "leningrad")
    assert (game.sheet.pulja, game.sheet.keko) == ((12, 2, 0, 0), (8, 12, 22, 10))

    visitor.tap(".kk-home").do("open", "check=preferenssi")
    file = {"name": "a.csv", "mimeType": "text/csv", "buffer": content}
    visitor.doing(lambda: page.set_input_files("[type=file]", file))
    # The dealer's 16 whists of consolation in the third deal are left out.
    for seat, (result, off) in enumerate(zip(game.result, (0, -16, 16, 0), strict=True)):
        page.fill(f"[name=own-{seat}]", str(result + off))
    cause = page.get_by_text("Deal 3 (B → C, whists). You left out the dealer")
    visitor.do("check")
    expect(cause).to_be_in_viewport()
    assert not visitor.scrolls_sideways() and visitor.violations() == []
    visitor.reload()
    expect(cause).to_be_visible()


def test_a_hand_is_tapped_in_analysed_and_played_on(visit):
    visitor = visit("games=preferenssi&lang=en").choose("Analyse a deal").do("level", "2")
    page = visitor.page
    visitor.move(*["AS", "KS", "JS", "8S", "9C", "7C", "QD", "10D", "AH", "8H"])
    assert not visitor.scrolls_sideways() and visitor.violations() == []
    visitor.do("tab", "moves").do("move", "6S").do("move", "pass").do("move", "pass")
    visitor.move("QS", "7S").move("9C", "7C")
    options = page.locator(".kk-list .kk-item")
    expect(options.nth(1)).to_be_visible(timeout=60_000)
    shown = options.all_inner_texts()
    assert not visitor.scrolls_sideways() and visitor.violations() == []
    visitor.reload()
    expect(options).to_have_text(shown, use_inner_text=True, timeout=60_000)
    visitor.choose("Play on from here").move("6S")
    assert "deal=d1-" in page.url
