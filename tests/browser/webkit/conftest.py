import os
import shutil
from importlib.util import find_spec

import pytest

from tests.browser.webkit.driver import WebKit, display


@pytest.fixture(scope="package")
def browser(tmp_path_factory):
    if not (find_spec("selenium") and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Needs the extra `webkit`, and Debian's webkit2gtk-driver and xvfb.")
    with display() as screen:
        yield WebKit(screen, tmp_path_factory)
