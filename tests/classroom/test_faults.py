"""A disk that fails, and work that is too heavy."""

import json
import os
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from tests.classroom.test_classroom import database, teacher  # noqa: F401
from tests.learner import Learner
from tests.progress.test_samples import sample
from tests.waiting import run_alone
from tutor.app.app import Host
from tutor.app.class_page import ClassPage
from tutor.app.in_class import PupilApp
from tutor.classroom import workers
from tutor.classroom.database import Database
from tutor.core.cards import cards
from tutor.core.heavy import HeavyWork
from tutor.core.messages import InputError
from tutor.formats.sheets.preferenssi_reading import read_preferenssi
from widgets.classroom.room import Room

pytestmark = pytest.mark.usefixtures("database")


class Page:
    """A class's page, as a `Learner` expects an app to be."""

    def __init__(self, classes, device="device"):
        self.page = ClassPage(lambda: PupilApp(classes, device))

    def handle(self, message):
        return json.loads(self.page.answer(json.dumps(message)))


@pytest.fixture
def classes(request):
    return request.getfixturevalue("database")


def test_on_a_full_disk_no_answer_is_acknowledged_and_the_teacher_is_told(classes):
    watching = teacher(classes)
    # SQLite then fails just as it does when the disk is full.
    classes._db.execute("PRAGMA max_page_count = 1")
    for device in map(str, range(100)):
        pupil = Learner("lesson=pidro-tricks&lang=en", app=Page(classes, device))
        if pupil.tone or pupil.send("move", "KH").tone != "right":
            break
    assert (pupil.scene["key"], pupil.tone) == ("trouble", "refused")
    assert pupil.scene["route"].startswith("lesson=pidro-tricks")
    assert sum("first-trick" in (each.progress or "") for each in classes.pupils(1)) >= int(device)
    assert "Is the disk full?" in watching.send("ping").told
    assert pupil.app.handle({"do": "ping"}) == {}
    assert pupil.app.handle({"do": "retry"}) == {"lost": True}
    classes._db.execute("PRAGMA max_page_count = 100000")
    assert Learner("lesson=pidro-tricks", app=Page(classes)).send("move", "KH").tone == "right"
    assert watching.send("ping").scene["feedback"] is None


def test_an_answer_that_could_not_be_stored_is_asked_again(classes):
    pupil = Learner("lesson=pidro-tricks&lang=en", app=Page(classes))
    classes._db.execute("PRAGMA query_only = ON")
    assert "did not count" in pupil.send("move", "KH").told
    assert "did not count" in Learner("lesson=pidro-tricks&lang=en", app=Page(classes)).told
    classes._db.execute("PRAGMA query_only = OFF")
    assert not Learner("lesson=pidro-tricks", app=Page(classes)).scene["marks"][0]["done"]


def test_a_file_that_is_damaged_inside_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "other" / "classes.sqlite"
    Database(path).close()
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)
    damaged = path.read_bytes()
    with pytest.raises(InputError) as refused:
        Database(path)
    assert (refused.value.message.key, path.read_bytes()) == ("class-file-damaged", damaged)


def test_a_new_file_and_a_migrated_one_have_the_same_tables(tmp_path):
    def tables(path):
        Database(path).close()
        with closing(sqlite3.connect(path)) as file:
            names = file.execute("SELECT name FROM sqlite_master ORDER BY name").fetchall()
            return names, file.execute("PRAGMA user_version").fetchone()

    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as file:
        file.executescript(sample("classes.sql"))
    assert tables(tmp_path / "old.sqlite") == tables(tmp_path / "new.sqlite")


@pytest.fixture
def pool():
    with closing(workers.Workers(2)) as pool:
        yield pool


def hog():
    kept = b"x" * 200_000_000
    time.sleep(60)
    return len(kept)


@pytest.mark.parametrize(
    ("job", "limit"),
    [
        (partial(time.sleep, 60), {"SECONDS": 1}),
        (hog, {"MOST_MEMORY": 150_000_000}),
        (partial(os._exit, 1), {}),
    ],
    ids=["slow", "large", "crashing"],
)
def test_a_job_past_a_limit_is_refused_and_its_worker_replaced(pool, monkeypatch, job, limit):
    with monkeypatch.context() as patch, pytest.raises(InputError) as refused:
        for name, value in limit.items():
            patch.setattr(workers, name, value)
        pool.run(job)
    assert refused.value.message.key == "class-too-heavy"
    assert pool.run(partial(cards, "AS")) == ("AS",)


def test_one_slow_job_keeps_no_other_waiting(pool):
    with ThreadPoolExecutor() as threads:
        slow = threads.submit(pool.run, partial(time.sleep, 25))
        assert pool.run(os.getpid) != os.getpid()
        assert not slow.done()
        while not slow.done():
            pool.close()


def test_a_refusal_comes_back_from_a_worker_whole(pool, monkeypatch):
    faulty = b"player,keko,left,right\nA,1,0,0\nB,x,0,0\nC,3,0,0"
    with pytest.raises(InputError) as here:
        read_preferenssi(faulty)
    monkeypatch.setattr(HeavyWork, "run", pool.run)
    with pytest.raises(InputError) as there:
        read_preferenssi(faulty)
    assert (there.value.message, there.value.line) == (here.value.message, here.value.line)


def test_the_terminal_hears_of_a_fault_once(classes):
    told = []
    room = Room(classes, Host(), "", 5, told.append)
    device = room.enter("device", lambda: None)
    classes._db.execute("PRAGMA query_only = ON")
    for _ in range(2):
        run_alone(room.answer(device, room.page_for("device"), '{"do": "hello"}'))
    assert [each.key for each in told] == ["class-file-unwritable"]
