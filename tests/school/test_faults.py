"""A disk that fails, and work that is too heavy."""

import os
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from tests.progress.test_samples import sample
from tests.waiting import run_alone
from tutor.core.cards import cards
from tutor.core.heavy import HeavyWork
from tutor.core.messages import InputError
from tutor.formats.sheets.preferenssi_reading import read_preferenssi
from tutor.school import workers
from tutor.school.store import database, opening, results
from tutor.school.store.opening import open_database
from widgets.classroom.room import Room

LESSON = "lesson=pidro-tricks"


def test_on_a_full_disk_no_answer_is_acknowledged_and_the_teacher_is_told(room, monkeypatch):
    watching = room.teacher()
    # SQLite then fails just as it does when the disk is full.
    room.db.read("PRAGMA max_page_count = 1")
    for device in range(100):
        pupil = room.pupil(str(device), LESSON)
        if pupil.tone or pupil.send("move", "KH").tone != "right":
            break
    assert (pupil.scene["key"], pupil.tone) == ("trouble", "refused")
    assert pupil.route.startswith(LESSON)
    assert results.count_in_class(room.db, 1) == device
    assert "Is the disk full?" in watching.send("ping").told
    assert "Is the disk full?" in room.teacher().told
    assert pupil.app.handle({"do": "ping"}) == {}
    assert pupil.app.handle({"do": "retry"}) == {"lost": True}
    room.db.read("PRAGMA max_page_count = 100000")
    monkeypatch.setattr(database, "SECONDS_TO_TRUST", 0)
    assert room.pupil("later", LESSON).send("move", "KH").tone == "right"
    assert watching.send("ping").scene["feedback"] is None


def test_an_answer_that_could_not_be_stored_is_asked_again(room):
    pupil = room.pupil("a", LESSON)
    room.db.read("PRAGMA query_only = ON")
    assert "did not count" in pupil.send("move", "KH").told
    assert "did not count" in room.pupil("a", LESSON).told
    assert "cannot be written" in room.teacher().told
    room.db.read("PRAGMA query_only = OFF")
    assert not room.pupil("a", LESSON).scene["marks"][0]["done"]


@pytest.mark.parametrize("place", [0, 4096])
def test_a_damaged_file_is_refused_and_left_alone(tmp_path, place):
    path = tmp_path / "classes.sqlite"
    open_database(path).close()
    with path.open("r+b") as file:
        file.seek(place)
        file.write(b"\xff" * 4096)
    damaged = path.read_bytes()
    with pytest.raises(InputError) as refused:
        open_database(path)
    assert (refused.value.message.key, path.read_bytes()) == ("class-file-damaged", damaged)


@pytest.fixture
def old_file(tmp_path):
    with closing(sqlite3.connect(tmp_path / "classes.sqlite")) as file:
        file.executescript(sample("classes.sql"))
    return tmp_path / "classes.sqlite"


def test_a_new_file_and_a_migrated_one_have_the_same_tables(old_file, tmp_path):
    def tables(path):
        with closing(open_database(path)) as db:
            return db.read("SELECT sql FROM sqlite_master ORDER BY name"), db.read(
                "PRAGMA user_version"
            )

    assert tables(old_file) == tables(tmp_path / "new.sqlite")


def test_a_migration_that_fails_leaves_the_old_file_whole(old_file, monkeypatch):
    def dump():
        with closing(sqlite3.connect(old_file)) as file:
            return list(file.iterdump()), file.execute("PRAGMA user_version").fetchone()

    before = dump()
    monkeypatch.setattr(opening, "_move_pupil", lambda db, *_, **__: db.write("nonsense"))
    with pytest.raises(InputError):
        open_database(old_file)
    assert dump() == before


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


def test_the_terminal_hears_of_a_fault_once(room):
    told = []
    server = Room(room.school, 5, told.append)
    device = server.enter("device", is_teachers=False)
    room.db.read("PRAGMA query_only = ON")
    for _ in range(2):
        run_alone(server.answer(device, room.line_of("device").page, '{"do": "hello"}'))
    assert [each.key for each in told] == ["class-file-unwritable"]
