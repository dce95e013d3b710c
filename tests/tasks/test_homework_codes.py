from datetime import date, timedelta
from hashlib import sha256

from hypothesis import given
from hypothesis import strategies as st

from tests.classroom.test_codes import mistakes
from tutor.classroom.results import ALIASES, ReportedMistake
from tutor.games import GAMES
from tutor.tasks.homework_codes import (
    FIRST_DAY,
    LAST_DAY,
    MOST_TASKS,
    HomeworkReport,
    TaskReport,
    coded_links,
    encode,
    find_homework_codes,
)
from tutor.tasks.kinds import tasks_at
from tutor.tasks.plans import catalogue

SAMPLE = HomeworkReport(
    1234,
    date(2027, 1, 2),
    date(2027, 1, 4),
    (
        TaskReport("lesson=pidro-tricks", 5, 5, stars=2),
        TaskReport("own=99", 12, 7),
        TaskReport("drill=pidro-score", 3),
        TaskReport("quiz=pidro-table-test", 14, 13, passed=True),
    ),
    (ReportedMistake("preferenssi-33", "divided-by-two"),),
)


@st.composite
def marks(draw):
    name = draw(st.sampled_from(coded_links()[1:]) | st.integers(0, 2**20 - 1).map("own={}".format))
    most = draw(st.integers(1, 200))
    mark = TaskReport(name, most, draw(st.none() | st.integers(0, most)))
    if name.startswith("quiz="):
        return mark._replace(passed=draw(st.booleans()))
    return mark._replace(stars=draw(st.integers(0, 3)))


@st.composite
def reports(draw):
    day = draw(st.dates(FIRST_DAY, LAST_DAY))
    set_on = draw(st.none() | st.dates(FIRST_DAY, day))
    tasks = tuple(draw(st.lists(marks(), min_size=1, max_size=MOST_TASKS)))
    return HomeworkReport(draw(st.integers(0, ALIASES - 1)), set_on, day, tasks, draw(mistakes))


def read(text):
    return [found.report for found in find_homework_codes(text)]


def test_a_version_1_code_reads_the_same_for_ever():
    assert read("KT-A0HZ1-FNQX7-0536M-4Q1NM-6HEM0-297XA-SVHZ5-0BPZJ") == [SAMPLE]
    assert sha256(" ".join(coded_links()[:78]).encode()).hexdigest()[:12] == "26598960481c"


def test_every_task_that_can_be_set_has_its_place_in_a_code():
    offered = [link for game in GAMES for links in catalogue(game).values() for link in links]
    assert {task.link for task in tasks_at(offered, {}) if task.most} <= set(coded_links())


@given(reports())
def test_a_code_is_read_back_however_it_is_typed(report):
    code = encode(report)
    for typed in (
        code.lower(),
        code.replace("-", " "),
        code.replace("-", ""),
        code.replace("-", "–").replace("0", "O").replace("1", "l"),
        f"{code[:15]}\n> {code[15:]}",
    ):
        assert read(f"Moi ope, kt on kotitehtävä: {typed} kiitos {typed}") == [report, report]


def test_the_longest_code_is_read():
    longest = (TaskReport("own=1", 200), TaskReport(coded_links()[-1], 200)) * (MOST_TASKS // 2)
    report = HomeworkReport(0, FIRST_DAY, LAST_DAY, longest, SAMPLE.mistakes * 2)
    assert read(encode(report)) == [report]


def test_every_single_typo_and_every_cut_is_noticed():
    code = encode(SAMPLE)
    places = range(3, len(code))
    changed = [code[:n] + c + code[n + 1 :] for n in places for c in ["", *"07AZU", code[n] * 2]]
    changed += [code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in places[:-1]]
    changed += [code[:n] for n in range(8, len(code))]
    for typed in changed:
        assert read(typed) in ([None], [SAMPLE]), typed


def test_a_clock_that_is_behind_gives_the_day_when_it_was_set():
    early = HomeworkReport(1, SAMPLE.set_on, SAMPLE.set_on - timedelta(4000), SAMPLE.marks)
    assert read(encode(early))[0].day == SAMPLE.set_on
