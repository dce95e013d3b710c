"""Terms explained in place, and the reading aids."""

from playwright.sync_api import expect

# Headless Chromium has no voices. One of these two would send the text to a server.
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const voices = [
  { lang: "en-US", name: "far", localService: false, default: true },
  { lang: "en-GB", name: "near", localService: true },
  { lang: "fi-FI", name: "kaukana", localService: false },
];
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => voices, cancel() {}, speak: (said) => spoken.push([said.voice.name, said.text]),
} });
"""


def test_a_term_is_explained_over_a_half_typed_answer(visit):
    visitor = visit("lesson=preferenssi-scoring&lang=en")
    page = visitor.page
    visitor.write("12")
    word = page.locator('[data-term="preferenssi/pulja"]')
    word.click()
    expect(page.get_by_role("dialog").locator("[data-marked]:visible")).to_have_count(1)
    assert visitor.violations() == []
    page.keyboard.press("Escape")
    expect(word).to_be_focused()
    expect(page.locator(".kk-work input")).to_have_value("12")
    assert visitor.do("check").tone == "wrong"


def test_only_a_local_voice_reads_the_task_and_the_feedback(visit):
    visitor = visit("lesson=pidro-tricks&lang=en", device=VOICES).do("step", "five-order")
    page = visitor.page
    page.click(".kk-aids")
    page.check('[data-aid="aloud"]')
    page.click(".kk-close")
    visitor.move("5S")
    voices, texts = zip(*page.evaluate("spoken"), strict=True)
    assert set(voices) == {"near"}
    assert texts[0].endswith("Which card wins?") and "6 spades" in texts[-1]
    visitor.do("language", "fi").page.click(".kk-aids")
    assert len(page.evaluate("spoken")) == len(texts)
    expect(page.get_by_role("dialog").locator("p")).to_be_visible()


def test_larger_text_and_hollow_suits_last_until_the_device_is_wiped(visit):
    visitor = visit("lesson=pidro-tricks&lang=en")
    page = visitor.page

    def look():
        style = "(each, name) => getComputedStyle(each)[name]"
        size = page.locator(".kk-prose p").first.evaluate(style, "fontSize")
        fill = page.locator('[data-face="4H"] .kk-pip').first.evaluate(style, "fill")
        return float(size.removesuffix("px")), fill

    size, fill = look()
    page.click(".kk-aids")
    for aid in "large", "spaced", "hollow":
        page.check(f'[data-aid="{aid}"]')
    assert visitor.violations() == []
    visitor.reload()
    assert look() == (1.25 * size, "rgb(255, 255, 255)")
    assert not visitor.scrolls_sideways()
    visitor.open(page.url.partition("?")[0] + "?mine=progress").do("ask-wipe").do("wipe")
    visitor.do("open", "lesson=pidro-start").do("step", "watch").do("next").do("next")
    assert look() == (size, fill)
