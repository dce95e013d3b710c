"""A school's server: no teacher or pupil gets anything of another class."""

import re
from random import Random

import pytest

from tests.school.people import lesson_file, parts_of
from tests.school.together.players import play
from tutor.classroom.results import alias_name
from tutor.i18n import words
from tutor.school.store import papers, pupils
from tutor.ui.commands import Do

SCREENS = (
    *("live", "join", "work", "results", "pupils", "labels", "classes", "teachers"),
    *("assignment", "pupil", "answers", "paper", "together", "table", "tournament", "replay"),
    *("poll", "show", "lesson"),
)


def invite(public, name):
    first = public.teacher().go("teachers").send("check", name=name)
    return re.search(r"https://school.example/cards/teacher\?key=([\w-]+)", first.shown)[1]


@pytest.fixture
def secrets(public):
    """Fills the first teacher's class, and returns all that must stay within it."""
    teacher = public.teacher().go("classes").send("check", name="SECRET class")
    teacher.go("pupils").send("add", labels="SECRET label").go("work").upload(
        lesson_file("SECRET")
    ).send("assign")
    teacher.open_exam(title="SECRET test")
    code = pupils.code_of(public.db, 1)
    player = public.pupil("hers", f"me={code}&course=pidro")
    teacher.go("tournament").send("start", game="pidro", minutes="30")
    play([player])
    teacher.go("ask").send("ask-class", "pidro-20")
    # An alias that the other class cannot have.
    public.db.write("UPDATE tables SET seats = json_set(seats, '$[0][1]', 23000)")
    public.db.write("UPDATE deals SET players = json_set(players, '$[0][1]', 23000)")
    papers.begin(public.db, 2, 1)
    lesson = next(iter(public.school.own_lessons(1)))
    return [
        "SECRET",
        alias_name(23000, words("en")),
        code[:4] + "-" + code[4:],
        public.class_code(),
    ], lesson


def rows_of_first_class(db):
    queries = (
        "teachers WHERE id = 1",
        "classes WHERE id = 1",
        "own_lessons",
        "pupils WHERE class = 1",
        "assignments WHERE class = 1",
        "codes WHERE pupil = 1",
        "devices WHERE class = 1",
        "papers",
        "tables WHERE class = 1",
        "deals WHERE at_table IN (SELECT id FROM tables WHERE class = 1)",
        "tournaments WHERE class = 1",
        "polls WHERE class = 1",
    )
    return [db.read(f"SELECT * FROM {query}") for query in queries]


def test_another_teacher_can_neither_see_nor_change_it_whatever_she_sends(public, secrets):
    private, lesson = secrets
    other = public.teacher(invite(public, "Bo"))
    public.pupil("his", f"join={public.class_code(2)}")
    before = rows_of_first_class(public.db)
    numbers = dict.fromkeys(("in", "id", "pupil", "paper", "by", "deal"), 1)
    for screen in SCREENS:
        for do in Do:
            for value in "1", lesson, f"lesson={lesson}":
                other.go(screen, **numbers).send(do, value, **{"label-1": "x"}).send("confirm")
    other.go("assignment", task=f"lesson={lesson}").send("open", f"lesson={lesson}")
    heard = "".join(other.app.heard)
    assert [word for word in private if word in heard] == []
    assert rows_of_first_class(public.db) == before


def test_a_pupil_or_guest_gets_nothing_of_another_class(public, secrets):
    private, lesson = secrets
    public.teacher(invite(public, "Bo"))
    before = rows_of_first_class(public.db)
    for visitor in public.pupil("his", f"join={public.class_code(2)}"), public.pupil("guest"):
        for link in (
            "work=1",
            "work=2&question=1",
            f"lesson={lesson}",
            "class=pupils&in=1",
            "who=me",
            "tables=mine",
            "poll=now",
        ):
            for do in "start", "new", "hand-in", "confirm":
                visitor.send("open", link).send(do)
        heard = "".join(visitor.app.heard)
        assert [word for word in private if word in heard] == []
    assert rows_of_first_class(public.db) == before


def test_the_plain_address_asks_for_a_code_and_a_link_opens_for_a_guest(public):
    stranger = public.pupil("a")
    assert stranger.route.startswith("who=") and public.row("a") is None
    assert public.pupil("b", "lesson=pidro-tricks").send("move", "KH").tone == "right"
    assert public.db.read("SELECT * FROM pupils") == []
    assert stranger.send("check", code=public.class_code().lower()).scene["key"] == "home"
    teacher = public.teacher()
    number = teacher.set_work("lesson=pidro-points")
    [link] = teacher.go("assignment", id=number).blocks("copy")
    assert public.pupil("home", link["text"].partition("?")[2]).route == f"work={number}"
    assert "<svg" in teacher.go("pupils").send("print").file.decode()


def test_a_new_link_or_deleting_a_teacher_shuts_her_open_pages(public, tmp_path):
    key = invite(public, "Bo")
    hers, first = public.teacher(key), public.teacher().go("teachers")
    pupil = public.pupil("a", f"join={public.class_code(2)}")
    assert key.encode() not in b"".join(path.read_bytes() for path in tmp_path.iterdir())
    first.send("renew", "2").send("confirm")
    assert "no longer works" in hers.go("pupils").told
    assert len(public.teacher(re.search(r"key=([\w-]+)", first.shown)[1]).tiles()) == 1
    assert "Classes: 1" in first.send("remove", "2").shown
    first.send("confirm")
    assert pupil.send("ping").alias == "Not in a class"


@pytest.mark.parametrize("seed", range(6))
def test_a_teacher_and_pupils_who_tap_at_random_break_nothing(room, seed):
    chance = Random(seed)
    people = [room.teacher(), room.teacher(), *(room.pupil(device) for device in "aab")]
    people[0].open_exam()
    texts = ["", "7A", "3", "2030-01-01", "**<b>\u0000", room.code("a"), room.class_code()]
    for _ in range(400):
        person = chance.choice(people)
        parts = list(parts_of(person.scene))
        taps = [(part["do"], part["value"]) for part in parts if "do" in part and "value" in part]
        taps = [tap for tap in taps if not tap[1].startswith(("games=", "print=", "teach="))]
        boxes = {
            part["name"]: part.get("value", "") if chance.random() < 0.8 else chance.choice(texts)
            for part in parts
            if part.get("name") and "label" in part and "move" not in part
        }
        person.send(*chance.choice([*taps, ("ping",)]), **boxes)
        assert person.scene["key"] != "trouble", person.told
    assert room.db.read("PRAGMA foreign_key_check") == []
