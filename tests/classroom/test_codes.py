from base64 import b64decode
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.learner import Learner
from tutor.classroom.codes import CODED_RULES, SLIPS, encode, find_codes
from tutor.classroom.results import ALIASES, GameReport, PupilReport, ReportedMistake
from tutor.games import RULES
from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import PreferenssiRules
from tutor.i18n import LANGUAGES
from tutor.learning.drills.catalogue import DRILLS
from tutor.progress.codes import progress_code

game_results = st.builds(
    GameReport,
    st.integers(0, 127),
    st.none() | st.integers(0, 5),
    st.none() | st.integers(0, 12),
    st.integers(0, 15),
    st.integers(0, 1),
)
mistakes = st.lists(
    st.builds(ReportedMistake, st.sampled_from(CODED_RULES[1:]), st.sampled_from(SLIPS)), max_size=2
).map(tuple)
results = st.builds(
    PupilReport, st.integers(0, ALIASES - 1), st.tuples(game_results, game_results), mistakes
)
SAMPLE = PupilReport(
    1234,
    (GameReport(23, 4, None, 1), GameReport()),
    (ReportedMistake("preferenssi-33", "divided-by-two"),),
)


def read(text):
    return [found.report for found in find_codes(text)]


def test_a_version_1_code_reads_the_same_for_ever():
    assert (read("KK-HTPKR-MBQ99-YFSCW-WZJ7V")) == [SAMPLE]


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
        assert (read(f"Moi ope, kk on kuukausi. Koodi: {typed}. T. minä 2026-12-31")) == [result]


def test_every_single_typo_is_detected():
    code = encode(SAMPLE)
    changed = [
        code[:n] + c + code[n + 1 :] for n in range(len(code)) for c in ["", *"07AZU", code[n] * 2]
    ]
    changed += [code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)]
    for typed in changed:
        found = read(typed)
        assert found, typed
        assert all(each in (SAMPLE, None) for each in found), typed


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
    assert (len(rows), rows[0][0], rows[1].split(";")[2:6]) == (26, "\ufeff", ["23", "4", "", "1"])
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


def test_every_rule_of_the_course_has_its_place_in_a_result_code():
    assert sorted(CODED_RULES[1:]) == sorted(name for name in RULES if not RULES[name].for_clubs)
    assert len(CODED_RULES) <= 64, "A result code gives a rule six bits."
