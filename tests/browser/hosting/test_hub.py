"""The shipped configuration in a real JupyterHub, with made-up users in place of accounts."""

import secrets
import time

import psutil
import pytest

from tests.browser.devices import OLD_SAFARI
from tests.browser.image import ROOT, free_ports
from tests.browser.servers import serving
from tutor.formats.links import APP_PATH

pytestmark = pytest.mark.slow
PASSWORD = secrets.token_hex(16)
PROXY = ROOT / ".ci" / "node_modules" / ".bin" / "configurable-http-proxy"
LESSON = "lesson=own-ours&lang=en"
CONFIG = """
load_subconfig("jupyterhub_config.py", "{clone}/binder/hub")
c.JupyterHub.bind_url = "http://127.0.0.1:{0}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{1}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{2}"
c.ConfigurableHTTPProxy.command = ["{proxy}"]
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = "{password}"
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{homes}/{{username}}"
c.Spawner.args = [*c.Spawner.args, "--allow-root"]
"""


@pytest.fixture(scope="module")
def hub(image, tmp_path_factory):
    assert PROXY.exists(), "Playthrough `npm install --prefix .ci` first."
    image.install("jupyterhub")
    image.run("korttikoulu", "publish", "../ours.toml", "--repo", "school/cards")
    folder, ports = tmp_path_factory.mktemp("hub"), free_ports(3)
    (folder / "test_config.py").write_text(
        CONFIG.format(*ports, clone=image.clone, proxy=PROXY, password=PASSWORD, homes=folder)
    )
    command = [image.programs / "jupyterhub", "-f", "test_config.py"]
    with serving(command, folder, **image.environment):
        deadline = time.monotonic() + 60
        while "is now running" not in (log := (folder / "server.log").read_text()):
            assert time.monotonic() < deadline, log
            time.sleep(0.1)
        yield f"http://127.0.0.1:{ports[0]}/"


def log_in(visitor, name):
    visitor.page.fill("#username_input", name)
    visitor.page.fill("#password_input", PASSWORD)
    visitor.page.click("#login_submit")
    visitor.page.wait_for_selector(".kk[data-revision]")
    assert f"/user/{name}/voila/" in visitor.page.url
    return visitor


def on_second_step(visitor):
    return "The highest card wins" in visitor.page.inner_text(".kk")


def processes():
    """The hub first, and then all that it has started."""
    (top,) = (each for each in psutil.Process().children() if "test_config.py" in each.cmdline())
    return [top, *top.children(recursive=True)]


def test_two_learners_keep_their_own_progress_even_in_one_browser(visit, hub):
    link = f"{hub}hub/user-redirect/{APP_PATH}"
    aino = log_in(visit(LESSON, url=link, ready="#login_submit"), "aino")
    bo = log_in(visit(LESSON, url=link, ready="#login_submit"), "bo")
    assert on_second_step(aino.move("KH").do("next"))
    assert on_second_step(aino.reload())
    assert not on_second_step(bo.reload())

    for name in "bo", "aino":
        aino.page.goto(f"{hub}hub/logout")
        log_in(aino.open(f"{link}?{LESSON}", "#login_submit"), name)
        assert on_second_step(aino) == (name == "aino")

    listening = {
        connection.laddr.ip
        for process in processes()
        for connection in process.net_connections()
        if connection.status == psutil.CONN_LISTEN
    }
    assert listening == {"127.0.0.1"}


def test_the_hubs_own_address_leads_to_the_app_and_its_links_suit_anyone(visit, hub):
    teacher = log_in(visit(url=hub, ready="#login_submit"), "aino")
    teacher.open(f"{hub}hub/user-redirect/{APP_PATH}?teach=editor&lang=en")
    teacher.do("start", "pidro").do("view", "pick").do("view", "pidro-tricks")
    teacher.do("toggle", "use=pidro-tricks/first-trick").do("view", "steps").do("view", "share")
    link = teacher.page.get_by_label("Link to the lesson").input_value()
    address, _, query = link.partition("?")
    pupil = log_in(visit(query, url=address, ready="#login_submit"), "bo")
    assert pupil.move("KH").tone == "right"


def test_the_longest_link_survives_the_login_and_a_first_start(visit, hub, image):
    address, _, query = image.longest_link(f"{hub}hub/user-redirect/{APP_PATH}").partition("?")
    pupil = log_in(visit(query, url=address, ready="#login_submit"), "gun")
    assert on_second_step(pupil.move("KH").do("next"))


def test_a_page_starts_its_stopped_server_and_comes_back_to_its_place(visit, hub):
    link = f"{hub}hub/user-redirect/{APP_PATH}"
    learner = log_in(visit(LESSON, url=link, ready="#login_submit", device=OLD_SAFARI), "hilla")
    page = learner.move("KH").do("next").page
    place = page.url
    [server] = (
        each
        for each in processes()[0].children()
        if each.environ().get("JUPYTERHUB_USER") == "hilla"
    )
    server.terminate()
    page.wait_for_selector(".kk[data-broken]")
    page.wait_for_selector(".kk[data-revision]:not([data-broken])", timeout=180_000)
    assert page.url == place
    assert on_second_step(learner)


def test_a_learner_fits_the_memory_that_the_docs_plan_for(visit, hub):
    """`pytest -s` shows the figures. PSS divides shared pages among those who share them."""
    readings = []
    for name in "cai", "dan", "eva", "fia":
        link = f"{hub}hub/user-redirect/{APP_PATH}"
        log_in(visit(LESSON, url=link, ready="#login_submit"), name).move("KH")
        readings.append(sum(each.memory_full_info().pss for each in processes()) / 2**20)
    each = (readings[-1] - readings[0]) / (len(readings) - 1)
    print(f"PSS in all, MiB: {[round(reading) for reading in readings]}; a learner: {each:.0f}")
    assert 50 < each < 256
