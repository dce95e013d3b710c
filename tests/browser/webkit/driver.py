"""As much of Playwright's browser and page as Easel and Visitor need."""

import os
import subprocess
from contextlib import contextmanager

from tests.waiting import eventually

PATIENCE = 180
REACHED = """(selector) => {
  const element = document.querySelector(selector);
  if (element.closest(".kk").getAnimations({ subtree: true }).length) return false;
  element.scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y } = element.getBoundingClientRect();
  window.spot = [Math.round(x + 8), Math.round(y + 12)];
  return element.contains(document.elementFromPoint(...spot));
}"""


@contextmanager
def display():
    """WebKitGTK has no headless mode. Yields the name of a screen that nobody sees."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class WebKit:
    def __init__(self, screen, folders):
        self._screen, self._folders = screen, folders

    def new_page(self, viewport, reduced_motion="no-preference"):
        """Each page is a browser of its own, with an empty profile."""
        # Only .ci/run installs Selenium, and the quick suite imports this module.
        from selenium.webdriver.webkitgtk import options, service, webdriver

        home = self._folders.mktemp("webkit")
        (home / "gtk-3.0").mkdir()
        (home / "gtk-3.0" / "settings.ini").write_text(
            f"[Settings]\ngtk-enable-animations={int(reduced_motion != 'reduce')}\n"
        )
        # The toolbar would keep the window wider than a phone.
        (home / "gtk-3.0" / "gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }")
        environment = {
            **os.environ,
            **{f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "CACHE", "DATA")},
            "DISPLAY": self._screen,
            "GDK_BACKEND": "x11",
            # With no graphics card, compositing only costs time.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        log = home / "browser.log"
        started = service.Service(
            service_args=["--host=127.0.0.1"], log_output=str(log), env=environment
        )
        return Page(webdriver.WebDriver(options.Options(), started), viewport)


class Page:
    def __init__(self, driver, viewport):
        self.driver = driver
        try:
            # Selenium would wait for ever for a browser that hangs.
            driver.command_executor.client_config.timeout = 2 * PATIENCE
            driver.set_script_timeout(PATIENCE)
            self._resize(**viewport)
        except BaseException:
            self.close()
            raise

    def _resize(self, width, height):
        """The window's size counts its toolbar, whose height settles only once it is shown."""

        def fits():
            toolbar = self.evaluate("() => outerHeight - innerHeight")
            self.driver.set_window_size(width, height + max(toolbar, 0))
            return self.evaluate("() => [innerWidth, innerHeight]") == [width, height]

        assert eventually(fits, PATIENCE), "The window did not take its size"

    def close(self):
        self.driver.quit()

    @property
    def url(self):
        return self.driver.current_url

    def goto(self, url):
        self.driver.get(url)

    def reload(self):
        self.driver.refresh()

    def evaluate(self, function, arg=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", arg)

    def wait_for_function(self, function, arg=None):
        assert eventually(lambda: self.evaluate(function, arg), PATIENCE), (function, arg)

    def wait_for_selector(self, selector):
        self.wait_for_function("selector => !!document.querySelector(selector)", selector)
        return self.driver.find_element("css selector", selector)

    def get_attribute(self, selector, name):
        return self.wait_for_selector(selector).get_dom_attribute(name)

    def inner_text(self, selector):
        return self.wait_for_selector(selector).get_property("innerText")

    def click(self, selector):
        """Near the corner, because cards overlap, and in mid-screen, clear of the dock."""
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        self.wait_for_selector(selector)
        self.wait_for_function(REACHED, selector)
        mouse = ActionBuilder(self.driver, duration=0)
        mouse.pointer_action.move_to_location(*self.evaluate("() => window.spot")).click()
        mouse.perform()
