"""A new scene with the same key changes only what differs, and disturbs nobody's work."""

import json

import pytest

from tests.browser import screens
from tests.browser.easel import Easel
from tests.learner import Learner

# What is shown, apart from what differs between two drawings of one scene.
SHOWN = """() => {
  const describe = (node) => node.nodeType === Node.TEXT_NODE ? node.data : [
    node.localName,
    node.getAttributeNames().filter((name) => name !== "id").sort()
      .map((name) => [name, node.getAttribute(name)]),
    node.value,
    [...node.childNodes].map(describe),
  ];
  return JSON.stringify(describe(easel.view.root));
}"""


@pytest.fixture(params=["moveBefore", "as Safari"])
def easel(browser, request):
    """Safari cannot move an element without resetting it."""
    with Easel(browser, reduced_motion="no-preference") as easel:
        if request.param == "as Safari":
            easel.page.evaluate("delete Element.prototype.moveBefore")
        yield easel


def scene(*work, **parts):
    empty = {name: [] for name in ("lead", "stage", "actions", "marks", "frames")}
    plain = {"key": "same", "labels": {}, "language": "en", "linked": True, "revision": 1}
    return empty | plain | {"work": work, "terms": {}} | parts


def prose(text):
    return {"type": "prose", "paragraphs": [text], "style": ""}


def buttons(*values):
    actions = [{"label": value, "do": "option", "value": value} for value in values]
    return {"type": "buttons", "actions": actions}


def hand(do, *codes):
    cards = [{"code": code, "name": code} for code in codes]
    return {"type": "hand", "label": "Hand", "cards": cards, "do": do}


def area(value=""):
    return {"type": "area", "name": "text", "label": "Text", "value": value, "rows": 3}


def form(*rows):
    return {"type": "form", "groups": [{"title": "", "rows": rows}]}


def box(name, **more):
    return {"name": name, "label": name, "value": "", **more}


@pytest.mark.firefox
def test_a_text_area_keeps_its_text_focus_selection_scroll_and_undo(easel):
    page, text = easel.draw(scene(area())), "line\n" * 40
    page.focus("textarea")
    # In Firefox only a real key leaves something to undo.
    page.keyboard.insert_text(text[:-1])
    page.keyboard.press("Enter")
    kept = page.query_selector("textarea")
    # Firefox scrolls to a new selection at the next frame.
    kept.evaluate("""async (area) => {
      area.setSelectionRange(52, 57);
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      area.scrollTop = 150;
    }""")
    easel.update(scene(prose("News"), area("from Python") | {"label": "Teksti"}, prose("More")))
    state = "a => [a.matches(':focus'), a.value, a.selectionStart, a.selectionEnd, a.scrollTop]"
    assert kept.evaluate(state) == [True, text, 52, 57, 150]
    assert kept.get_attribute("aria-label") == "Teksti"
    page.keyboard.press("ControlOrMeta+z")
    assert kept.input_value() != text


def test_typing_goes_on_at_the_caret_though_rows_come_and_go(easel):
    choice = box("rules", value="a", options=[["a", "A"], ["b", "B"]])
    page = easel.draw(scene(form(box("gone"), box("sum"), choice)))
    page.select_option("select", "b")
    page.locator("[name=sum]").press_sequentially("13")
    page.keyboard.press("ArrowLeft")
    easel.update(scene(prose("News"), form(box("new", value="7"), box("too"), box("sum"), choice)))
    page.keyboard.type("2")
    typed = page.evaluate("easel.view.boxes.typed()")
    assert typed == {"new": "7", "too": "", "sum": "123", "rules": "b"}


def test_a_new_key_forgets_what_was_typed_and_a_locked_box_shows_the_scenes_text(easel):
    number = box("answer", type="number", live=True)
    page = easel.draw(scene(number))
    page.fill("input", "5")
    assert easel.update(scene(number | {"live": False, "value": "6"})).input_value("input") == "6"
    assert easel.update(scene(number, key="next")).input_value("input") == ""


def test_an_unfolded_part_stays_open_and_keeps_the_focus(easel):
    def folded(text):
        return {"type": "folded", "title": "More", "blocks": [prose(text)]}

    page = easel.update(scene(folded("old"), form(box("sum"))))
    page.locator("summary").press("Enter")
    easel.update(scene(prose("News"), folded("new"), form(box("sum"))))
    assert page.get_by_text("new", exact=True).is_visible()
    assert page.evaluate("document.activeElement.localName") == "summary"


def test_a_tap_in_progress_lands_and_sends_the_new_scenes_command(easel):
    page = easel.draw(scene(hand("pick", "AS", "KH")))
    page.hover("[data-card=AS]")
    page.mouse.down()
    easel.update(scene(hand("move", "AS", "KH"), prose("News")))
    page.mouse.up()
    assert easel.sent() == [("move", "AS")]


def test_a_tap_in_progress_never_lands_on_what_took_the_buttons_place(easel):
    page = easel.draw(scene(buttons("a")))
    page.hover("[data-value=a]")
    page.mouse.down()
    easel.update(scene(buttons("b")))
    page.mouse.up()
    assert easel.sent() == []
    page.press("[data-value=b]", "Enter")
    assert easel.sent() == [("option", "b")]


def test_the_pages_own_buttons_work_on_what_is_shown(easel):
    copy = {"type": "copy", "text": "code", "label": "Code", "copy": "Copy", "copied": "Copied"}
    table = {"type": "boxes", "head": ["Keko"], "rows": [[box("keko", value="2")]]}
    work = (form(box("sum", value="1", signed=True)), table, copy)
    page = easel.draw(scene(*work))
    page.focus("[name=keko]")
    easel.update(scene(prose("News"), *work))
    for sign in page.locator(".kk-sign").all():
        sign.click()
    assert page.evaluate("easel.view.boxes.typed()") == {"sum": "−1", "keko": "−2"}
    page.click(".kk-copy button")
    assert page.inner_text(".kk-copy button") == "Copied"


def test_the_same_file_can_be_chosen_again(easel, tmp_path):
    upload = scene({"type": "upload", "label": "Open", "accept": ".csv", "limit": 99})
    (tmp_path / "sheet.csv").write_text("1")
    page = easel.draw(upload)
    for count in (1, 2):
        page.set_input_files("input", tmp_path / "sheet.csv")
        page.wait_for_function("count => easel.sent.length === count", arg=count, timeout=10_000)
        assert easel.update(upload).input_value("input") == ""


def test_a_repeated_refusal_is_announced_and_shaken_again_on_the_same_card(easel):
    refused = Learner("lesson=pidro-tricks").scene | {"download": None}
    refused["stage"][0]["hand"]["cards"][0]["mark"] = "refused"
    refused["feedback"] = {"tone": "refused", "title": "No", "texts": ["Follow suit."]}
    page = easel.draw(refused)
    card, said = map(page.query_selector, ("[data-mark=refused]", "[role=status] p"))
    page.wait_for_function("document.getAnimations().length === 0")
    shakes = "(card, scene) => (easel.view.show(scene), card.getAnimations().length)"
    assert card.evaluate(shakes, refused) == 1
    assert not said.evaluate("said => said.isConnected")
    assert "Follow suit." in page.get_by_role("status").inner_text()


def test_a_card_in_flight_sets_off_again_from_where_it_has_got_to(easel):
    first, second = (
        scene(stage=[hand("move", *codes)]) for codes in (("AS", "KH", "2D"), ("KH", "2D", "AS"))
    )
    start, midway, resumed, end = easel.draw(first).evaluate(
        """(scene) => {
          const card = () => document.querySelector("[data-face=AS]");
          const at = (time) => {
            for (const each of card().getAnimations()) each.currentTime = time;
            return card().getBoundingClientRect().x;
          };
          const start = at(0);
          easel.view.show(scene);
          const midway = at(40);
          easel.view.show(scene);
          return [start, midway, at(0), at(1000)];
        }""",
        second,
    )
    assert start < midway < end
    assert resumed == pytest.approx(midway, abs=1)


def follow_and_compare(browser, tours):
    """Each scene is shown over the one before, and must look as it does on an empty page."""
    with Easel(browser) as easel:
        for tour in tours:
            scenes = [each | {"frames": [], "key": "same"} for _, each in tour.scenes]
            differing = easel.page.evaluate(
                """(scenes) => {
                  const { view } = easel, shown = SHOWN;
                  view.boxes.typedFor = () => ({});
                  const draw = (scene, afresh) => {
                    if (afresh) view.scene = null;
                    view.show(scene);
                    return shown();
                  };
                  const all = JSON.parse(scenes), fresh = all.map((scene) => draw(scene, true));
                  return all.findIndex((scene, index) => draw(scene, false) !== fresh[index]);
                }""".replace("SHOWN", SHOWN),
                json.dumps(scenes),
            )
            assert differing == -1, tour.scenes[differing][0]


@pytest.mark.firefox
def test_an_updated_screen_is_the_same_as_one_drawn_afresh(browser):
    follow_and_compare(browser, screens.sample("en"))


@pytest.mark.slow
def test_so_are_drills_games_the_editor_and_the_class(browser):
    kinds = (screens.drills, screens.games, screens.editor, screens.teacher)
    follow_and_compare(browser, (tour for tours in kinds for tour in tours("en")))


def test_a_fold_stays_open_in_another_language_and_a_new_page_takes_the_focus(easel):
    def show(title, **parts):
        fold = {"type": "folded", "title": title, "blocks": [prose("inside")]}
        easel.page.evaluate("scene => easel.view.show(scene)", scene(fold, **parts))

    show("House rules")
    easel.page.click("summary")
    show("Kotisäännöt", language="fi")
    assert easel.page.get_by_text("inside").is_visible()
    show("Muuta", key="another")
    assert easel.page.evaluate("document.activeElement.className") == "kk-work"
