"""A real class server: what goes wrong in a classroom, and what a pupil's page may not do."""

import re
import socket
import sys
from contextlib import contextmanager

import psutil
import pytest
from playwright.sync_api import expect
from tornado.httpclient import HTTPClientError

from benchmarks.pupil import Pupil
from tests.browser.hosting.test_server import kernel_of
from tests.browser.servers import serving
from tests.waiting import run_alone

BACK = {"timeout": 40_000}


@contextmanager
def teaching(folder, size, port=0):
    options = [
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--size",
        str(size),
        "--data",
        ".",
        "--no-browser",
    ]
    with serving([sys.executable, "-m", "tutor.cli", "class", *options], folder) as url:
        yield url, re.search(r"http\S+key=\S+", (folder / "server.log").read_text("utf-8"))[0]


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    with teaching(folder, 6) as addresses:
        yield addresses
    assert "Traceback" not in (folder / "server.log").read_text("utf-8")


def test_the_teacher_sees_a_stuck_pupil_and_sets_the_exit_quiz(visit, room):
    url, secret = room
    teacher = visit(secret.partition("?")[2], width=1280, url=secret.partition("?")[0])
    assert "key" not in teacher.page.url
    expect(teacher.page.get_by_role("img", name="QR-koodi")).to_be_visible()
    teacher.do("open", "class=live")
    pupil = visit("lesson=pidro-tricks", url=url).do("step", "only-trumps").move("AH", "KD", "AH")
    expect(teacher.page.locator('[data-state="stuck"]')).to_contain_text(
        pupil.page.inner_text(".kk-alias").strip(), **BACK
    )
    assert teacher.violations() == []
    teacher.do("peek")
    expect(teacher.page.locator(".kk-table")).to_be_visible()
    teacher.tap("button.kk-home").do("open", "class=task").do("assign", "quiz=pidro-exit")
    expect(pupil.page.get_by_role("heading", level=1)).to_contain_text("loppuvisa", **BACK)
    assert pupil.page.evaluate("localStorage.korttikoulu") is None
    teacher.do("open", "class=results").do("new-class")


def test_a_page_comes_back_mid_deal_after_a_killed_kernel_dropped_wifi_and_a_restart(
    visit, tmp_path
):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with teaching(tmp_path, 1, port) as (url, secret):
        pupil = visit("lesson=pidro-deal&lang=en", url=url).move("7")
        page, kernel = pupil.page, kernel_of(pupil.page)
        # On Windows a virtual environment's Python is a launcher, with the kernel as its child.
        *_, process = [
            each for each in psutil.Process().children(True) if kernel in " ".join(each.cmdline())
        ]
        with page.expect_event("load", **BACK):
            process.kill()
            expect(pupil.status).to_contain_text("connection broke", **BACK)
        pupil.page.wait_for_selector(".kk[data-revision]")
        pupil.move("H")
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
    with teaching(tmp_path, 1, port) as (_, same_secret):
        expect(pupil.status).to_be_empty(**BACK)
        expect(page.locator("[data-card]")).to_have_count(6, **BACK)
    assert same_secret == secret


def test_a_pupils_page_is_kept_to_its_own_lesson(room, tmp_path):
    async def story():
        first, second = Pupil(room[0]), Pupil(room[0])
        await first.arrive("lesson=pidro-tricks")
        await second.arrive()
        for path in (
            "teacher",
            "teacher?key=guess",
            "voila/files/app.ipynb",
            "voila/static/../../x.js",
            "api/kernels",
            f"api/kernels/{first.kernel}",
        ):
            assert (await second.fetch(path)).code in (403, 404), path
        assert (await first.fetch(f"api/kernels/{first.kernel}", method="DELETE")).code in (
            403,
            405,
        )
        await second.fetch(f"voila/api/shutdown/{first.kernel}", method="POST", body="")
        with pytest.raises(HTTPClientError):
            await second.connect(first.kernel)

        code = f"open({str(tmp_path / 'ran')!r}, 'w')"
        await first.post("execute_request", {"code": code, "silent": False})
        await first.post("shutdown_request", {"restart": False}, "control")
        await first.post("comm_open", {"comm_id": "x", "target_name": "jupyter.widget", "data": {}})
        await first.post(
            "comm_msg",
            {"comm_id": first.widget, "data": {"method": "update", "state": {"_esm": ""}}},
        )
        await first.post(
            "comm_msg",
            {"comm_id": first.widget, "data": {"method": "custom", "content": "x" * 4_000_000}},
        )
        await first.socket.write_message("{not json")
        await first.socket.write_message(b"\xff" * 30, binary=True)
        await first.send("move", "KH")
        assert first.scene["feedback"]["tone"] == "right"
        assert sum('"busy"' in message for message in first.heard) == 1
        assert not (tmp_path / "ran").exists()

    run_alone(story())
