"""The links that `publish` prints, opened as BinderHub opens them."""

import json
import re
import secrets
from contextlib import ExitStack, contextmanager
from urllib.parse import parse_qs, urlsplit
from urllib.request import urlopen

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.browser.devices import OLD_SAFARI, slower
from tests.browser.image import free_ports
from tests.browser.servers import serving
from tutor.formats.links import link_to

pytestmark = pytest.mark.slow
TOKEN = secrets.token_hex(16)
REQUEST = "v2/gh/school/cards/0123abc"
LAUNCH = f"https://mybinder.org/{REQUEST}"
STORED = "JSON.stringify([location.href, {...localStorage}, {...sessionStorage}])"


@contextmanager
def binder(image, folder):
    """The arguments and variables are those of BinderHub's spawner."""
    (port,) = free_ports(1)
    prefix = "/binder/jupyter/user/school-cards-x1/"
    options = {"base_url": prefix, "token": TOKEN, "trust_xheaders": True, "root_dir": image.clone}
    command = [
        *(image.programs / "jupyter-lab", "--ip=127.0.0.1", f"--port={port}"),
        *("--no-browser", "--allow-root"),
        *(f"--ServerApp.{name}={value}" for name, value in options.items()),
    ]
    variables = {
        "BINDER_LAUNCH_HOST": "https://mybinder.org/",
        "BINDER_REQUEST": "v2/gh/school/cards/main",
        "BINDER_PERSISTENT_REQUEST": REQUEST,
        "JUPYTERHUB_USER": secrets.token_hex(4),
    }
    with serving(command, folder, **variables, **image.environment):
        yield f"http://127.0.0.1:{port}{prefix}"


@pytest.fixture(scope="module")
def server(image, tmp_path_factory):
    with binder(image, tmp_path_factory.mktemp("binder")) as url:
        yield url


@pytest.fixture(scope="module")
def links(image):
    printed = image.run("korttikoulu", "publish", "../ours.toml", "--repo", "school/cards")
    return re.findall(r"^https://\S+", printed, re.MULTILINE)


@pytest.fixture
def follow(visit):
    def follow(link, server, **options):
        """BinderHub resolves `urlpath` against the server, and adds the token."""
        path, _, query = parse_qs(urlsplit(link).query)["urlpath"][0].partition("?")
        return visit(f"{query}&token={TOKEN}".lstrip("&"), url=server + path, **options)

    return follow


def kernels(server):
    with urlopen(f"{server}api/kernels?token={TOKEN}") as answer:
        return {kernel["id"] for kernel in json.load(answer)}


def test_a_published_lesson_opens_and_resumes_without_the_token(follow, server, links):
    others = kernels(server)
    learner = follow(links[0], server)
    assert learner.move("KH").tone == "right"
    step = learner.do("next").page.inner_text(".kk")
    assert "The highest card wins" in step
    assert "own-ours" in learner.page.evaluate(STORED)
    assert TOKEN not in learner.page.evaluate(STORED)
    (first,) = kernels(server) - others
    assert "The highest card wins" in learner.reload().page.inner_text(".kk")
    assert first not in kernels(server)


def test_the_page_is_ours_and_compressed(follow, server):
    page = follow(link_to(LAUNCH, "lang=sv"), server).page
    assert page.locator("#splash").count() == 1
    sent, size = page.evaluate(
        """["encodedBodySize", "decodedBodySize"].map(size =>
          performance.getEntriesByType("resource").reduce((sum, file) => sum + file[size], 0))"""
    )
    assert sent < size / 2


def test_the_longest_link_brings_its_lesson(follow, server, image):
    learner = follow(image.longest_link(LAUNCH), server).move("KH").do("next")
    assert "The highest card wins" in learner.reload().page.inner_text(".kk")


def test_an_old_slow_ipad_gets_the_app_and_a_notebooks_sliders(follow, visit, server):
    device = OLD_SAFARI + slower(20)
    learner = follow(link_to(LAUNCH, "lesson=pidro-tricks"), server, device=device)
    assert learner.move("KH").tone == "right"
    notebook = f"{server}voila/render/notebooks/fi/4-odds.ipynb"
    page = visit(f"token={TOKEN}", url=notebook, ready=".widget-slider", device=device).page
    page.get_by_role("slider").first.press("ArrowRight")
    page.get_by_text("kun sopivia kortteja on 5").wait_for()


def test_the_second_link_opens_the_index(follow, server, links):
    page = follow(links[1], server, width=1280, ready=".jp-Notebook .jp-RenderedMarkdown").page
    assert "Korttikoulun työkirjat" in page.inner_text(".jp-Notebook")


def test_the_teachers_page_leads_to_the_notebooks(follow, server):
    teacher = follow(link_to(LAUNCH, "teach=menu&lang=en"), server, width=1280)
    page = teacher.page
    for label, shown in ("in JupyterLab", "Without programming"), ("Pidro in one", "Extra cards"):
        with page.context.expect_page() as opened:
            page.get_by_role("link", name=label).click()
        opened.value.get_by_role("heading", name=shown).wait_for()
    # Voilà bundles JupyterLab's window resolver, which rejects a promise that nobody awaits
    # when a Lab tab opens beside it. The page is not affected.
    teacher.faults[:] = [fault for fault in teacher.faults if "Window name" not in str(fault)]
    assert page.get_by_role("link", name="in JupyterLab").is_visible()


def test_a_teachers_own_notebook_opens_as_a_page(follow, server, image):
    file = image.clone.parent / "Vår bok.ipynb"
    cell = new_code_cell("from widgets import Hand\nHand('AS')")
    nbformat.write(new_notebook(cells=[new_markdown_cell("# Ours"), cell]), file)
    printed = image.run("korttikoulu", "publish", file, "--repo", "school/cards")
    page = follow(re.search(r"^https://\S+", printed, re.MULTILINE)[0], server).page
    assert page.get_by_role("heading", name="Ours").is_visible()
    assert page.locator('[data-face="AS"]').is_visible()


def test_progress_outlives_the_server(follow, server, image, tmp_path):
    with ExitStack() as stack:
        doomed = stack.enter_context(binder(image, tmp_path))
        learner = follow(link_to(LAUNCH, "lesson=pidro-tricks"), doomed).move("KH")
    assert "Culling kernels with idle durations > 600" in (tmp_path / "server.log").read_text()
    again = learner.page.locator(".kk-rescue a").get_attribute("href")
    assert again.startswith(f"{LAUNCH}?")
    assert TOKEN not in learner.page.inner_html(".kk-rescue")
    # An empty storage, as when Binder picks another of its hosts.
    moved = follow(again, server)
    assert "first-trick" not in moved.page.evaluate(STORED)
    assert "first-trick" in moved.do("check").page.evaluate(STORED)


def test_repo2docker_plans_the_same_steps(image):
    image.install("jupyter-repo2docker")
    user = ("--user-id", "1000", "--user-name", "jovyan")
    plan = image.run("jupyter-repo2docker", "--no-build", *user, ".")
    assert re.search(r"py-(2d)?3(\.|-2e)11", plan)
    # The requirements name the project, so they need the whole repository in place.
    steps = ("src/ ${REPO_DIR}", '-r "binder/requirements.txt"', "./binder/postBuild")
    assert sorted(steps, key=plan.index) == list(steps)
