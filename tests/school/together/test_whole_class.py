"""Eyes up, the projector, and one question for all."""

import json

import pytest

from tests.school.people import parts_of
from tests.school.together.players import in_turn, seat_class, stored_deal
from tutor.games import GAMES, RULES
from tutor.learning.lessons.loading import course
from tutor.school.store import polls
from tutor.screens.pupil.poll import advice_on

TRICKS = "lesson=pidro-tricks"


def test_eyes_up_pauses_every_device_and_each_resumes_where_it_was(room):
    teacher, players = seat_class(room, 4)
    learner = room.pupil("learner", TRICKS).send("hint")
    mover, before = in_turn(players), learner.shown
    teacher.tap("Eyes up")
    for page in learner.send("move", "KH"), mover.send("move", "pass"), room.pupil("new", TRICKS):
        assert page.scene["paused"] and not page.scene["then"]
    assert not stored_deal(room, mover).moves
    room.db.write("UPDATE pupils SET acted = acted - 600")
    assert "paused" in teacher.go("work").shown
    teacher.tap("Let them go on")
    assert "paused" not in learner.send("ping").scene
    assert (learner.shown, learner.tone) == (before, "hint")
    assert "stuck" not in [tile["state"] for tile in teacher.tiles()]


def test_a_pause_or_a_question_that_she_forgets_ends_by_itself(room, monkeypatch):
    pupil, teacher = room.pupil("a", TRICKS), room.teacher().go("ask").send("ask-class", "pidro-15")
    teacher.go("live").tap("Eyes up")
    assert pupil.send("ping").scene["paused"] and pupil.route.startswith("poll")
    later = polls.time.time() + polls.LONGEST_HOLD + 1
    monkeypatch.setattr(polls.time, "time", lambda: later)
    assert "paused" not in pupil.send("ping").scene and pupil.route == TRICKS


def test_answers_come_as_bars_and_wrong_ones_are_grouped_by_misconception(room):
    first = room.pupil("0", "drill=pidro-score&seed=1")
    exercise = first.activity.current.exercise
    line, wrong = exercise.wrong_by("only-the-bid")[0]
    first.send("check", **{n: str(v) for n, v in exercise.worked({line.id: wrong}).items()})
    pupils = [first, *(room.pupil(str(number), TRICKS) for number in range(1, 6))]
    teacher = room.teacher().go("ask")
    teacher.send("ask-class", teacher.blocks("list")[0]["items"][0]["value"])
    step = teacher.activity.asked
    trap = next(each for each in step.traps if each.misconception == "only-the-bid")
    right = step.task.value
    typed = [f"+{right}", f"{right},0", trap.answer[0], f" {trap.answer[0]}", "999", "x"]
    for pupil, answer in zip(pupils, typed, strict=True):
        pupil.send("ping").send("check", answer="1000").send("check", answer=answer)
    room.db.write("DELETE FROM votes WHERE given = '1000'")
    [bars] = teacher.send("ping").blocks("bars")
    assert [(row["count"], row["mark"]) for row in bars["rows"]] == [(2, ""), (2, ""), (1, "")]
    assert not any(each.alias in teacher.shown for each in pupils)
    assert {each.tone for each in pupils} == {"note"}
    groups = teacher.tap("Show the answer").blocks("bars")
    counts = [[(row["count"], row["mark"]) for row in each["rows"]] for each in groups]
    assert counts == [[(2, "right")], [(2, "wrong")], [(1, "wrong")]]
    told = [each.send("check", answer=str(right)) for each in pupils]
    assert [each.tone for each in told] == ["right", "right", "wrong", "wrong", "wrong", "hint"]
    assert told[2].scene["feedback"]["texts"][0] in teacher.shown
    teacher.tap("End the question")
    assert first.send("ping").tone == "wrong" and pupils[1].send("ping").route == TRICKS


def test_a_reload_keeps_the_vote_and_the_way_back(room):
    room.pupil("a", TRICKS)
    teacher = room.teacher().go("lesson", id="pidro-scoring").tap("Ask the class")
    pupil = room.pupil("a", TRICKS).send("check", answer="7")
    pupil = room.pupil("a", pupil.route)
    assert "Your answer is in" in pupil.told
    assert pupil.send("open", "rules=pidro").route.startswith("poll")
    assert "class=lesson" in teacher.tap("End the question").route
    assert room.pupil("a", f"poll=now&from={TRICKS}").route == TRICKS


@pytest.mark.parametrize("game", GAMES)
def test_what_would_you_play_shows_one_seats_cards_and_then_the_coachs_choice(room, game):
    teacher = room.teacher().go("ask").send("ask-class", game)
    deal = teacher.activity.asked
    pupils = [room.pupil(move).send("move", move) for move in deal.hand]
    view = deal.view(deal.turn).position
    visible = {
        *(card for hand in view.hands for card in hand),
        *(c for e in view.history for c in e.cards),
    }
    assert teacher.send("ping").blocks("bars")[0]["most"] == len(deal.legal())
    groups = teacher.tap("Show the answer").blocks("bars")
    assert [row["mark"] for row in groups[0]["rows"]] == ["right"]
    right = [
        move
        for move, each in zip(deal.hand, pupils, strict=True)
        if each.send("ping").tone == "right"
    ]
    assert right == [advice_on(deal).move]
    for reply in (reply for page in (teacher, *pupils) for reply in page.app.heard):
        scene = json.loads(reply)
        drawn = {part["code"] for part in parts_of(scene.get("stage", [])) if "code" in part}
        assert drawn <= visible | {""}


@pytest.mark.parametrize("game", GAMES)
def test_any_rule_can_be_asked_and_revealed(room, game):
    teacher, pupil = room.teacher(), room.pupil("a")
    for rule in (each.id for each in RULES.values() if each.game == game):
        teacher.go("ask").send("ask-class", rule)
        assert not pupil.send("ping").tone
        assert "The answer: " in teacher.send("reveal").shown
        assert pupil.send("ping").scene["feedback"]["title"] == "No answer"


def test_she_can_show_any_step_of_any_lesson_without_her_labels(room):
    teacher = room.teacher().go("pupils").send("add", labels="Aino")
    for lesson in course().values():
        teacher.go("lesson", id=lesson.id)
        for step in lesson.steps:
            assert teacher.send("step", step.id).scene["projected"]
            assert teacher.route.endswith(f"step={step.id}")
    assert "Aino" not in teacher.go("live").shown


def test_a_pupil_who_is_sitting_a_test_holds_up_no_table_or_question(room):
    teacher = room.teacher()
    teacher.open_exam()
    writer = room.pupil("writer").send("start")
    teacher.go("together").send("seat", "random", game="pidro", bots="gentle")
    assert "still sitting a test" in teacher.told
    free = room.pupil("free")
    assert "Still sitting a test: 1" in teacher.go("together").shown
    assert "Pupils here: 1" in teacher.go("ask").send("ask-class", "pidro-15").shown
    teacher.send("close").go("together").send("seat", "random", game="pidro", bots="gentle")
    assert free.alias in teacher.shown and writer.alias not in teacher.shown
    writer.answer_exam(*[True] * 6).send("hand-in")
    assert (
        writer.alias in teacher.send("ping").send("add").blocks("pupils")[0]["pupils"][0]["notes"]
    )


def test_a_tournament_begins_without_a_pupil_who_is_sitting_a_test(room):
    teacher = room.teacher()
    teacher.open_exam()
    writer, free = room.pupil("writer").send("start"), room.pupil("free")
    teacher.go("tournament").send("start", game="pidro", minutes="30")
    assert free.alias in teacher.shown and writer.alias not in teacher.shown
