"""A person at the page."""

from axe_playwright_python.sync_playwright import Axe

from tutor.learning.lessons.model import Answer, Ask, Moves, Watch
from tutor.learning.lessons.prover import solution

READY = ".kk[data-revision]"
WCAG_AA = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
}
# A tap on the table skips the opponents' moves.
SETTLED = """revision => {
  const root = document.querySelector(".kk");
  if (root.hasAttribute("data-busy")) root.querySelector(".kk-stage").click();
  return root.dataset.revision !== revision && !root.hasAttribute("data-busy");
}"""


class Visitor:
    def __init__(self, page):
        self.page = page
        self.faults = []
        self.status = page.get_by_role("status")
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("request", self._watch)

    def _watch(self, request):
        if not request.url.startswith(
            ("http://127.0.0.1:", "https://127.0.0.1:", "blob:", "data:")
        ):
            self.faults.append(request.url)

    def open(self, url, ready=READY):
        self.page.goto(url)
        self.page.wait_for_selector(ready)
        return self

    def reload(self):
        # Going to the same address would empty the history's state in Firefox.
        self.page.reload()
        self.page.wait_for_selector(READY)
        return self

    def doing(self, act):
        revision = self.page.get_attribute(".kk", "data-revision")
        act()
        self.page.wait_for_function(SETTLED, arg=revision)
        return self

    def tap(self, selector):
        return self.doing(self.page.locator(selector).first.click)

    def press(self, key):
        return self.doing(lambda: self.page.keyboard.press(key))

    def move(self, *moves):
        for move in moves:
            self.tap(f'[data-card="{move}"], [data-move="{move}"]')
        return self

    def do(self, intent, value=None):
        return self.tap(
            f'[data-do="{intent}"]' + ("" if value is None else f'[data-value="{value}"]')
        )

    def choose(self, label):
        """Taps the first button that has these words."""
        return self.doing(self.page.get_by_role("button", name=label).first.click)

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)
        return self

    @property
    def alias(self):
        return self.page.inner_text(".kk-alias").strip()

    def solve(self, step):
        answers = solution(step)
        if isinstance(step.task, Watch):
            for _ in answers:
                self.do("next")
            return self
        if isinstance(step.task, Moves):
            return self._play(answers)
        if not isinstance(step.task, Ask | Answer):
            for answer in answers:
                self.tap(f'[data-card="{answer}"], [data-do="pick"][data-value="{answer}"]')
            return self if self.tone else self.do("check")
        if self.page.locator('[data-do="option"]').count():
            return self.do("option", answers[0])
        self.write(answers[0])
        return self.do("check")

    def _play(self, moves):
        """In a guided deal the discards are chosen first, and then confirmed."""
        moves = list(moves)
        while moves:
            if not self.page.locator('[data-do="check"]').count():
                self.move(moves.pop(0))
                continue
            for card in self.page.locator('[data-card][aria-pressed="true"]').all()[::-1]:
                self.doing(card.click)
            hand = self.page.locator("[data-card]").count()
            for _ in range(hand - (6 if hand == 13 else 10)):
                self.move(moves.pop(0))
            self.do("check")
        return self

    def write(self, text):
        self.page.fill("input", text)

    @property
    def tone(self):
        return self.page.get_attribute(".kk-dock", "data-tone")

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def violations(self):
        self.page.evaluate(
            "document.getAnimations().forEach(a => a.effect.target.closest('.kk') && a.finish())"
        )
        # Axe calls a control too small when it is scrolled half under the dock.
        still = self.page.add_style_tag(content=".kk .kk-dock { position: static !important }")
        found = Axe().run(self.page, options=WCAG_AA).response["violations"]
        still.evaluate("style => style.remove()")
        return [(each["id"], node["html"][:120]) for each in found for node in each["nodes"]]
