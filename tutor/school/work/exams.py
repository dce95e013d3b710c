"""Tests: what they cover, the limits of their grades, and each pupil's own questions."""

from collections.abc import Sequence
from itertools import cycle, islice, pairwise
from math import ceil
from random import Random

from tutor.core.fields import Fields
from tutor.core.house_rules import HouseRules
from tutor.core.messages import InputError
from tutor.core.numerals import read_number
from tutor.games import GAMES, RULES
from tutor.i18n import Translator
from tutor.learning.lessons.loading import core_path, lessons_of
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
    """Each grade takes at least one point more than the one below it."""
    limits: list[int] = []
    for percent in reversed(_PERCENT_FOR_GRADES):
        limits.append(min(ceil(length * percent / 100), limits[-1] - 1 if limits else length))
    return limits[::-1]


def new_exam(house: HouseRules, scope: str, length: int, chance: Random) -> Exam:
    """Everybody is asked about the same rules, so that the test is as hard for all."""
    taught = dict.fromkeys(rule for each in scopes(house.game)[scope] for rule in each.rules)
    in_force = [rule for rule in taught if RULES[rule].applies(house)]
    drawn = list(islice(cycle(chance.sample(in_force, len(in_force))), length))
    rules = sorted(drawn, key=list(RULES).index)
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
