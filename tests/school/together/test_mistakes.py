"""What the commonest mistakes are counted from."""

import pytest

from tests.school.together.players import play, sit
from tutor.classroom.results import ReportedMistake
from tutor.games import GAMES
from tutor.i18n import words
from tutor.learning.result import Mistake
from tutor.school.store import mistakes, papers, results


def listed(teacher):
    """How many pupils made each mistake on her screen."""
    items = (item for block in teacher.blocks("list") for item in block["items"])
    return {item["label"]: int(item["badge"]) for item in items if item["do"] == "peek"}


def described(*mistake):
    return ReportedMistake(*mistake).described(words("en"))


def test_votes_count_once_the_answer_is_shown_and_earn_no_mark(room):
    pupils = [room.pupil(str(number)) for number in range(3)]
    teacher = room.teacher().go("ask").send("ask-class", "pidro-20 only-the-bid")
    step = teacher.activity.asked
    trap = next(each for each in step.traps if each.misconception == "only-the-bid")
    for pupil in pupils:
        pupil.send("ping").send("check", answer=trap.answer[0])
    pupils[0].send("check", answer=str(step.task.value))
    assert listed(teacher.go("live")) == {}
    teacher.go("poll").send("reveal").send("reveal").send("close")
    assert described("pidro-20", "only-the-bid") in str(teacher.blocks("list")[0]["items"][0])
    assert listed(teacher.go("live")) == {described("pidro-20", "only-the-bid"): 2}
    assert teacher.go("results", by="skill").blocks("marks") == []
    assert "Every attempt" not in teacher.go("pupil", pupil=2).shown
    assert results.of_pupil(room.db, 2) == [] and results.count_in_class(room.db, 1) == 0
    room.db.write("UPDATE results SET at = at - 24 * 3600")
    assert listed(teacher.go("live")) == {}


def test_a_pupils_unmarked_mistakes_add_up_for_a_day_in_one_row(room):
    room.pupil("a")
    mistakes.note(room.db, 1, [Mistake("pidro-1")])
    room.db.write("UPDATE results SET at = at - 24 * 3600")
    for rule in "pidro-2", "pidro-3", "pidro-2", "":
        mistakes.note(room.db, 1, [Mistake(rule)])
    assert [each.rule for each in mistakes.of_today(room.db, 1)] == ["pidro-2", "pidro-3"]
    assert len(room.db.read("SELECT id FROM results")) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_wrong_score_of_a_live_deal_counts(room, game):
    people = sit(room, game, GAMES[game].seats)
    teacher = room.teacher().go("together").tap("score each deal first")
    right, wrong, *_ = play(people)
    for person, error in (right, 0), (wrong, 400):
        scoring = person.activity.inner.scoring
        key = scoring.exercise.key
        typed = {
            line.id: str(key[line.id] + (0 if line.options else error))
            for line in scoring.exercise.asked
        }
        while not scoring.finished:
            person.send("check", **typed)
        assert set(listed(teacher.go("live")).values()) == ({1} if error else set())


def test_a_tests_mistakes_are_shown_only_while_it_is_closed(room):
    teacher = room.teacher()
    number = teacher.open_exam()
    room.pupil("a").send("start").answer_exam(True, False, True, True, True, True).send("hand-in")
    room.pupil("b").send("start").answer_exam(True)
    assert listed(teacher.go("live")) == listed(teacher.go("assignment", id=number)) == {}
    missed = {described(papers.of_pupil(room.db, 1)[0].answers[1].rule): 1}
    assert listed(teacher.send("close").send("confirm")) == missed
    assert listed(teacher.go("live")) == missed
    room.db.write("UPDATE papers SET handed_in = handed_in - 24 * 3600")
    assert listed(teacher.go("live")) == {}
    assert listed(teacher.go("assignment", id=number)) == missed
    assert listed(teacher.send("again")) == {}
