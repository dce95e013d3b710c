"""Classes, and who a device is."""

import json
import sqlite3

import pytest

from tests.learner import Learner
from tests.school.people import Person
from tutor.school import allowance, entrance
from tutor.school.store import classes, pupils


def worked(room, device):
    return room.pupil(device, "lesson=pidro-tricks").send("move", "KH")


def has_first_step(pupil):
    return pupil.send("open", "lesson=pidro-tricks").scene["marks"][0]["done"]


def test_switching_classes_moves_nobody_and_each_is_resumed(room):
    teacher = room.teacher().go("classes").send("check", name="7A")
    first = worked(room, "ipad")
    alias = first.alias
    assert teacher.send("new-class", new=" 7a ").tone == "refused"
    assert teacher.send("new-class", new="7B").scene["title"] == "7B"
    assert first.send("next").alias == room.pupil("ipad", "course=pidro").alias == alias
    assert room.pupil("ipad").tap("Yes, I am").alias == alias
    assert not has_first_step(room.pupil("ipad").tap("I am new: 7B"))
    assert len(teacher.tiles()) == 1
    teacher.go("classes").tap("7A")
    back = room.pupil("ipad").tap(f"I am {alias} (7A)")
    assert (back.alias, has_first_step(back)) == (alias, True)


@pytest.mark.parametrize("typed", ["{}", " {} ", "{:.4}-{tail}", "{low}"])
def test_a_personal_code_makes_any_device_that_pupils_and_leaves_no_stray_row(room, typed):
    alias, code = worked(room, "school").alias, room.code("school")
    other = room.pupil("home").send("open", "who=me")
    other.send("check", code=typed.format(code, tail=code[4:], low=code.lower().replace("5", "s")))
    assert (other.alias, has_first_step(other)) == (alias, True)
    assert len(room.teacher().tiles()) == 1


def test_a_shared_device_changes_hands_and_both_pupils_keep_their_work(room):
    ipad, other_tab = worked(room, "ipad"), room.pupil("ipad", "lesson=pidro-points")
    first, code = ipad.alias, room.code("ipad")
    assert code[:4] in ipad.send("open", "who=me").send("leave").shown
    assert ipad.send("sign-out").scene["wiped"]
    assert ipad.alias == other_tab.send("hint").alias == "Not in a class"
    assert room.pupil("ipad", "who=me").alias == "Not in a class"
    assert ipad.tap("I am new").alias != first
    assert not has_first_step(ipad)
    ipad.send("move", "KH").send("open", "who=me").send("check", code=code)
    assert (ipad.alias, len(room.teacher().tiles())) == (first, 2)


def test_after_a_break_the_device_asks_who_holds_it_but_a_link_still_opens(room, monkeypatch):
    alias = worked(room, "ipad").alias
    room.db.write("UPDATE devices SET used = used - ?", entrance.BREAK_SECONDS + 1)
    linked = room.pupil("ipad", "lesson=pidro-points")
    assert linked.route == "lesson=pidro-points" and alias in linked.shown
    asked = room.pupil("ipad", f"join={room.class_code()}")
    assert asked.tap("Yes, I am").scene["key"] == "home"
    assert room.pupil("ipad").scene["key"] == "home"
    assert alias not in linked.send("hint").shown


def test_guessing_codes_is_throttled_by_device_and_by_network(room, monkeypatch):
    worked(room, "victim")
    clock = [0]
    monkeypatch.setattr(allowance.time, "monotonic", lambda: clock[0])
    guesser = room.pupil("guesser", "who=me")
    told = [guesser.send("check", code="2222222" + "CDFGHJ"[n]).told for n in range(6)]
    assert "no such code" in told[4] and "Wait 30 seconds" in told[5]
    assert "Wait" in guesser.send("check", code=room.code("victim")).told
    told = [room.pupil(f"new-{n}", "me=22222222").told for n in range(56)]
    assert "no such code" in told[-2] and "Wait" in told[-1]
    assert room.pupil("elsewhere", f"me={room.code('victim')}", "10.0.0.2").tone is None
    clock[0] = 30
    assert has_first_step(guesser.send("check", code=room.code("victim")))


def test_with_joining_closed_a_link_still_opens_and_only_a_personal_code_gets_in(room):
    worked(room, "known")
    room.teacher().go("join").tap("Close joining")
    guest = worked(room, "new")
    assert (guest.alias, guest.tone) == ("Not in a class", "right")
    assert guest.scene["changes"], "A guest's progress stays in the browser."
    assert "no new pupils" in room.pupil("new", f"join={room.class_code()}").told
    assert "no new pupils" in guest.send("open", "who=me").send("new").told
    assert len(room.teacher().tiles()) == 1
    assert guest.send("check", code=room.code("known")).alias == room.pupil("known").alias


def test_labels_reach_no_pupil_slip_or_projector(room):
    teacher = room.teacher().go("pupils").send("add", labels="Aino;Ö\n\n=Bo\r\naino ö\n")
    assert "added: 3" in teacher.told
    assert "added: 1" in teacher.send("add", labels="AINO Ö\n=Bo\nCe").told
    slips = teacher.send("print").file.decode()
    aino = pupils.of_class(room.db, 1)[0]
    code = pupils.code_of(room.db, aino.id)
    assert code[4:] in slips and "Aino" not in slips
    assert "Aino Ö" in teacher.send("print", "list").file.decode()
    pupil = room.pupil("a", f"me={code}")
    number = teacher.set_work("lesson=pidro-tricks", now=True)
    for link in "", "who=me", "mine=progress", f"work={number}", "class=pupils":
        pupil.send("open", link)
    assert "Aino" not in "".join(pupil.app.heard)
    assert "Aino" in teacher.go("live").shown
    del teacher.app.heard[:]
    for screen in "join", "live", "work", "results", "pupils", "classes", "answers", "pupil":
        teacher.go(screen, pupil=aino.id)
    teacher.go("assignment", id=number).send("mode", "some")
    assert "Aino" not in "".join(teacher.app.heard) + room.teacher().shown


def test_she_labels_everybody_on_one_page(room):
    for device in "ab":
        worked(room, device)
    teacher = room.teacher().go("labels")
    assert teacher.send("check", **{"label-1": "Aino", "label-2": "x" * 61}).tone == "refused"
    teacher.send("check", **{"label-1": " Aino\tK ", "label-2": "Bo"})
    assert [room.row(device).label for device in "ab"] == ["Aino K", "Bo"]


def test_merging_keeps_the_work_codes_devices_and_assignments_of_both(room):
    first, second = (
        worked(room, "a"),
        room.pupil("b", "lesson=pidro-scoring").send("check", answer="7"),
    )
    codes, teacher = [room.code(device) for device in "ab"], room.teacher()
    number = teacher.set_work("lesson=pidro-tricks")
    teacher.go("assignment", id=number).send("mode", "some").send("pick", "2")
    teacher.go("pupil", pupil=2).send("merge").send("merge", "1")
    assert first.alias in teacher.shown and len(pupils.of_class(room.db, 1)) == 2
    teacher.send("confirm")
    assert teacher.marks() == [["1/5 begun"]]
    assert first.send("ping").alias == second.send("ping").alias
    assert has_first_step(second) and room.code("b") == codes[0]
    assert {room.pupil(code, f"me={code}").alias for code in codes} == {second.alias}


def test_deleting_names_what_it_deletes_asks_and_leaves_nothing_in_the_file(room, tmp_path):
    learner, teacher = worked(room, "a"), room.teacher()
    worked(room, "b")
    assert room.row("b") and teacher.go("pupil", pupil=2).send("confirm") and room.row("b")
    assert "Saved results: 1" in teacher.send("ask-delete").shown
    assert teacher.send("keep").send("confirm") and room.row("b")
    assert teacher.send("ask-delete").send("confirm") and not room.row("b")
    teacher.go("classes").send("check", name="Seiska").send("ask-delete")
    assert "Seiska" in teacher.shown and "Pupils: 1" in teacher.shown
    teacher.send("confirm")
    left = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"first-trick" not in left and b"Seiska" not in left
    assert learner.send("next").alias == "Not in a class"


def test_only_aliases_that_hold_nothing_are_cleared_away(room):
    for line in worked(room, "a").app, room.pupil("stray", "course=pidro").app:
        line.close()
    room.pupil("here")
    teacher = room.teacher().go("pupils").send("add", labels="Absent")
    teacher.tap("Remove unused aliases (1)").send("confirm")
    assert [bool(room.row(device)) for device in ("a", "stray", "here")] == [True, False, True]
    assert len(teacher.tiles()) == 3


def test_a_new_code_or_signing_everyone_out_frees_the_devices(room):
    pupil, old, teacher = worked(room, "a"), room.code("a"), room.teacher()
    teacher.go("pupil", pupil=1).send("renew").send("confirm")
    assert pupil.send("ping").alias == "Not in a class"
    assert pupil.send("check", code=old).tone == "refused"
    assert has_first_step(pupil.send("check", code=pupils.code_of(room.db, 1)))
    teacher.go("pupils").send("sign-out").send("confirm")
    assert pupil.send("ping").route == "who=me"


@pytest.mark.parametrize("link", ["print=pidro", "teach=menu", "teach=codes", "class=results"])
def test_neither_pupil_nor_guest_reaches_the_teachers_pages(room, link):
    pupil = room.pupil("a", link)
    room.teacher().go("join").tap("Close joining")
    for visitor in pupil, room.pupil("guest", link):
        assert visitor.send("download").scene["key"] == "home"
        assert "For teachers" not in visitor.shown
    assert room.teacher().send("open", "print=pidro").send("download").file


def test_a_pupil_cannot_bring_the_browsers_progress_along(room):
    borrowed = Learner("lesson=pidro-tricks").send("move", "KH").stored
    pupil = Person("lesson=pidro-tricks", borrowed, room.line_of("a"))
    assert not pupil.send("hint", saved=borrowed).scene["marks"][0]["done"]
    assert "changes" not in pupil.scene


def test_damaged_progress_is_set_aside(room, tmp_path):
    room.pupil("a")
    file = sqlite3.connect(tmp_path / "classes.sqlite", isolation_level=None)
    file.execute("UPDATE pupils SET progress = '{oops'")
    assert "set aside" in room.pupil("a", "course=pidro").told
    assert file.execute("SELECT set_aside FROM pupils").fetchone() == ("{oops",)
    file.close()


def test_the_class_plays_by_her_rules(room):
    pupil = room.pupil("a", "rules=pidro")
    room.teacher().go("classes").send("check", "rules", **{"rule-set": "tournament"})
    assert classes.current(room.db, 1).rules_of("pidro").tournament
    for page in pupil.send("ping"), room.pupil("b", "rules=pidro"):
        assert "Tournament" in page.shown
    assert json.loads(pupils.progress_of(room.db, 1))["house"]["pidro"]["rules"] == "tournament"


@pytest.mark.parametrize(
    ("pasted", "labels"),
    [
        (
            "Nro\tNimi\tLuokka\n1\tVirtanen Aino\t8B\n2\tÖhman Bo\t8B",
            ["Virtanen Aino 8B", "Öhman Bo 8B"],
        ),
        ("1. Aino\n2)Bo\n10.\tCe", ["Aino", "Bo", "Ce"]),
        ("Efternamn;Förnamn;E-post\nBerg;Bo;bo.berg@edu.example", ["Berg Bo"]),
        ("1\n2.\n8B Aino\n7.B\nbo@edu.example", ["1", "2.", "8B Aino", "7.B", "bo@edu.example"]),
        ("Oppilas 1\nOppilas 2", ["Oppilas 1", "Oppilas 2"]),
    ],
)
def test_a_pasted_lists_heading_numbering_and_addresses_are_no_part_of_a_label(
    room, pasted, labels
):
    teacher = room.teacher().go("pupils").send("add", labels=pasted)
    assert [each.label for each in teacher.activity.pupils] == labels
