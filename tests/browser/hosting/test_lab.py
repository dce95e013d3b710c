import shutil
import socket
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.devices import OLD_SAFARI, slower
from tests.browser.servers import serving
from tests.browser.visitor import Visitor
from widgets.voila.folders import NOTEBOOKS, TEMPLATE

RUN_ALL = "jupyterapp.commands.execute('notebook:run-all-cells')"
KERNEL_READY = (
    "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
)


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        visitor = Visitor(context.new_page())
        yield visitor.page
    assert visitor.faults == []


def test_the_lab_command_runs_a_notebook(page, tmp_path):
    (tmp_path / "config").mkdir()
    (tmp_path / "config" / "jupyter_lab_config.json").write_text(
        '{"LabApp": {"expose_app_in_browser": true}}'
    )
    command = [
        sys.executable,
        "-m",
        "tutor.cli",
        "lab",
        "--port=0",
        "--no-browser",
        "--folder=mine",
    ]
    with serving(command, tmp_path) as url:
        page.set_viewport_size({"width": 1280, "height": 4000})
        page.goto(url.replace("/lab", "/lab/tree/en/5-own-exercise.ipynb"))
        page.wait_for_function(KERNEL_READY)
        page.evaluate(RUN_ALL)
        lesson = page.locator(".kk").first
        lesson.locator('[data-card="KH"]').click()
        status = lesson.get_by_role("status")
        expect(status).to_contain_text("Right!", timeout=30_000)
        text = page.locator(".widget-textarea textarea").first
        text.fill(text.input_value().replace("4H", "1X"))
        expect(status).to_contain_text("“1X” is not a card", timeout=30_000)
        assert "lesson=" not in page.url


def test_a_notebook_reads_as_a_page_on_an_old_slow_phone(page, tmp_path):
    shutil.copytree(TEMPLATE, tmp_path / "share/voila/templates/korttikoulu")
    command = [sys.executable, "-m", "voila", str(NOTEBOOKS / "fi" / "4-odds.ipynb")]
    with socket.create_server(("127.0.0.1", 0)) as free:
        command += ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={free.getsockname()[1]}"]
    with serving(command, tmp_path, JUPYTER_PATH=str(tmp_path / "share")) as url:
        page.set_viewport_size({"width": 360, "height": 640})
        page.add_init_script(OLD_SAFARI + slower(20))
        page.goto(url)
        page.get_by_role("slider").first.press("ArrowRight")
        expect(page.get_by_text("kun sopivia kortteja on 5")).to_be_visible(timeout=30_000)
        assert "import" not in page.inner_text("body")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
