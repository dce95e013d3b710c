"""A real class server in a browser: what goes wrong in a classroom."""

import socket

import pytest
from playwright.sync_api import expect

from tests.browser.devices import OLD_SAFARI
from tests.browser.servers import teaching

BACK = {"timeout": 40_000}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    with teaching(folder) as addresses:
        yield addresses
    assert "Traceback" not in (folder / "server.log").read_text("utf-8")


def test_a_page_comes_back_mid_deal_after_dropped_wifi_and_a_restart(visit, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with teaching(tmp_path, "--size=1", f"--port={port}") as (url, secret):
        pupil = visit("lesson=pidro-deal&lang=en", url=url).move("7")
        page = pupil.move("H").page
        with page.expect_event("load", **BACK):
            page.context.set_offline(True)
            # An open socket outlives the browser's offline mode, so the line is cut too.
            page.evaluate("WebSocket.prototype.send = () => {}")
            page.click('[data-do="check"]')
            expect(pupil.status).to_contain_text("connection broke", **BACK)
            page.context.set_offline(False)
        expect(page.get_by_text("Discard them.")).to_be_visible(**BACK)
        latecomer = visit("lang=en", url=url, ready="main").page
        expect(latecomer.get_by_text("The class is full")).to_be_visible()
        # That page keeps trying, and would race the pupil for the one place after the restart.
        latecomer.close()
        pupil.do("check")
    expect(pupil.status).to_contain_text("connection broke", **BACK)
    with teaching(tmp_path, "--size=1", f"--port={port}") as (_, same_secret):
        expect(pupil.status).to_be_empty(**BACK)
        expect(page.locator("[data-card]")).to_have_count(6, **BACK)
    assert same_secret == secret


@pytest.mark.firefox
def test_her_choice_is_pushed_without_waiting_for_a_ping(visit, room):
    url, secret = room
    pupil = visit("lang=en", url=url, device="window.setInterval = () => 0;")
    teacher = visit(secret.partition("?")[2], width=1280, url=secret.partition("?")[0])
    teacher.open(f"{secret.partition('?')[0]}?class=assignment&task=lesson%3Dpidro-points").do(
        "send"
    )
    pupil.page.wait_for_url("**lesson=pidro-points**")


@pytest.mark.not_in_firefox("Throttling needs Chromium's DevTools protocol")
def test_it_starts_on_an_old_ipad_with_a_throttled_line_and_processor(visit, room):
    visitor = visit(url="about:blank", ready="html", device=OLD_SAFARI)
    visitor.page.set_default_timeout(120_000)
    tools = visitor.page.context.new_cdp_session(visitor.page)
    line = {"latency": 2000, "downloadThroughput": 50_000, "uploadThroughput": 50_000}
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", {"offline": False, **line})
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 6})
    assert visitor.open(f"{room[0]}?lesson=pidro-tricks").move("KH").tone == "right"


@pytest.mark.parametrize("lost", ["start.js", "widget.js", "style.css"])
def test_a_download_that_fails_is_tried_again(visit, room, lost):
    visitor = visit(url="about:blank", ready="html")
    visitor.page.route(f"**/{lost}", lambda route: route.abort(), times=1)
    with visitor.page.expect_response(f"**/{lost}"):
        visitor.page.goto(f"{room[0]}?lesson=pidro-tricks")
    visitor.page.wait_for_selector(".kk[data-revision]")
    assert visitor.move("KH").tone == "right"
