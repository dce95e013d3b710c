import re
import shutil
import socket
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.devices import OLD_SAFARI, slower
from tests.browser.servers import serving
from tests.browser.visitor import Visitor
from tests.notebook.reader import code
from tutor.formats.links import READING_NOTEBOOKS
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


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """The address that `korttikoulu lab` prints."""
    folder = tmp_path_factory.mktemp("lab")
    (folder / "config").mkdir()
    (folder / "config" / "jupyter_lab_config.json").write_text(
        '{"LabApp": {"expose_app_in_browser": true}}'
    )
    shutil.copytree(TEMPLATE, folder / "share/voila/templates/korttikoulu")
    command = [sys.executable, "-m", "tutor.cli", "lab", "--port=0", "--no-browser", "--lang=en"]
    with serving([*command, "--folder=mine"], folder, JUPYTER_PATH=str(folder / "share")) as url:
        yield url


def test_a_pupil_goes_from_the_index_to_an_exercise_and_fills_it_in(page, lab):
    page.set_viewport_size({"width": 1280, "height": 6000})
    page.goto(f"{lab}&reset")
    page.get_by_role("link", name="Be the referee").click()
    page.wait_for_function("document.title.startsWith('6-ref')")
    page.wait_for_function(KERNEL_READY)

    def answer(function, body):
        cell = page.locator(".jp-CodeCell", has_text=f"check({function})").last
        editor = cell.locator(".cm-content")
        editor.click()
        editor.fill(f"{editor.inner_text().splitlines()[0]}\n    {body}\ncheck({function})")
        return cell.locator(".jp-OutputArea")

    endless, broken = answer("legal", "while True: pass"), answer("points", "return (")
    winner = answer("winner", "return highest(of_suit(trick, trick[0].suit))")
    page.evaluate(f"void {RUN_ALL}.catch(() => null)")
    last = page.locator(".jp-CodeCell").last
    expect(last.locator(".jp-InputPrompt")).to_have_text("[9]:", timeout=60_000)
    expect(last).to_contain_text("returns no answer yet")
    expect(endless).to_contain_text("a loop that never ends")
    expect(broken).to_contain_text("SyntaxError")
    expect(broken).to_contain_text("Python could not read line")
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
    expect(winner).to_contain_text("forgets the trumps")
    answer("winner", "return highest(of_suit(trick, trump) or of_suit(trick, trick[0].suit))")
    page.keyboard.press("Shift+Enter")
    expect(winner).to_contain_text("right answer in all", timeout=30_000)


@pytest.mark.parametrize("name", READING_NOTEBOOKS)
def test_a_notebook_without_typing_fits_a_phone(page, lab, name):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(lab.replace("lab/tree/en/0-index", f"voila/render/fi/{name}"))
    widgets = "".join(filter(None, code(name)))
    # An editor is two widgets: its lesson, and the ways to keep it.
    count = widgets.count("Editor(") + len(
        re.findall(r"\b(Task|Table|Quiz|Sheet|Exercise|Drill|Editor)\(", widgets)
    )
    expect(page.locator(".kk[data-revision]")).to_have_count(count, timeout=60_000)
    for summary in page.locator("summary:not(.kk *)").all():
        summary.click()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert "import" not in page.inner_text("body")
    assert page.evaluate("history.state?.restarts") is None


def test_the_lab_runs_the_editor(page, lab):
    page.set_viewport_size({"width": 1280, "height": 6000})
    page.goto(lab.replace("0-index", "5-own-exercise") + "&reset")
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
