"""The drills, and the example that each gives for a seed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any

from tutor.games.preferenssi import Outcome, PreferenssiRules, Sheet
from tutor.games.preferenssi.clubs.conventions import (
    CONVENTION,
    FINNISH,
    LENINGRAD,
    SOCHI,
    scoring_rules,
)
from tutor.learning.drills import examples, pidro
from tutor.learning.drills.exercise import Exercise
from tutor.learning.drills.preferenssi.club_examples import deal_on_its_own
from tutor.learning.drills.preferenssi.deals import aid_exercise, deal_exercise, kind_of
from tutor.learning.drills.preferenssi.settling import game_exercise, settlement_exercise

EASY_SEEDS = range(1, 4)
_TRIES = 200
# Chance, whether to use easy numbers, and the game's house rules.
Maker = Callable[[Random, bool, Any], Exercise]


@dataclass(frozen=True)
class Drill:
    """Its examples take turns at catching the misconceptions in `targets`.

    One `for_clubs` stays out of the course, and keeps to its own rules.
    """

    id: str
    make: Maker
    targets: tuple[str, ...]
    for_clubs: bool = False

    @property
    def game(self) -> str:
        return self.id.partition("-")[0]

    @property
    def finds_error(self) -> bool:
        return self.id.endswith("-find-error")

    def target(self, seed: int) -> str:
        return self.targets[(seed - 1) % len(self.targets)]

    def example(self, seed: int, house: Any) -> Exercise:
        """One on which the target gives a wrong answer, unless house rules have made it right."""
        if self.finds_error and self.target(seed) == TEXTS_SLIP:
            return replace(settlement_exercise(_TEXTS_SHEET), target=TEXTS_SLIP)
        chance, target = Random(f"{self.id} {seed}"), self.target(seed)
        for _ in range(_TRIES):
            exercise = self.make(chance, seed in EASY_SEEDS, house)
            if exercise.wrong_by(target):
                return replace(exercise, target=target)
        return exercise

    def planted(self, seed: int, exercise: Exercise) -> tuple[str, int]:
        """For finding the error: the line that is wrong, and its wrong number."""
        if exercise.target == TEXTS_SLIP:
            return "balance-0-1", 70
        line, value = Random(seed).choice(exercise.wrong_by(exercise.target))
        return line.id, value


# The rule text's closing example says that 110 − 50 is 70.
TEXTS_SLIP = "rule-text"
_TEXTS_SHEET = Sheet.from_columns((10, 10, 10), (4, 10, 13), (90, 20, 40), (30, 50, 60))


def _deal(make: Callable[..., Outcome], kind: str = "", **wishes: Any) -> Maker:
    def maker(chance: Random, easy: bool, house: PreferenssiRules) -> Exercise:
        while True:
            outcome = make(chance, easy, house, **wishes)
            if kind_of(outcome).endswith(kind):
                return deal_exercise(outcome)

    return maker


def _settlement(chance: Random, easy: bool, house: PreferenssiRules, players: int = 3) -> Exercise:
    return settlement_exercise(examples.sheet(chance, easy, house, players))


def _deal_or_settlement(chance: Random, easy: bool, house: PreferenssiRules) -> Exercise:
    deal = _deal(examples.contract, margins=(-2, -1, 0, 1))
    return chance.choice((deal, _settlement))(chance, easy, house)


def _at_a_club(convention: str) -> Maker:
    rules = scoring_rules(PreferenssiRules(), {CONVENTION: convention})

    def maker(chance: Random, easy: bool, house: PreferenssiRules) -> Exercise:
        four = convention == FINNISH or chance.random() < 0.5
        return deal_exercise(deal_on_its_own(chance, easy, rules, four=four))

    return maker


_SETTLEMENT = (
    *("divided-by-two", "least-not-subtracted", "own-share", "ten-forgotten"),
    *("sides-swapped", "wrong-pair", "sign-flipped", "pulja-counted"),
)
_contract = partial(_deal, examples.contract)
DRILLS = {
    drill.id: drill
    for drill in (
        Drill(
            "pidro-count",
            lambda chance, easy, rules: pidro.count_exercise(examples.pidro_deal(chance, rules)),
            ("tricks-counted", "king-or-queen", "other-five-ignored", "two-to-winner"),
        ),
        Drill(
            "pidro-score",
            lambda *given: pidro.score_exercise(examples.pidro_outcome(*given)),
            ("only-the-bid", "only-the-shortfall", "defenders-nothing", "points-kept"),
        ),
        Drill(
            "pidro-totals",
            lambda *given: pidro.totals_exercise(examples.match_end(*given)),
            ("only-the-bid", "minus-forgotten", "only-the-shortfall"),
        ),
        Drill(
            "preferenssi-walkover",
            _contract(whisting=(0,)),
            ("walkover-nothing", "pulja-times-tricks"),
        ),
        Drill(
            "preferenssi-made",
            _contract("two-whisters", whisting=(2,)),
            ("pulja-times-tricks", "pulja-overtricks"),
        ),
        Drill(
            "preferenssi-two-whisters",
            _contract("two-whisters", whisting=(2,)),
            ("whists-once", "fined-though-met"),
        ),
        Drill(
            "preferenssi-lone-whister",
            _contract("lone-whister", whisting=(1,)),
            ("passer-dropped", "fined-though-met"),
        ),
        Drill(
            "preferenssi-failed",
            _contract(margins=(-1, -1, -2, -2, -3)),
            ("one-penalty", "consolation-forgotten", "consolation-denied"),
        ),
        Drill(
            "preferenssi-short-whisters",
            _contract("short-whisters", margins=(1, 1, 2)),
            ("whists-withheld", "fine-forgotten"),
        ),
        Drill("preferenssi-misere", _deal(examples.misere), ("misere-whists", "one-penalty")),
        Drill("preferenssi-all-pass", _deal(examples.all_pass), ("all-pass-as-misere",)),
        Drill(
            "preferenssi-aid",
            lambda *given: aid_exercise(*examples.overflow(*given)),
            ("aid-forgotten", "aid-without-ten", "aid-to-emptiest"),
        ),
        Drill("preferenssi-settlement", _settlement, _SETTLEMENT),
        Drill(
            "preferenssi-settlement-4",
            partial(_settlement, players=4),
            ("divided-by-three", *_SETTLEMENT),
        ),
        Drill(
            "preferenssi-game",
            lambda *given: game_exercise(examples.short_game(*given)),
            (
                "whists-once",
                "divided-by-two",
                "consolation-forgotten",
                "passer-dropped",
                "own-share",
            ),
        ),
        Drill(
            "preferenssi-find-error",
            _deal_or_settlement,
            (
                "whists-once",
                "consolation-forgotten",
                TEXTS_SLIP,
                "passer-dropped",
                *_SETTLEMENT,
                "one-penalty",
            ),
        ),
        Drill(
            "preferenssi-four",
            _at_a_club(FINNISH),
            ("dealer-forgotten", "passer-dropped", "consolation-denied"),
            for_clubs=True,
        ),
        Drill(
            "preferenssi-sochi",
            _at_a_club(SOCHI),
            (
                "half-whist-whole",
                "step-forgotten",
                "conceded-once",
                "clean-forgotten",
                "honours-forgotten",
            ),
            for_clubs=True,
        ),
        Drill(
            "preferenssi-leningrad",
            _at_a_club(LENINGRAD),
            (
                "not-doubled",
                "sharing-forgotten",
                "full-responsibility",
                "step-forgotten",
                "pulja-doubled",
            ),
            for_clubs=True,
        ),
    )
}
