"""Every built-in step and trap, replayed through the app's own screens in every language."""

import json

import pytest

from tutor.app.session import Session
from tutor.i18n import LANGUAGES, words
from tutor.learning.lessons.loading import course
from tutor.learning.lessons.model import Answer, Ask, Moves
from tutor.learning.lessons.prover import prove, solution
from tutor.learning.lessons.runner import begin
from tutor.screens.learn.whole_deal import step_activity

STEPS = {
    f"{lesson.id}/{step.id}": step
    for lesson in course().values()
    for step in lesson.steps
    if step.is_marked
}
each_step = pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
MOVING = {name: step for name, step in STEPS.items() if isinstance(step.task, Moves)}
each_language = pytest.mark.parametrize("language", LANGUAGES)


def send(session, do, value="", **fields):
    message = {"do": do, "value": value, "fields": fields, "revision": session.revision}
    return json.loads(json.dumps(session.handle(message)))


def opened(step, language):
    return send(Session(step_activity(step), language), "hello")


def answered(step, language, answers):
    session = Session(step_activity(step), language)
    scene = send(session, "hello")
    if isinstance(step.task, Ask | Answer):
        typed = scene["work"][0]["type"] == "number"
        return (
            send(session, "check", answer=answers[0])
            if typed
            else send(session, "option", answers[0])
        )
    for answer in answers:
        scene = send(session, "move" if isinstance(step.task, Moves) else "pick", answer)
    while isinstance(step.task, Moves) and not scene["feedback"]:
        scene = send(session, "move", session.activity.attempt.deal.legal()[0])
    return scene if scene["feedback"] else send(session, "check")


@pytest.mark.parametrize("lesson", course().values(), ids=course())
def test_every_lesson_is_proved_and_in_three_languages(lesson):
    assert prove(lesson) == []
    assert lesson.languages == LANGUAGES


@each_language
@each_step
def test_the_solution_is_praised_and_each_trap_explained(step, language):
    assert answered(step, language, solution(step))["feedback"]["tone"] == "right"
    for trap in step.traps:
        feedback = answered(step, language, trap.answer)["feedback"]
        assert feedback["tone"] == ("refused" if trap.rule else "wrong")
        assert feedback["texts"][0]
        if trap.text:
            assert trap.text[language] in feedback["texts"]


@each_language
@each_step
def test_there_are_three_different_hints(step, language):
    session = Session(step_activity(step), language)
    hints = [send(session, "hint")["feedback"]["texts"][0] for _ in range(4)]
    assert len(set(hints)) == 3
    assert words(language)("hint-read-again") not in hints


@each_language
@pytest.mark.parametrize("step", MOVING.values(), ids=MOVING)
def test_every_first_move_is_made_or_refused_with_its_reason(step, language):
    deal = begin(step).deal
    assert deal.legal()
    for move in deal.candidates():
        session = Session(step_activity(step), language)
        scene = send(session, "move", move)
        if getattr(session.activity.attempt, "questioned", ()):
            scene = send(session, "go-on")
        if refusal := deal.refusal(move):
            assert scene["feedback"]["tone"] == "refused"
            assert words(language)(refusal.message) in scene["feedback"]["texts"]
            assert session.activity.attempt.deal == deal
        else:
            assert session.activity.attempt.answers == (move,)
            assert scene["feedback"] or scene["stage"] != opened(step, language)["stage"]
