"""What a pupil does on an iPad, on each of the three ways to host the app."""

from contextlib import ExitStack

import pytest

from tests.browser.easel import FAULTS
from tests.browser.servers import teaching
from tests.browser.visitor import READY, Visitor
from tutor.games.preferenssi import PreferenssiRules
from tutor.learning.drills.catalogue import DRILLS

# The driver has no event for errors, so only those after the page has loaded are caught.
WATCH = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
}"""
# The feedback floats over a page that scrolls, which hides nothing for good.
LAYOUT = """async () => {
  FAULTS
  await Promise.allSettled(root().getAnimations({ subtree: true }).map((each) => each.finished));
  const { style } = document.querySelector(".kk-dock");
  const folded = root().querySelectorAll("details:not([open])");
  style.position = "static";
  for (const fold of folded) fold.open = true;
  const found = faults();
  style.position = "";
  for (const fold of folded) fold.open = false;
  return found;
}""".replace("FAULTS", FAULTS.read_text("utf-8").replace("export function", "function"))


class Pupil(Visitor):
    def __init__(self, page):
        self.page = page

    def open(self, url, ready=READY):
        return self._load(lambda: self.page.goto(url), ready)

    def reload(self):
        return self._load(self.page.reload, READY)

    def _load(self, go, ready):
        assert self.errors() == []
        go()
        self.page.evaluate(WATCH)
        self.page.wait_for_selector(ready)
        return self

    def tap(self, selector):
        return self.doing(lambda: self.page.click(selector))

    def type(self, selector, text):
        self.page.click(selector)
        self.page.driver.switch_to.active_element.send_keys(text)

    def values(self, selector, of):
        read = f"selector => [...document.querySelectorAll(selector)].map(each => each.{of})"
        return self.page.evaluate(read, selector)

    @property
    def told(self):
        return self.page.inner_text(".kk-status")

    def errors(self):
        return self.page.evaluate("() => window.errors ?? []")

    def layout_faults(self):
        """With the host's own styles around the widget, which the easel lacks."""
        return self.page.evaluate(LAYOUT)


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with teaching(tmp_path_factory.mktemp("class")) as (url, _):
        yield url


@pytest.fixture(params=["voila", "school", "static"])
def visit(browser, request):
    address, pupils = request.getfixturevalue(request.param), []

    def visit(query, width, height, **ready):
        pupil = Pupil(browser.new_page({"width": width, "height": height}))
        pages.callback(pupil.page.close)
        pupils.append(pupil)
        return pupil.open(f"{address}?{query}&lang=en", **ready)

    with ExitStack() as pages:
        yield visit
        assert [error for pupil in pupils for error in pupil.errors()] == []


def test_a_refused_card_is_explained_and_a_reload_resumes_the_lesson(visit):
    pupil = visit("lesson=preferenssi-tricks", 820, 1100).do("step", "follow-suit").move("AH")
    assert "Spades were led and you still hold the 9 and queen of spades." in pupil.told
    assert pupil.values('.kk-hand [data-mark="look"]', "dataset.face") == ["QS", "9S"]
    assert pupil.layout_faults() == []
    assert pupil.move("QS").tone == "right"
    task = pupil.page.inner_text(".kk-lead")
    following = pupil.do("next").page.inner_text(".kk-lead")
    assert pupil.reload().page.inner_text(".kk-lead") == following != task


def test_a_sheet_is_settled_in_typed_boxes_with_a_slip(visit):
    pupil = visit("drill=preferenssi-settlement&seed=8", 360, 640)
    exercise = DRILLS["preferenssi-settlement"].example(8, PreferenssiRules())
    [(slipped, value), *_] = exercise.wrong_by("divided-by-two")
    own = exercise.worked({slipped.id: value})
    for page in range(len(exercise.pages)):
        for line in exercise.on_page(page):
            pupil.type(f'[name="{line.id}"]', str(abs(own[line.id])))
            if own[line.id] < 0:
                pupil.page.click(f'li:has([name="{line.id}"]) .kk-sign')
        assert pupil.layout_faults() == []
        pupil.do("check")
    assert "20/21 right" in pupil.told
    assert "You divided by 2." in pupil.page.inner_text(".kk-work")


def test_hints_are_followed_against_the_bots(visit):
    pupil = visit("play=pidro&seed=4&level=strong", 1280, 720, ready='[data-do="hint"]')
    # Through the bidding and the discards, to the first card played.
    while len(pupil.values(".kk-hand [data-face]", "dataset.face")) >= 6:
        before = pupil.page.inner_text(".kk-stage")
        assert pupil.do("hint").tone == "hint"
        assert pupil.layout_faults() == []
        pupil.tap('button[data-mark="look"], button:has([data-mark="look"])')
        assert pupil.tone != "refused" and pupil.page.inner_text(".kk-stage") != before
    assert pupil.values(".kk-won [data-face], .kk-middle [data-face]", "dataset.face")
