import csv
from base64 import b64decode
from dataclasses import replace
from datetime import date
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.classroom.test_codes import SAMPLE as TOTALS
from tests.learner import Learner
from tutor.classroom.codes import encode as result_code
from tutor.core.messages import InputError
from tutor.i18n import LANGUAGES
from tutor.tasks.homework_codes import HomeworkReport, TaskReport, encode
from tutor.tasks.pasted import MOST_CODES, read_paste


def code(alias, steps=5, right=None, day=2, set_on=2):
    marks = TaskReport("lesson=pidro-tricks", 5, steps), TaskReport("quiz=pidro-exit", 5, right)
    return encode(
        HomeworkReport(alias, date(2027, 1, set_on), date(2027, 1, max(day, set_on)), marks)
    )


def rows(text):
    return [(each.name, each.aliases) for each in read_paste(text).pupils]


A, B, OLD = code(1), code(2), result_code(replace(TOTALS, alias=3))


@pytest.mark.parametrize(
    "text",
    [
        f"Aino: {A}\nÅke Öhman: {B}\nBo: {OLD}",
        f"Läksyt 7 B\r\n\r\nAino\t{A}\r\n\r\nÅke Öhman;{B};\r\n- Bo – {OLD}\r\n",
        f"{A} Aino\n{B}, Åke Öhman\n{OLD.lower()}\xa0Bo",
        f"Aino {A}, Åke Öhman {B}, Bo {OLD}",
        f"{A} Aino, {B} Åke Öhman, {OLD} Bo",
        f"Läksyt\nAino\n{A}\n\nÅke Öhman\n{B}\nBo:\n{OLD}\n",
        f"{A}\nAino\n{B}\nÅke Öhman\n\n{OLD}\nBo",
        f"Aino {A[:21]}\n{A[21:]}\nÅke Öhman\n{B}\nBo {OLD}",
        f"Moi\n{A}\nt. Aino\n\nMoi\n{B}\nTerveisin,\nÅke Öhman\nHej! Här är min kod {OLD} mvh Bo",
        f"Lähettäjä: Aino\nAihe: Läksy 7 B\n\nHei ope!\nTässä mun koodi:\n{A}\nT. Ainsku\n\n"
        f"From: Åke Öhman <ake@koulu.example>\n\nvihdoin valmis {B}.\n\nFrån: Bo\n{OLD}",
        f"4.1.2027 klo 18.02 - Aino: Tässä koodi\n{A}\n4.1.2027 klo 18.05 - Åke Öhman: {B}\n"
        f"[1/4/27, 6:07:11 PM] Bo: sori myöhässä {OLD}",
        f"Aino 18:02\n{A}\nÅke Öhman 18:05\n{B}\nBo 4.1. 18:07\n{OLD}",
        f"Lähettäjä: Sijainen\nAino {A}\nÅke Öhman {B}\nBo {OLD}\nt. Sijainen",
        f"Aino\n{A}\n\nDen 2 jan. 2027 skrev Maria Holm:\n> Gör läxan.\n> Mvh Maria\n\nÅke Öhman\n"
        f"Till: Maria Holm\n{B}\n\nFrån: Maria Holm <m@koulu.example>\nBo\n{OLD}",
        f"Från: Lena Berg\nHär är barnens koder.\nAino: {A}\n\n"
        f"Åke Öhman: {B}\n\nBo: {OLD}\n\nMvh Lena",
        f'"2027/01/02 2:02:11 em EET","{A}","Aino"\n2. Åke Öhman {B}\n3\t2.1.2027 14:02\tBo\t{OLD}',
        f"1. {A}\nAino\n2. {B}\nÅke Öhman\n3. {OLD}\nBo",
        f"Aino\nIgår 14:02\n{A}\nÅke Öhman\n2 jan.\n{B}\nBo\nFörlåt att den är sen\n{OLD}",
        f"Avsändare\tAino\nSkickat\t2.1.2027 14:02\n\n{A}\n\n"
        f"{B}\nMed vänliga hälsningar\nÅke Öhman\nBo {OLD}",
        f"7 B\n\n{A}\nAino\n\n{B[3:]}\nÅke Öhman\n\n{OLD}\nBo",
    ],
)
def test_a_name_stays_with_its_code_however_they_are_pasted(text):
    assert rows(text) == [("Aino", [1]), ("Åke Öhman", [2]), ("Bo", [3])]
    assert not read_paste(text).damaged


def test_a_title_above_bare_codes_is_nobodys_name():
    assert rows(f"Läksyt 7 B\n{A}\n{B}") == [("", [1]), ("", [2])]
    assert {name for name, _ in rows(f"Koodi\n{A}\n\n{B}\nei palauttanut\n{OLD}")} == {""}


def test_names_that_could_be_above_or_below_are_not_guessed():
    pasted = read_paste(f"Kasit\n{A}\nAino\n{B}\nEetu")
    assert pasted.is_doubtful
    assert [(each.name, each.note) for each in pasted.pupils] == [
        ("", "Kasit / Aino"),
        ("", "Aino / Eetu"),
    ]


def test_an_initial_or_a_short_name_is_no_greeting():
    assert rows(f"A. Lind\n{A}\nT. Berg\n{B}") == [("A. Lind", [1]), ("T. Berg", [2])]
    assert len(rows(f"Min Nguyen {A}\nAnh Nguyen {code(1, 2)}")) == 2


def test_two_first_scores_are_never_one_pupils():
    text = f"[2.1.2027 14.02] Lena: Anna {code(1, 5, 1)}\n[2.1.2027 14.03] Lena: Bo {code(1, 5, 4)}"
    assert read_paste(text).sharing_a_device == [["Lena · Anna", "Lena · Bo"]]


def test_what_a_pupil_says_is_kept_but_makes_no_other_pupil():
    text = f"[4.1.2027 18.05.40] Eetu K: kesken {code(1, 2)}\n"
    text += f"[4.1.2027 19.30.02] Eetu K: tein lisää {A}"
    assert [each.note for each in read_paste(text).pupils] == ["Eetu K · kesken / tein lisää"]
    assert len(rows(f"Aino {A}\nAino-Kaisa {code(1, 2)}")) == 2


def test_a_link_made_again_is_the_same_homework_unless_somebody_did_both():
    text = f"{A}\n{code(2, set_on=3)}\n{code(3, set_on=10)}"
    assert [work.set_on.day for work in read_paste(text).works] == [2, 10]
    assert len(read_paste(f"{text}\n{code(1, set_on=3)}").works) == 3


@pytest.mark.parametrize("seed", range(6))
def test_a_pupils_codes_make_one_row_in_any_order(seed):
    lines = [
        f"aino {code(1, 2, 3)}",
        f"Virtanen Aino: {code(1, 5, 3, day=4)}",
        code(1, 4, 3, day=3),
        f"Aino Virtanen {result_code(replace(TOTALS, alias=1))}",
        f"Aino Virtanen {code(7, set_on=9)}",
    ]
    Random(seed).shuffle(lines)
    [pupil] = read_paste("\n".join(lines)).pupils
    first, second = sorted(pupil.homework.values(), key=lambda each: each.set_on)
    assert ([each.points for each in first.marks], first.day.day, second.alias) == ([5, 3], 4, 7)
    assert pupil.totals.games == TOTALS.games


def test_pupils_who_share_a_device_or_a_name_stay_apart_and_she_is_told():
    pasted = read_paste(f"Aino K {A}\nAino L {code(1, 3)}\nBo {B}\nBo {code(4)}")
    assert len(pasted.pupils) == 4
    assert (pasted.sharing_a_device, pasted.namesakes) == ([["Aino K", "Aino L"]], ["Bo"])


def test_a_damaged_code_is_named_with_its_pupil_and_line():
    pasted = read_paste(f"Aino {A[:-6]}\n\nBo {OLD[:-1]}\nÅke {B}")
    assert [(each.line, each.name) for each in pasted.damaged] == [(1, "Aino"), (3, "Bo")]
    assert [each.note for each in pasted.pupils] == ["Åke"]


@given(
    st.lists(
        st.sampled_from([A, B, OLD, A[:20], "\n", " ", "KT", "KK-", "-"]) | st.text(max_size=6)
    )
)
def test_no_text_around_them_costs_a_code(parts):
    found = {each.alias for pupil in read_paste(" , ".join(parts)).pupils for each in pupil.reports}
    assert found == {alias for alias, each in enumerate([A, B, OLD], 1) if each in parts}


@pytest.mark.parametrize(
    "text", ["x" * 200_001, f"{OLD} " * (MOST_CODES + 1), "KT-AAAAA " * 20_000], ids=len
)
def test_too_much_is_refused(text):
    with pytest.raises(InputError):
        read_paste(text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_report_has_a_row_for_each_pupil_and_is_never_stored(language):
    text = f"Öhman {code(1, 5, 4)}\n+1+cmd() {code(2, 3)}\nAino {OLD}\nÖhman {code(1, 2)}"
    teacher = Learner(f"teach=codes&lang={language}").send("export", codes=text)
    content = b64decode(teacher.scene["download"]["content"]).decode("utf-8-sig")
    head, *table = csv.reader(content.splitlines(), delimiter=";")
    assert [row[0] for row in table] == ["'+1+cmd()", "Aino", "Öhman"]
    assert {len(row) for row in table} == {len(head)}
    assert [row[2:7] for row in table] == [
        ["0", "2.1.2027", "3", "", ""],
        [""] * 5,
        ["2", "2.1.2027", "5", "", "4"],
    ]
    assert "Öhman" not in teacher.stored
    again = Learner().post(
        {"do": "hello", "value": f"teach=codes&lang={language}", "memo": teacher.scene["memo"]}
    )
    assert again.scene["work"][:-1] == teacher.scene["work"][:-1]
