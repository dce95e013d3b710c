"""A question for a rule and a seed, and which rules each quiz asks about."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import cycle, islice
from random import Random

from tutor.games.pidro import PidroRules
from tutor.games.preferenssi import PreferenssiRules
from tutor.games.rulebook import RULES
from tutor.learning.lessons.loading import course
from tutor.learning.lessons.model import Step
from tutor.learning.quizzes import pidro, preferenssi

MAKERS = {"pidro": pidro.QUESTIONS, "preferenssi": preferenssi.QUESTIONS}
KINDS = ("exit", "final", "review")
FINAL_LENGTH, FINAL_PASS = 12, 10
_STAGE_LENGTH, _REVIEW_LENGTH = 4, 5
# One question on each part of the core path.
_EXIT = {"pidro": (11, 19, 4, 13, 20), "preferenssi": (15, 16, 5, 21, 22)}


def question(rule_id: str, seed: object, house: PidroRules | PreferenssiRules) -> Step:
    """A rule of the other Pidro rule set is asked under its own set."""
    rule, chance = RULES[rule_id], Random(f"{rule_id} {seed}")
    if isinstance(house, PidroRules) and not rule.applies(house):
        house = replace(house, name="school" if house.tournament else "tournament")
    step = chance.choice(MAKERS[rule.game][rule.number])(chance, house)
    return replace(
        step,
        id=f"{rule_id}-{seed}",
        rules=(rule_id,),
        situation=replace(step.situation, house=house),
    )


@dataclass(frozen=True)
class Quiz:
    """`kind` is one of `KINDS`, or "stage" for the quiz whose id is a lesson's."""

    id: str
    game: str
    kind: str

    def played_under(self, chosen: PidroRules | PreferenssiRules) -> PidroRules | PreferenssiRules:
        """A stage keeps to its lesson's rules, if those are its subject."""
        if self.kind != "stage":
            return chosen
        lesson = course()[self.id]
        taught = (RULES[rule] for step in lesson.steps for rule in step.rules[:1])
        fits = lesson.house == type(chosen)() and all(rule.applies(chosen) for rule in taught)
        return chosen if fits else lesson.house

    def rules(
        self, seed: int, house: PidroRules | PreferenssiRules, missed: Collection[str] = ()
    ) -> list[str]:
        chance = Random(f"{self.id} {seed}")
        if self.kind == "exit":
            return [f"{self.game}-{number}" for number in _EXIT[self.game]]
        if self.kind == "stage":
            taught = list(
                dict.fromkeys(rule for step in course()[self.id].steps for rule in step.rules[:1])
            )
            return list(islice(cycle(chance.sample(taught, len(taught))), _STAGE_LENGTH))
        own = [rule.id for rule in RULES.values() if rule.game == self.game]
        if self.kind == "review":
            due = [rule for rule in own if rule in missed]
            return chance.sample(due, min(len(due), _REVIEW_LENGTH))
        chosen = chance.sample([rule for rule in own if RULES[rule].applies(house)], FINAL_LENGTH)
        return [rule for rule in own if rule in chosen]


def quiz_named(name: str) -> Quiz | None:
    game, _, kind = name.partition("-")
    if game in MAKERS and kind in KINDS:
        return Quiz(name, game, kind)
    return Quiz(name, game, "stage") if name in course() else None
