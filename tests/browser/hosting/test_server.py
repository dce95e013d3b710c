"""The traps of stock Voilà, against a real server."""

import json
import re
import socket
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from tests.browser.devices import OLD_SAFARI
from tests.browser.servers import serving
from tests.browser.visitor import Visitor
from tests.waiting import eventually
from tutor.cli import main
from widgets.voila.folders import NOTEBOOKS


def fetch(url, **headers):
    try:
        return build_opener(ProxyHandler({})).open(Request(url, headers=headers))
    except HTTPError as error:
        return error


def kernel_of(page):
    return json.loads(page.text_content("#jupyter-config-data"))["kernelId"]


def test_the_page_shows_nothing_of_jupyter(visit, address):
    source = fetch(address).read().decode()
    assert not re.search(r"Executing|Running|https://", source)
    page = visit().page
    assert page.title() == "Korttikoulu"
    assert page.inner_text("body").strip() == page.inner_text(".kk").strip()


@pytest.mark.parametrize(
    "path", ["voila/files/app.ipynb", "app.ipynb", "api/kernels", "api/contents"]
)
def test_nothing_else_is_served(address, path):
    answer = fetch(address + path)
    assert answer.status in (403, 404)
    assert b"Traceback" not in answer.read()


def test_a_request_under_another_name_is_refused(address):
    assert fetch(address, Host="elsewhere.invalid").status == 403


def test_the_template_cannot_be_swapped(visit):
    expect(visit("template=classic&theme=dark").page.locator("#splash")).to_be_attached()


def test_a_reload_frees_its_kernel_and_two_tabs_share_their_progress(visit, address):
    visitor = visit("lesson=pidro-tricks")
    kernel = kernel_of(visitor.page)
    other = Visitor(visitor.page.context.new_page()).open(
        visitor.page.url.replace("tricks", "points")
    )
    visitor.reload()
    assert eventually(lambda: fetch(f"{address}api/kernels/{kernel}").status == 404)
    visitor.move("KH")
    other.move("AS", "JS", "5C", "2S").do("check")
    saved = json.loads(other.page.evaluate("localStorage.korttikoulu"))
    assert [len(lesson["stars"]) for lesson in saved["lessons"].values()] == [1, 1]


def test_a_kernel_whose_page_never_ran_is_culled(address):
    kernel = re.search(r'"kernelId": "([\w-]+)"', fetch(address).read().decode())[1]
    assert fetch(f"{address}api/kernels/{kernel}").status == 200
    assert eventually(lambda: fetch(f"{address}api/kernels/{kernel}").status == 404, seconds=180)


def test_a_token_leaves_the_address_and_never_reaches_storage(visit):
    page = visit("token=hush&lesson=pidro-tricks").page
    assert "hush" not in page.url + page.evaluate("JSON.stringify(localStorage)")


def test_damaged_progress_is_kept_aside(visit):
    visitor = visit("lang=en")
    visitor.page.evaluate("localStorage.setItem('korttikoulu', '{oops')")
    expect(visitor.reload().status).to_contain_text("set aside")
    assert "{oops" in visitor.page.evaluate("Object.values(localStorage)")


def test_a_taken_port_gets_a_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = CliRunner().invoke(
            main, ["serve", "--port", str(taken.getsockname()[1]), "--no-browser"]
        )
    assert done.exit_code == 2
    assert "is not free" in done.stderr


def test_a_users_own_python_kernel_is_passed_over_and_a_stopped_server_is_noticed(visit, tmp_path):
    spec = tmp_path / "data" / "kernels" / "python3"
    spec.mkdir(parents=True)
    (spec / "kernel.json").write_text(
        '{"argv": ["false"], "display_name": "MyProgress", "language": "python"}'
    )
    command = [sys.executable, "-m", "tutor.cli", "serve", "--port", "0", "--no-browser"]
    with serving(command, tmp_path, JUPYTER_PREFER_ENV_PATH="0") as url:
        visitor = visit("lesson=pidro-tricks&lang=en", url=url)
    visitor.page.click('[data-card="KH"]')
    expect(visitor.status).to_contain_text("connection broke", timeout=30_000)


def test_it_starts_however_deep_the_temporary_folder_is(visit, tmp_path):
    deep = tmp_path / ("ä" * 48)
    deep.mkdir()
    command = [sys.executable, "-m", "tutor.cli", "--port", "0", "--no-browser"]
    with serving(command, tmp_path, TMPDIR=str(deep)) as url:
        assert visit("lesson=pidro-tricks", url=url).move("KH").tone == "right"


def test_plain_voila_runs_the_app_on_an_old_ipad(visit, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"]
    with serving(
        [sys.executable, "-m", "voila", str(NOTEBOOKS / "app.ipynb"), *options], tmp_path
    ) as url:
        visitor = visit("lesson=pidro-tricks", url=url, device=OLD_SAFARI)
        assert visitor.move("KH").tone == "right"
