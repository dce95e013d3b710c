"""Work outlives reloads, detours and a browser that will not store it."""

import json

import pytest

FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size >= 1; n++) {
    try { localStorage.setItem(`other-${n}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError"); },
})"""


def reloaded(visitor):
    visitor.page.reload()
    visitor.page.wait_for_selector(".kk[data-revision]")
    return visitor


def enter_deal(visitor, points):
    return visitor.do("add").do("tap", "0").do("tap", "6").do("tap", points)


def totals(visitor):
    return visitor.page.locator(".kk-stage td").all_inner_texts()


def stored(visitor):
    return visitor.page.evaluate("JSON.stringify({...localStorage})")


@pytest.mark.both_ways
def test_with_full_storage_the_page_says_so_and_loses_nothing(visit):
    keeper = enter_deal(visit("keep=pidro&lang=en", reduced_motion="reduce").do("check"), "8")
    warning = keeper.page.locator(".kk-warning")
    assert warning.inner_text() == ""
    keeper.page.evaluate(FILL_STORAGE)
    enter_deal(enter_deal(keeper, "9"), "10")
    assert "cannot save" in warning.inner_text()
    assert keeper.violations() == []
    asked = []
    keeper.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    assert totals(reloaded(keeper)) == ["27", "15"]
    assert asked == ["beforeunload"]
    keeper.page.evaluate("localStorage.removeItem('other-0')")
    assert totals(enter_deal(keeper, "7")) == ["34", "22"]
    assert warning.inner_text() == ""
    saved = json.loads(keeper.page.evaluate("localStorage.korttikoulu"))["kept"]["pidro"]
    assert (len(saved["states"][-1]["deals"]), saved["others"]) == (4, [])


def test_with_blocked_storage_the_scorekeeper_works_and_outlives_a_reload(visit):
    keeper = visit("keep=pidro&lang=en")
    keeper.page.add_init_script(BLOCK_STORAGE)
    enter_deal(reloaded(keeper).do("check"), "8")
    assert totals(reloaded(keeper)) == ["8", "6"]
    keeper.tap(".kk-warning button")
    assert "mine=progress" in keeper.page.url


@pytest.mark.firefox
def test_typed_text_outlives_a_reload_and_goes_once_it_is_used(visit):
    learner = visit("drill=pidro-score&seed=5&lang=en")
    box = learner.page.locator("input").first
    box.fill("7")
    learner.page.locator(".kk-sign").first.click()
    assert reloaded(learner).page.locator("input").first.input_value() == "−7"
    learner.page.locator("input").last.fill("3")
    learner.do("check").do("next")
    assert box.input_value() == ""
    assert learner.page.evaluate("localStorage['korttikoulu.typed']") == "[]"


def test_house_rules_are_not_called_saved_after_an_edit_and_the_edit_stays(visit):
    learner = visit("house=pidro&lang=en").do("check")
    assert "saved" in learner.status.inner_text()
    learner.page.fill("[name=target]", "80")
    assert learner.status.inner_text() == ""
    learner.tap(".kk-home").do("open", "house=pidro")
    assert learner.page.input_value("[name=target]") == "80"
    assert learner.do("reset").page.input_value("[name=target]") == "62"


def test_a_checked_sheet_outlives_a_detour_and_is_never_stored(visit):
    player = visit("check=preferenssi&lang=en")
    player.page.fill("[name=player-0]", "Virtanen")
    player.tap(".kk-home").do("open", "check=preferenssi")
    assert player.page.input_value("[name=player-0]") == "Virtanen"
    assert "Virtanen" not in stored(player)


def test_progress_from_a_later_release_stays_as_it_is(visit):
    learner, later = visit("lesson=pidro-tricks&lang=en"), '{"version":99}'
    learner.page.evaluate("text => localStorage.korttikoulu = text", later)
    reloaded(learner).move("KH")
    assert "newer Korttikoulu" in learner.page.inner_text(".kk-warning")
    assert json.loads(stored(learner)) == {"korttikoulu": later}
