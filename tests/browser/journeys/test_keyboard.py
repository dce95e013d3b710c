"""Each kind of task, a quiz and a link to the rule book, with no pointer at all."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import Visitor
from tutor.games.pidro import PidroRules
from tutor.learning.lessons.loading import course
from tutor.learning.lessons.model import Ask, Moves, Options, Order, Pick
from tutor.learning.quizzes.catalogue import question, quiz_named

pytestmark = pytest.mark.not_in_firefox("Tab goes on to the toolbar instead of round the page")


@pytest.fixture(autouse=True)
def keyboard_only(monkeypatch):
    def reach(visitor, selector):
        for _ in range(80):
            if visitor.page.evaluate(
                "selector => document.activeElement.matches(selector)", selector
            ):
                return
            visitor.page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    def tap(visitor, selector):
        reach(visitor, selector)
        return visitor.press("Enter")

    def write(visitor, text):
        reach(visitor, "input")
        visitor.page.keyboard.type(text)

    monkeypatch.setattr(Visitor, "tap", tap)
    monkeypatch.setattr(Visitor, "write", write)


def test_one_task_of_each_kind(visit):
    visitor = visit("course=preferenssi", width=1280)
    for kind in Moves, Pick, Ask, Order, Options:
        lessons = (lesson for lesson in course().values() if lesson.game == "preferenssi")
        lesson, step = next(
            (each, step) for each in lessons for step in each.steps if isinstance(step.task, kind)
        )
        visitor.do("open", f"lesson={lesson.id}").do("step", step.id)
        assert visitor.solve(step).tone == "right", kind
        assert visitor.violations() == []
        visitor.tap("button.kk-home")


def test_a_quiz_and_a_link_to_the_rule_book_and_back(visit):
    visitor = visit("quiz=pidro-exit&seed=4&lang=en")
    for index, rule in enumerate(quiz_named("pidro-exit").rules(4, PidroRules())):
        assert visitor.solve(question(rule, f"4.{index}", PidroRules())).tone == "right"
        if index == 2:
            visitor.tap('[role="status"] [data-do="rule"]')
            expect(visitor.page.get_by_role("heading", name="Rule 4")).to_be_visible()
            assert visitor.violations() == []
            assert visitor.tap("button.kk-home").tone == "right"
        visitor.do("next")
    expect(visitor.page.get_by_text("5/5 right")).to_be_visible()
