"""The static site's size, start-up and taps, in Chromium: python -m benchmarks.static"""

import gzip
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.classroom import LESSON, TAP, TAPS, p95
from tests.browser.servers import hosting
from widgets.site import pyodide
from widgets.site.build import build

RUNS = 5
BARE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
document.body.innerHTML = "<p data-card>ready</p>";
</script>"""


def first_card(browser: Browser, address: str) -> float:
    """From an empty cache."""
    with browser.new_page() as page:
        start = time.perf_counter()
        page.goto(address)
        page.wait_for_function("document.querySelector('[data-card]')", polling=20)
        return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as work, sync_playwright() as playwright:
        site, bare = Path(work, "site"), pyodide.fetch(Path(work))
        build(site, {})
        (bare / "index.html").write_text(BARE)
        size = sum(
            len(gzip.compress(path.read_bytes())) for path in site.rglob("*") if path.is_file()
        )
        print(f"gzipped, MB: {size / 1e6:.2f}")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with hosting(site) as ours, hosting(bare) as theirs:
            runs = [
                [first_card(browser, f"{each}?{LESSON}") for each in (ours, theirs)]
                for _ in range(RUNS)
            ]
            own, plain = map(statistics.median, zip(*runs, strict=True))
            print(f"first card {own:.2f} s, bare Pyodide {plain:.2f} s: {own / plain:.2f} times")
            page = browser.new_page(viewport={"width": 360, "height": 640})
            page.goto(f"{ours}?{LESSON}")
            page.wait_for_selector("[data-card]")
            taps = []
            for count in range(TAPS):
                page.wait_for_timeout(100)
                taps.append(page.evaluate(TAP, ("5D", "3H")[count % 2]))
            print(f"tap, ms: median {statistics.median(taps):.0f}, p95 {p95(taps):.0f}")


if __name__ == "__main__":
    main()
