"""A question for the whole class: its subject as it is stored, and the question made of that."""

from collections.abc import Mapping, Sequence

from tutor import bots
from tutor.coach import judging
from tutor.core.deal import Deal
from tutor.core.fields import Fields
from tutor.core.heavy import heavy
from tutor.core.house_rules import HouseRules
from tutor.core.messages import InputError
from tutor.games import GAMES, RULES
from tutor.learning.lessons.answering import AskAttempt, Choosing, OrderAttempt
from tutor.learning.lessons.loading import course
from tutor.learning.lessons.model import Embedded, Lesson, Step
from tutor.learning.lessons.runner import begin
from tutor.learning.quizzes.catalogue import question
from tutor.play.playthrough import Playthrough
from tutor.school.together import dealing

Subject = Mapping[str, object]
_TRIES = 40


@heavy
def on_rule(rule: str, house: HouseRules, misconception: str = "") -> Subject:
    """New cards, and if they can be found, ones on which the misconception gives a wrong answer."""
    for _ in range(_TRIES if misconception else 1):
        seed = dealing.chance.randrange(10**9)
        if any(trap.misconception == misconception for trap in question(rule, seed, house).traps):
            break
    return {"rule": rule, "seed": seed, "setting": house.setting()}


def can_be_asked(step: Step) -> bool:
    if isinstance(step.task, Embedded):
        return False
    return isinstance(begin(step), AskAttempt | Choosing | OrderAttempt)


def on_step(lesson: Lesson, step: Step) -> Subject:
    return {"lesson": lesson.id, "step": step.id}


def on_position(record: str, moves: Sequence[str]) -> Subject:
    return {"record": record, "moves": " ".join(moves)}


@heavy
def on_any_position(house: HouseRules) -> Subject:
    """A card to play in a deal of gentle bots, at which something hangs on the choice."""
    while True:
        record = dealing.first_record(house)
        playthrough, choices = Playthrough(dealing.start_of(record)), []
        while not (deal := playthrough.deal).over:
            move = bots.choose(deal.view(deal.turn), "gentle")
            if deal.trick and len(deal.legal()) > 2 and judging.is_decision(deal, move):
                choices.append(len(playthrough.moves))
            playthrough.make(move)
        if choices:
            return on_position(record, playthrough.moves[: dealing.chance.choice(choices)])


def question_in(subject: Subject, own_lessons: Mapping[str, Lesson]) -> Step | Deal:
    """A deal stands for "what would you play?"."""
    fields = Fields(dict(subject))
    if "record" in fields:
        return Playthrough(
            dealing.start_of(fields.text("record")), fields.text("moves").split()
        ).deal
    if "rule" in fields:
        rule = RULES[fields.text("rule")]
        return question(
            rule.id, subject["seed"], GAMES[rule.game].read_rules(fields.within("setting"))
        )
    lesson = {**own_lessons, **course()}.get(fields.text("lesson"))
    for step in lesson.steps if lesson else ():
        if step.id == subject["step"]:
            return step
    raise InputError("gone")
