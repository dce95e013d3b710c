import sqlite3
from base64 import b64decode
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.learner import Learner
from tests.learning.test_quizzes import take
from tutor.app.in_class import PupilApp, TeacherApp
from tutor.classroom.codes import CODED_RULES, SLIPS, encode, find_codes
from tutor.classroom.database import Database
from tutor.classroom.results import ALIASES, GameReport, PupilReport, ReportedMistake
from tutor.core.messages import InputError
from tutor.games import RULES
from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import PreferenssiRules
from tutor.i18n import LANGUAGES
from tutor.learning.drills.catalogue import DRILLS
from tutor.progress.codes import progress_code
from tutor.screens.teach import class_view
from widgets import network

game_results = st.builds(
    GameReport,
    st.integers(0, 127),
    st.none() | st.integers(0, 5),
    st.none() | st.integers(0, 12),
    st.integers(0, 15),
    st.integers(0, 1),
)
mistakes = st.lists(
    st.builds(ReportedMistake, st.sampled_from(list(RULES)), st.sampled_from(SLIPS)), max_size=2
).map(tuple)
results = st.builds(
    PupilReport, st.integers(0, ALIASES - 1), st.tuples(game_results, game_results), mistakes
)
SAMPLE = PupilReport(
    1234,
    (GameReport(23, 4, None, 1), GameReport()),
    (ReportedMistake("preferenssi-33", "divided-by-two"),),
)


def test_a_version_1_code_reads_the_same_for_ever():
    assert list(find_codes("KK-HTPKR-MBQ99-YFSCW-WZJ7V")) == [SAMPLE]


@given(results)
def test_a_code_is_read_back_however_it_is_typed(result):
    code = encode(result)
    for typed in (
        code,
        code.lower(),
        code.replace("-", " "),
        code.replace("-", ""),
        code.replace("-", "–").replace("0", "O"),
    ):
        assert list(find_codes(f"Moi ope, kk on kuukausi. Koodi: {typed}. T. minä 2026-12-31")) == [
            result
        ]


def test_every_single_typo_is_detected():
    code = encode(SAMPLE)
    changed = [
        code[:n] + c + code[n + 1 :] for n in range(len(code)) for c in ["", *"07AZU", code[n] * 2]
    ]
    changed += [code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)]
    for typed in changed:
        found = list(find_codes(typed))
        assert found, typed
        assert all(each == SAMPLE or not isinstance(each, PupilReport) for each in found), typed


def test_codes_have_a_place_for_every_misconception():
    for drill in DRILLS.values():
        for seed in range(1, 9):
            exercise = drill.example(
                seed, PidroRules() if drill.game == "pidro" else PreferenssiRules()
            )
            assert {
                slip.name for line in exercise.lines for slip in line.slips(exercise.key)
            } <= set(SLIPS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_25_pasted_codes_make_a_report(language):
    codes = [encode(PupilReport(alias * 31, SAMPLE.games, SAMPLE.mistakes)) for alias in range(25)]
    Random(1).shuffle(codes)
    text = "".join(f"Hei! {code} kiitos\n" for code in [*codes, codes[0], codes[1][:-1]])
    teacher = Learner(f"teach=codes&lang={language}").send("export", codes=text)
    rows = b64decode(teacher.scene["download"]["content"]).decode("utf-8").splitlines()
    assert (len(rows), rows[0][0], rows[1].split(";")[1:5]) == (26, "\ufeff", ["23", "4", "", "1"])
    assert "27" in teacher.scene["work"][1]["paragraphs"][0]
    [mistake] = teacher.scene["work"][-1]["items"]
    assert mistake["badge"] == "25"
    assert (
        teacher.send(mistake["do"], mistake["value"]).app.activity.current.exercise.target
        == "divided-by-two"
    )


def test_a_progress_code_adds_to_another_device_and_a_damaged_one_changes_nothing():
    code = progress_code(
        Learner("lesson=pidro-deal").send("move", "7").send("move", "H").app.progress
    )
    other = Learner("lesson=pidro-tricks").send("move", "KH").send("open", "mine=progress")
    before = other.saved
    assert other.send("check", code=code[:-9]).tone == "refused"
    assert other.saved == before
    assert other.send("check", code=f"koodi: {code[:50].upper()}\n{code[50:]} moi").tone == "right"
    assert other.saved["lessons"]["pidro-tricks"]["stars"]
    assert len(other.send("open", "lesson=pidro-deal").scene["stage"][0]["hand"]["cards"]) == 13
    assert other.send("wipe").saved["lessons"] == {}


@pytest.fixture
def database(tmp_path):
    database = Database(tmp_path / "classes.sqlite")
    yield database
    database.close()


def pupil(database, device, query=""):
    database.online.add(device)
    return Learner(query, app=PupilApp(database, device))


def teacher(database, tab="live", language="en"):
    return Learner(f"class={tab}&lang={language}", app=TeacherApp(database, "http://127.0.0.1:1/"))


def tiles(database):
    return teacher(database).scene["work"][1]["pupils"]


def test_the_teacher_sees_who_is_stuck_and_on_what(database, monkeypatch):
    pupil(database, "a", "lesson=pidro-tricks").send("move", "KH")
    pupil(database, "b", "lesson=pidro-scoring").send("check", answer="7").send("hint").send(
        "check", answer="3"
    )
    pupil(database, "c", "lesson=pidro-points")
    pupil(database, "d")
    database.online.remove("d")
    assert [tile["state"] for tile in tiles(database)] == ["working", "stuck", "working", "away"]
    assert tiles(database)[1]["where"] == "Scoring a deal 1/6"
    assert "Rule 20" in teacher(database).shown
    monkeypatch.setattr(class_view, "STUCK_SECONDS", -1)
    assert [tile["state"] for tile in tiles(database)][:3] == ["working", "stuck", "stuck"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_her_choice_reaches_everyone_once_and_the_first_exit_quiz_counts(database, language):
    early = pupil(database, "a")
    assert early.app.handle({"do": "ping"}) == {}
    teacher(database, "task", language).send("check", **{"rule-set": "tournament"}).send(
        "assign", "quiz=pidro-exit"
    )
    assert (
        early.send("ping").scene["route"]
        == pupil(database, "b").scene["route"]
        == "quiz=pidro-exit"
    )
    assert early.app.progress.rules_of("pidro").tournament
    take(take(early, True, True, False, True, True).send("again"), *[True] * 5)
    assert pupil(database, "a", "course=pidro").scene["route"] == "course=pidro"
    exported = (
        teacher(database, "results", language).send("export", "1").scene["download"]["content"]
    )
    assert b64decode(exported).decode().splitlines()[1].split(";")[2] == "4"


def test_a_second_tab_follows_her_choice_and_cannot_rewind_the_quiz(database):
    first, second = pupil(database, "a", "lang=en"), pupil(database, "a", "lang=en")
    teacher(database, "task").send("assign", "quiz=pidro-exit")
    assert first.send("ping").scene["route"] == second.send("ping").scene["route"] != ""
    assert first.scene["stage"] == second.scene["stage"]
    take(first, False, True)
    assert "another tab" in second.send("hint").told
    assert second.app.activity.right == [False, True]


def test_a_pupils_page_cannot_reach_the_teachers_view_or_bring_progress_along(database):
    borrowed = Learner("lesson=pidro-tricks").send("move", "KH").stored
    learner = pupil(database, "a", "class=results").send(
        "assign", "quiz=pidro-exit", saved=borrowed
    )
    assert learner.scene["key"] == "home"
    assert (learner.app.progress.lessons, database.classes()[0].plan) == ({}, {})


def test_wiping_makes_a_new_pupil_and_leaves_the_results_with_the_teacher(database):
    learner = pupil(database, "a", "lesson=pidro-tricks").send("move", "KH")
    alias = learner.scene["bar"]["alias"]
    assert learner.send("wipe").scene["bar"]["alias"] != alias
    assert [tile["notes"] for tile in tiles(database)] == ["1 done", "0 done"]


def test_a_deleted_class_is_gone_from_the_file(database, tmp_path):
    learner = pupil(database, "a", "lesson=pidro-tricks").send("move", "KH")
    assert teacher(database, "results").send("delete") and tiles(database)
    teacher(database, "results").send("ask-delete", "1").send("delete")
    assert b"first-trick" not in b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert learner.send("ping").app.progress.lessons == {}


def test_damaged_class_data_is_set_aside_or_left_alone(database, tmp_path):
    pupil(database, "a")
    file = sqlite3.connect(tmp_path / "classes.sqlite", isolation_level=None)
    file.execute("UPDATE pupils SET progress = '{oops'")
    assert len(tiles(database)) == 1
    assert "set aside" in pupil(database, "a", "lang=en").told
    assert file.execute("SELECT set_aside FROM pupils").fetchone() == ("{oops",)
    (tmp_path / "junk").write_bytes(b"not a database" * 99)
    with pytest.raises(InputError):
        Database(tmp_path / "junk")
    assert (tmp_path / "junk").read_bytes() == b"not a database" * 99


def test_the_class_address_is_a_real_interfaces(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.3.3",
        "off": "10.0.0.2",
        "wlan0": "192.168.1.7",
    }
    entries = {
        name: [SimpleNamespace(family=network.socket.AF_INET, address=each)]
        for name, each in found.items()
    }
    monkeypatch.setattr(network.psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(
        network.psutil,
        "net_if_stats",
        lambda: {name: SimpleNamespace(isup=name != "off") for name in found},
    )
    assert network.local_addresses() == ["192.168.1.7", "172.17.0.1"]


def test_every_rule_has_its_place_in_a_result_code():
    assert sorted(CODED_RULES[1:]) == sorted(RULES)
    assert len(CODED_RULES) <= 64, "A result code gives a rule six bits."
