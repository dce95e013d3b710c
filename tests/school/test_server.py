"""A real class server, spoken to without a browser."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import psutil
import pytest
from tornado.httpclient import HTTPClientError
from tornado.websocket import WebSocketClosedError

from benchmarks.pupil import Pupil
from tests.browser.servers import teaching
from tests.learner import Learner
from tests.waiting import eventually, run_alone
from tutor.classroom.results import alias_name
from tutor.i18n import words
from tutor.school import allowance
from widgets.classroom import room as rooms

LESSON = "lesson=pidro-tricks&lang=en"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("class")


@pytest.fixture(scope="module")
def addresses(folder):
    with teaching(folder) as links:
        yield links
    assert "Traceback" not in (folder / "server.log").read_text("utf-8")


def test_a_pupil_gets_only_the_page_and_a_line_of_their_own(addresses):
    async def story():
        pupil, stranger = Pupil(addresses[0]), Pupil(addresses[0])
        await pupil.arrive("class=results")
        assert pupil.scene["key"] == "home"
        for path in "teacher", "teacher?key=guess", "teacher?key=ä", "app/../x", "classes.sqlite":
            assert (await pupil.fetch(path)).code in (400, 403, 404), path
        assert (await pupil.fetch("app/widget.js")).headers["X-Consumed-Content-Encoding"] == "gzip"
        with pytest.raises(HTTPClientError):
            await stranger.connect()
        with pytest.raises(HTTPClientError):
            await pupil.connect(headers={"Origin": "http://elsewhere.invalid"})
        pupil.role = "teacher"
        with pytest.raises(HTTPClientError):
            await pupil.connect()

    run_alone(story())


def test_nonsense_changes_nothing_and_too_much_ends_only_its_own_line(addresses):
    async def story():
        pupil, other = Pupil(addresses[0]), Pupil(addresses[0])
        await pupil.arrive(LESSON)
        await other.arrive(LESSON)
        for junk in "{not json", "[" * 100_000, "[]", b"\xff" * 30, '{"do": []}':
            await pupil.socket.write_message(junk, binary=isinstance(junk, bytes))
            assert (await pupil.hear())["revision"] == pupil.scene["revision"]
        with pytest.raises((ConnectionError, WebSocketClosedError)):
            await pupil.send("move", "x" * 4_000_000)
        await other.send("move", "KH")
        assert other.scene["feedback"]["tone"] == "right"

    run_alone(story())


def test_a_page_that_does_not_wait_for_its_answers_is_cut_off(addresses):
    async def story():
        pupil = Pupil(addresses[0])
        await pupil.arrive(LESSON)
        with pytest.raises((ConnectionError, WebSocketClosedError)):
            await asyncio.gather(*(pupil.send("hint") for _ in range(50)))

    run_alone(story())


def test_a_device_has_only_so_many_pages(addresses):
    async def story():
        pupil, sockets = Pupil(addresses[0]), []
        for _ in range(rooms.MOST_PAGES):
            await pupil.arrive()
            sockets.append(pupil.socket)
        with pytest.raises(HTTPClientError):
            await pupil.connect()

    run_alone(story())


def test_a_flood_is_slowed_to_the_allowed_rate(monkeypatch):
    monkeypatch.setattr(allowance.time, "monotonic", lambda: 0)
    device = rooms.Device("a")
    waits = [device.seconds_to_wait(10) for _ in range(rooms.BURST + rooms.MESSAGES_A_SECOND)]
    assert (waits[rooms.BURST - 1], waits[-1]) == (0, 1)
    assert device.seconds_to_wait(3_000_000) > 2


@pytest.mark.parametrize(
    ("query", "taps"),
    [
        ("play=preferenssi&seed=11&level=strong", "move:pass think hint"),
        ("play=pidro&seed=14&level=strong", "hint move:pass think"),
        ("quiz=pidro-exit&seed=3", "check"),
        ("teach=editor", "start:pidro add-own"),
    ],
)
def test_the_workers_give_the_same_screens_as_one_process_does(addresses, query, taps):
    intents = [each.partition(":")[::2] for each in taps.split()]
    alone = Learner(f"{query}&lang=en")

    async def story():
        pupil = Pupil(addresses[0])
        await pupil.arrive(f"{query}&lang=en")
        for intent in intents:
            await pupil.send(*intent)
            alone.send(*intent)
            for part in "stage", "feedback", "download", "key":
                assert pupil.scene[part] == alone.scene[part]

    run_alone(story())


def test_a_second_server_on_the_same_data_is_refused(addresses, folder):
    command = ["-m", "tutor.cli", "class", "--host=127.0.0.1", "--port=0", "--lang=en"]
    second = subprocess.run(
        [sys.executable, *command, "--no-browser", f"--data={folder}"],
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert second.returncode == 2 and "Another Korttikoulu server" in second.stderr


def test_a_killed_server_has_lost_no_answer_that_it_acknowledged(tmp_path):
    acknowledged, marked = [], []

    async def practise(pupil, server):
        with suppress(ConnectionError, WebSocketClosedError):
            for seed in range(1, 1000):
                await pupil.send("open", f"play=pidro&seed={seed}&level=strong&seat=0")
                while pupil.scene["then"]:
                    await pupil.send("think")
                await pupil.send("move", "28")
                if not pupil.scene["feedback"]:
                    acknowledged.append((pupil.scene["bar"]["alias"]["label"], seed))
                if len(acknowledged) == 60:
                    server.kill()

    async def answer(pupil):
        with suppress(ConnectionError, WebSocketClosedError):
            for number in range(100, 10_000):
                await pupil.send("check", fields={"answer": str(number)})
                marked.append((pupil.scene["bar"]["alias"]["label"], str(number)))

    async def story(url, server):
        pupils = [Pupil(url) for _ in range(12)]
        await asyncio.gather(*(pupil.arrive("lang=en") for pupil in pupils))
        await pupils[0].send("open", "quiz=pidro-exit")
        workers = server.children(recursive=True)
        await asyncio.gather(*(each.send("open", "lesson=pidro-scoring") for each in pupils[9:]))
        await asyncio.gather(
            *(practise(each, server) for each in pupils[:9]), *map(answer, pupils[9:])
        )
        return workers

    before = set(psutil.Process().children(recursive=True))
    with teaching(tmp_path) as (url, _):
        # On Windows a virtual environment's Python is a launcher, with the server as its child.
        started = set(psutil.Process().children(recursive=True)) - before
        server = next(each for each in started if not each.children())
        workers = run_alone(story(url, server))
    assert workers and eventually(lambda: not any(map(is_running, workers)))
    with teaching(tmp_path), closing(sqlite3.connect(tmp_path / "classes.sqlite")) as file:
        rows = file.execute("SELECT alias, progress FROM pupils").fetchall()
        answers = file.execute("SELECT alias, words FROM results JOIN pupils ON pupils.id = pupil")
        kept = {(alias_name(a, words("en")), json.loads(said)["en"][0][1]) for a, said in answers}
    assert marked and set(marked) <= kept
    stored = {
        (alias_name(alias, words("en")), match["seed"])
        for alias, progress in rows
        for match in json.loads(progress)["matches"]
        if "28" in match["deals"][0].split()
    }
    assert len(acknowledged) >= 60 and set(acknowledged) <= stored


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
