"""Every stored format, as its first release wrote it, opens whole. The samples never change."""

import json
import sqlite3
from pathlib import Path

import pytest

from tests.learner import Learner
from tests.progress.test_keeping import boxes, games_listed
from tests.school.people import Room
from tests.screens.test_playing import Player
from tutor.app.app import App
from tutor.app.host import Host
from tutor.authoring.review import review
from tutor.classroom.codes import find_codes
from tutor.formats.records import read_records, replay
from tutor.formats.sheets.reading import read_game
from tutor.progress.codec import dump, load
from tutor.progress.codes import read_code, result_of

SAMPLES = Path(__file__).with_name("samples")


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


CODES, PROGRESS = json.loads(sample("codes.json")), sample("progress.json")


def test_version_2_is_written_as_it_was_read():
    """So renaming a field of the model cannot change the format unnoticed."""
    assert json.loads(dump(load(sample("progress-2.json")))) == json.loads(
        sample("progress-2.json")
    )


def holds(new, old):
    """Whether all of the old JSON is in the new, which may have more fields."""
    if isinstance(old, dict):
        return all(name in new and holds(new[name], old[name]) for name in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def opened(query):
    lesson = review(sample("lesson.toml")).lesson
    return Player(f"{query}&lang=en", PROGRESS, App(host=Host({lesson.id: lesson})))


def test_progress_is_written_back_with_all_that_it_held():
    assert holds(json.loads(dump(load(PROGRESS))), json.loads(PROGRESS) | {"version": 2})


def test_work_under_way_goes_on_under_the_rules_that_it_had():
    drill = opened("drill=preferenssi-all-pass")
    assert boxes(drill) == {"keko-0": "6", "keko-1": "x", "keko-2": ""}
    assert drill.app.activity.place.house.all_pass_trick == 2
    assert opened("quiz=preferenssi-final").app.activity.right == [True, False, True]
    assert "Matti · 8♦" in opened("keep=preferenssi").shown
    assert opened("play=pidro").playthrough.moves == ["pass"] * 3
    [listed] = games_listed(opened("games=pidro"))
    assert listed["label"].startswith("No. 3 · Gentle · deal 2: You and Pia ")


@pytest.mark.parametrize("link", ["lesson=own-tricks-for-7-a", f"own={CODES['lesson']}"], ids=len)
def test_a_teachers_lesson_keeps_its_stars(link):
    assert [mark["done"] for mark in opened(link).scene["marks"]] == [True, False, False, False]


def test_a_steps_fingerprint_never_changes():
    assert review(sample("lesson.toml")).lesson.fingerprints == (
        "a3215d348c.1",
        "39a9a4ce87.1",
        "29df35d2d5.1",
        "4504eaac3b.1",
    )


def test_the_codes_read_as_they_were_made():
    whole, coded = load(PROGRESS), read_code(CODES["progress"])
    assert (coded.lessons, coded.skills, coded.quizzes) == (
        whole.lessons,
        whole.skills,
        whole.quizzes,
    )
    assert (coded.matches, coded.house) == (whole.matches[-1:], whole.house)
    [result] = (found.report for found in find_codes(CODES["result"]))
    assert (result.alias, result.games) == (1234, result_of(whole, 1234).games)
    assert Learner(f"deal={CODES['deal']}").app.activity.sent.deal.outcome().tricks == (
        7,
        1,
        2,
    )


def test_records_replay_to_their_results():
    first, second = (
        replay(each).end.outcome() for _, each in read_records(sample("records.jsonl"))
    )
    assert (first.tricks, second.points) == ((7, 1, 2), (7, 7))


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("game", ["pidro", "preferenssi"])
def test_an_export_is_the_game_that_was_kept(game, kind):
    read, kept = (
        read_game((SAMPLES / f"{game}.{kind}").read_bytes()),
        load(PROGRESS).kept[game].game,
    )
    assert read == kept


def test_a_class_opens_with_its_pupils_plan_and_results(tmp_path):
    with sqlite3.connect(tmp_path / "classes.sqlite") as connection:
        connection.executescript(sample("classes.sql"))
    connection.close()
    with Room(tmp_path) as room:
        teacher = room.teacher("sample-key")
        assert teacher.marks() == [["4/5"], ["–"]]
        assert "help not recorded" in teacher.go("pupil", pupil=1).shown
        back = room.pupil("device-a", "lesson=pidro-tricks")
        assert (back.alias, back.scene["marks"][0]["done"]) == ("Owl 1", True)
        assert back.activity.progress.rules_of("pidro").tournament
        assert "Next: Exit quiz" in room.pupil("device-b", "work=1").scene["actions"][0]["label"]
