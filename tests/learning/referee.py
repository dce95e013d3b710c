"""Learners at the table test, each with a way of answering."""

from random import Random

from tests.learner import Learner
from tutor.learning.lessons.answering import AskAttempt, OrderAttempt


def right_answer(test):
    """For a step, what to tap or type; for a score, each box's number."""
    if test.scoring:
        exercise = test.scoring.exercise
        return {line.id: exercise.key[line.id] for line in exercise.asked}
    key = test.current.attempt.key
    return key.value if isinstance(test.current.attempt, AskAttempt) else list(key)


def guessing(seed):
    chance = Random(seed)

    def guess(test):
        if test.scoring:
            return {
                line.id: chance.choice(line.options)[0] if line.options else chance.randrange(11)
                for line in test.scoring.exercise.asked
            }
        attempt = test.current.attempt
        if isinstance(attempt, AskAttempt):
            return (
                chance.choice(attempt.key.options)[0]
                if attempt.key.options
                else chance.randrange(14)
            )
        if isinstance(attempt, OrderAttempt):
            return chance.sample(attempt.key, len(attempt.key))
        return chance.sample(sorted(attempt.findings), 1)

    return guess


class Referee(Learner):
    """`sent_to` has the rule that each miss offered to practise."""

    def __init__(self, query, saved=None, app=None):
        super().__init__(query, saved, app)
        self.sent_to = []

    @property
    def test(self):
        activity = self.app.activity
        return activity.embedded.inner if hasattr(activity, "embedded") else activity

    def give(self, answer):
        test = self.test
        if test.scoring:
            for _ in test.scoring.exercise.pages:
                self.send("check", **{name: str(value) for name, value in answer.items()})
        elif not isinstance(test.current.attempt, AskAttempt):
            for item in answer:
                self.send("pick", item)
            if not self.tone:
                self.send("check")
        elif test.current.attempt.key.options:
            self.send("option", str(answer))
        else:
            self.send("check", answer=str(answer))
        if test.missed_rule:
            self.sent_to.append(test.missed_rule)
        return self

    def sit(self, answering):
        while not self.test.at_summary:
            self.give(answering(self.test)).send("next")
        return self
