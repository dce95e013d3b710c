"""A question for a rule and a seed, and which rules each quiz asks about."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import cycle, islice
from random import Random

from tutor.core.heavy import heavy
from tutor.core.house_rules import HouseRules, departures, with_house_rules
from tutor.games import GAMES, RULES
from tutor.games.pidro import Pidro
from tutor.games.preferenssi import Preferenssi
from tutor.i18n import Translator
from tutor.learning.lessons.loading import course
from tutor.learning.lessons.model import Step
from tutor.learning.quizzes import pidro, preferenssi
from tutor.learning.quizzes.forms import Maker
from tutor.learning.quizzes.table_test.pidro import SCRIPT as PIDRO_TEST
from tutor.learning.quizzes.table_test.preferenssi import SCRIPT as PREFERENSSI_TEST

_BY_GAME = {
    Pidro.game: (pidro, PIDRO_TEST),
    Preferenssi.game: (preferenssi, PREFERENSSI_TEST),
}
MAKERS: dict[str, Mapping[str, tuple[Maker, ...]]] = {
    game: module.QUESTIONS for game, (module, _) in _BY_GAME.items()
}
TABLE_TESTS = {game: script for game, (_, script) in _BY_GAME.items()}
TABLE_TEST, TABLE_PRACTICE = "table-test", "table-practice"
# What a teacher can set or put in a lesson, besides the stages' quizzes.
SET_KINDS = ("exit", TABLE_TEST, "final")
KINDS = (*SET_KINDS, TABLE_PRACTICE, "review")
FINAL_LENGTH, FINAL_PASS = 12, 10
_STAGE_LENGTH, _REVIEW_LENGTH = 4, 5


@heavy
def question(rule_id: str, seed: object, house: HouseRules) -> Step:
    """A rule of another rule set is asked under its own set."""
    rule, chance = RULES[rule_id], Random(f"{rule_id} {seed}")
    if not (rule.applies(house) or rule.for_clubs):
        in_other_sets = (
            with_house_rules(house.of_set(each), departures(house)) for each in house.rule_sets
        )
        house = next(filter(rule.applies, in_other_sets))
    step = chance.choice(MAKERS[rule.game][rule.number])(chance, house)
    return replace(
        step,
        id=f"{rule_id}-{seed}",
        rules=(rule_id,),
        situation=replace(step.situation, house=house),
    )


@dataclass(frozen=True)
class Quiz:
    """One quiz: which game and rules it asks about.

    `kind` is one of `KINDS`, or "stage" for the quiz whose id is a lesson's.
    """

    id: str
    game: str
    kind: str

    @property
    def at_table(self) -> bool:
        return self.kind in (TABLE_TEST, TABLE_PRACTICE)

    @property
    def length(self) -> int:
        return len(self.rules(1, GAMES[self.game].usual_rules))

    def title(self, say: Translator) -> str:
        if self.kind == "stage":
            return say("quiz-stage", title=say(course()[self.id].title))
        return say(f"quiz-{self.kind}")

    def played_under(self, chosen: HouseRules) -> HouseRules:
        """A stage keeps to its lesson's rules, if those are its subject."""
        if self.at_table:
            return GAMES[self.game].usual_rules
        if self.kind != "stage":
            return chosen
        lesson = course()[self.id]
        taught = (RULES[rule] for step in lesson.steps for rule in step.rules[:1])
        fits = lesson.house.is_usual and all(rule.applies(chosen) for rule in taught)
        return chosen if fits else lesson.house

    def rules(self, seed: int, house: HouseRules, missed: Collection[str] = ()) -> list[str]:
        chance = Random(f"{self.id} {seed}")
        if self.at_table:
            script = TABLE_TESTS[self.game]
            return [script.rule(index) for index in range(script.length)]
        if self.kind == "exit":
            return [f"{self.game}-{number}" for number in _BY_GAME[self.game][0].EXIT_RULES]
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
