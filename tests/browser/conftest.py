import os
import subprocess
import sys

import pytest
from playwright.sync_api import Error, sync_playwright

from tests.browser.engines import ENGINES
from tests.browser.image import Image
from tests.browser.servers import hosting, serving
from tests.browser.visitor import Visitor
from widgets.site.build import build


def pytest_addoption(parser):
    parser.addoption("--engine", choices=list(ENGINES), default="chromium", help="the browser")


@pytest.fixture(scope="session")
def engine(pytestconfig):
    return pytestconfig.getoption("engine")


@pytest.fixture(scope="session")
def browser(engine):
    with sync_playwright() as playwright:
        try:
            browser = ENGINES[engine](playwright)
        except (Error, subprocess.TimeoutExpired) as error:
            insist = os.environ.get("CI") or engine != "chromium"
            (pytest.fail if insist else pytest.skip)(f"No {engine} could be had: {error}")
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def voila(tmp_path_factory):
    command = [sys.executable, "-m", "tutor.cli", "--port", "0", "--no-browser"]
    with serving(command, tmp_path_factory.mktemp("elsewhere")) as url:
        yield url


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder, {})
    return folder


@pytest.fixture(scope="session")
def static(site):
    with hosting(site) as url:
        yield url


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        excuse = item.get_closest_marker("not_in_firefox")
        if excuse and config.getoption("engine") == "firefox":
            item.add_marker(pytest.mark.skip(*excuse.args))
        # Most pages need a kernel of their own, so the quick suite opens only a few.
        if "browser" in getattr(item, "fixturenames", ()) and not item.get_closest_marker("smoke"):
            item.add_marker("slow")


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_ways"):
        ways = ["voila", pytest.param("static", marks=pytest.mark.slow)]
        metafunc.parametrize("address", ways, indirect=True)


@pytest.fixture
def address(request):
    return request.getfixturevalue(getattr(request, "param", "voila"))


@pytest.fixture(scope="session")
def image(tmp_path_factory):
    return Image.build(tmp_path_factory.mktemp("image"))


@pytest.fixture
def visit(browser, address):
    """Opens a new profile. Errors on the page and requests to other hosts fail the test."""
    visitors = []

    def visit(query="", width=360, url=address, ready=".kk[data-revision]", device="", **options):
        context = browser.new_context(
            viewport={"width": width, "height": 640 if width < 600 else 720}, **options
        )
        if device:
            context.add_init_script(device)
        visitors.append(Visitor(context.new_page()))
        return visitors[-1].open(f"{url}?{query}", ready)

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
