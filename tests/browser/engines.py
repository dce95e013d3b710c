"""The browsers that Playwright drives."""

import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from playwright.sync_api import Error

from tests.waiting import eventually


def chromium(playwright):
    """An installed Chromium or Chrome, or else the one that Playwright downloads."""
    on_path = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    for options in [*({"executable_path": path} for path in on_path), {"channel": "chrome"}, {}]:
        try:
            return playwright.chromium.launch(**options)
        except Error:
            continue
    subprocess.run(
        [sys.executable, "-m", "playwright", "install", "chromium"], timeout=300, check=False
    )
    return playwright.chromium.launch()


class Firefox:
    """An installed Firefox, over WebDriver BiDi.

    BiDi silently ignores the options that set media queries. They are preferences of the whole
    process, so each set of them gets a process of its own.
    """

    def __init__(self, playwright):
        self._playwright = playwright
        self._running = {}
        self._downloads = TemporaryDirectory(ignore_cleanup_errors=True)
        self._process({})

    def new_context(self, **options):
        context = self._process(options).new_context(**options)
        context.on("page", lambda page: setattr(page, "expect_download", self._expect_download))
        return context

    def new_page(self, **options):
        return self._process(options).new_page(**options)

    def close(self):
        for process in self._running.values():
            process.close()
        self._downloads.cleanup()

    @contextmanager
    def _expect_download(self):
        """Firefox saves a blob without the id that Playwright's event needs, so this looks."""
        folder = Path(self._downloads.name)
        before = set(folder.iterdir())

        def saved():
            new = set(folder.iterdir()) - before
            done = all(file.suffix != ".part" for file in new)
            return next((file for file in new if done and file.stat().st_size), None)

        yield SimpleNamespace(value=SimpleNamespace(path=saved))
        assert eventually(saved, 60), "Nothing was downloaded"

    def _process(self, options):
        preferences = {
            "ui.prefersReducedMotion": int(options.get("reduced_motion") == "reduce"),
            "ui.systemUsesDarkTheme": int(options.get("color_scheme") == "dark"),
            "ui.useAccessibilityTheme": int(options.get("forced_colors") == "active"),
            "browser.display.document_color_use": 0,
            # A mouse that hovers, which a headless Firefox otherwise lacks.
            "ui.primaryPointerCapabilities": 6,
            # As on a phone, and in headless Chromium, a scroll bar takes no room.
            "ui.useOverlayScrollbars": 1,
        }
        key = tuple(preferences.values())
        if key not in self._running:
            self._running[key] = self._playwright.firefox.launch(
                channel="moz-firefox",
                executable_path=shutil.which("firefox") or shutil.which("firefox-esr"),
                firefox_user_prefs=preferences,
                downloads_path=self._downloads.name,
            )
        return self._running[key]


ENGINES = {"chromium": chromium, "firefox": Firefox}
