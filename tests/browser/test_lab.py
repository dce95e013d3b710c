import os
import shutil
import socket
import sys

from playwright.sync_api import expect

from tests.browser.servers import serving
from widgets.server import NOTEBOOKS

RUN_ALL = "jupyterapp.commands.execute('notebook:run-all-cells')"
KERNEL_READY = (
    "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
)


def test_the_widgets_work_in_jupyterlab(browser, tmp_path):
    shutil.copy(NOTEBOOKS / "widgets.ipynb", tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--no-browser", "--ip=127.0.0.1", f"--port={port}", "--IdentityProvider.token=test"]
    options += [
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.news_url=",
        "--LabApp.extension_manager=readonly",
    ]
    options += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    options += ["--allow-root"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    with (
        serving([sys.executable, "-m", "jupyterlab", *options], tmp_path),
        browser.new_context() as context,
    ):
        page = context.new_page()
        page.set_viewport_size({"width": 1280, "height": 3000})
        page.set_default_timeout(90_000)
        page.goto(f"http://127.0.0.1:{port}/lab/tree/widgets.ipynb?token=test")
        page.wait_for_function(KERNEL_READY)
        page.evaluate(RUN_ALL)
        hand, table, lesson = (page.locator(".kk").nth(index) for index in range(3))
        hand.locator('[data-card="5D"]').press("Enter")
        expect(page.get_by_text("Picked: 5D")).to_be_visible(timeout=30_000)
        table.locator('[data-move="hold"]').click()
        expect(table.get_by_role("status")).to_contain_text("hold", timeout=30_000)
        lesson.locator('[data-card="KH"]').click()
        expect(lesson.get_by_role("status")).to_contain_text("Right!", timeout=30_000)
        assert "lesson=" not in page.url
