"""Tests: what they cover, the limits of their grades, and each pupil's own questions."""

from collections.abc import Sequence
from itertools import cycle, pairwise, zip_longest
from math import ceil
from random import Random

from tutor.core.fields import Fields
from tutor.core.house_rules import HouseRules
from tutor.core.messages import InputError
from tutor.core.numerals import read_number
from tutor.games import GAMES, RULES
from tutor.i18n import Translator
from tutor.learning.lessons.loading import core_path, first_lessons, lessons_of
from tutor.learning.lessons.model import Lesson, Step
from tutor.learning.quizzes.catalogue import question
from tutor.school.store.assignments import LOWEST_GRADE, Exam

LENGTHS, USUAL_LENGTH = (6, 8, 10, 12, 15, 20), 12
CORE, EVERYTHING = "core", "everything"
GRADES = range(LOWEST_GRADE + 1, 11)
_PERCENT_FOR_GRADES = (33, 45, 58, 70, 83, 95)


def scopes(game: str) -> dict[str, list[Lesson]]:
    """The core path up to each of its parts, the whole of it, and every lesson."""
    path = core_path(game)
    parts = sorted({lesson.part for lesson in path})[:-1]
    up_to = {str(part): [lesson for lesson in path if lesson.part <= part] for part in parts}
    return up_to | {CORE: list(path), EVERYTHING: list(lessons_of(game))}


def scope_name(scope: str, say: Translator) -> str:
    return say("scope-parts", last=int(scope)) if scope.isdecimal() else say(f"scope-{scope}")


def usual_limits(length: int) -> list[int]:
    return [ceil(length * percent / 100) for percent in _PERCENT_FOR_GRADES]


def new_exam(house: HouseRules, scope: str, length: int) -> Exam:
    """The same choices give the same rules, so that it is as hard for every pupil and class.

    They are spread over the lessons, and each is one that its lesson is the first to teach.
    """
    by_lesson = [
        [
            rule
            for rule, first in first_lessons().items()
            if first == lesson.id and RULES[rule].applies(house)
        ]
        for lesson in scopes(house.game)[scope]
    ]
    rules: list[str] = []
    for layer in cycle(zip_longest(*by_lesson)):
        one_of_each = [rule for rule in layer if rule]
        count = min(len(one_of_each), length - len(rules))
        rules += [one_of_each[-1 - place * len(one_of_each) // count] for place in range(count)]
        if len(rules) == length:
            break
    rules.sort(key=list(RULES).index)
    return Exam(house.game, scope, rules, usual_limits(length), dict(house.setting()))


def read_limits(typed: Sequence[str], length: int) -> list[int]:
    numbers = [read_number(text) for text in typed]
    if not all(each == int(each) and 1 <= each <= length for each in numbers):
        raise InputError("limits-out-of-range", most=length)
    if any(higher < lower for lower, higher in pairwise(numbers)):
        raise InputError("limits-falling")
    return [int(each) for each in numbers]


def house_of(exam: Exam) -> HouseRules:
    return GAMES[exam.game].read_rules(Fields(exam.setting))


def rules_in_order(exam: Exam, seed: int) -> list[str]:
    """Some questions have the same answer whatever the cards, so the order differs too."""
    return Random(seed).sample(exam.rules, len(exam.rules))


def question_of(exam: Exam, seed: int, place: int) -> Step:
    return question(rules_in_order(exam, seed)[place], f"{seed}.{place}", house_of(exam))
