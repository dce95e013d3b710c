"""The Sochi and Leningrad conventions, and their switches. They change only the scoring."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import lru_cache
from typing import Self

from tutor.core.fields import Fields
from tutor.core.house_rules import departures, every_rule, rule_name, with_house_rules
from tutor.core.messages import InputError
from tutor.games.preferenssi.rules import PreferenssiRules

CONVENTION = "convention"
FINNISH, SOCHI, LENINGRAD = CONVENTIONS = ("finnish", "sochi", "leningrad")
_YES_OR_NO = {"values": (False, True)}


@dataclass(frozen=True)
class ClubRules(PreferenssiRules):
    """A convention and its switches. The defaults are where the Finnish rules stand on each."""

    convention: str = field(default=FINNISH, metadata={"values": CONVENTIONS})
    lone_whist: str = field(
        default="greedy", metadata={"values": ("greedy", "gentleman", "always-shared")}
    )
    responsibility: str = field(default="full", metadata={"values": ("full", "half")})
    half_consolation: bool = field(default=True, metadata=_YES_OR_NO)
    failed_check: str = field(
        default="whists", metadata={"values": ("whists", "consolation", "nothing")}
    )
    stalingrad: bool = field(default=False, metadata=_YES_OR_NO)
    all_pass_growth: str = field(
        default="flat", metadata={"values": ("flat", "arithmetic", "geometric")}
    )
    all_pass_cap: int = field(default=3, metadata={"least": 0})
    all_pass_amnesty: bool = field(default=False, metadata=_YES_OR_NO)
    streak_ends: str = field(default="made", metadata={"values": ("any", "made", "whisted")})
    dealer_consolation: bool = field(default=True, metadata=_YES_OR_NO)
    dealer_clean_bonus: bool = field(default=False, metadata=_YES_OR_NO)
    # Only whether the scorekeeper asks. Honours that a deal has always count.
    ask_honours: bool = field(default=False, metadata=_YES_OR_NO)

    @classmethod
    def of_convention(cls, name: str) -> Self:
        if name == LENINGRAD:
            return cls(
                convention=name,
                lone_whist="gentleman",
                responsibility="half",
                high_whister="both",
                half_consolation=False,
                all_pass_trick=2,
                all_pass_growth="arithmetic",
                clean_all_pass_bonus=2,
                streak_ends="whisted",
            )
        return cls(
            convention=SOCHI,
            all_pass_growth="arithmetic",
            clean_all_pass_bonus=1,
            dealer_clean_bonus=True,
        )

    @classmethod
    def read(cls, setting: Fields) -> Self:
        house = setting.within("house")
        name = house.choice(CONVENTION, (SOCHI, LENINGRAD))
        return with_house_rules(cls.of_convention(name), house.table)

    def baseline(self) -> Self:
        return replace(self.of_convention(self.convention), convention=FINNISH)

    def lacks(self, rule_number: str) -> bool:
        return False

    @property
    def is_club(self) -> bool:
        return self.convention != FINNISH

    @property
    def multiple(self) -> int:
        """How many times its value a contract counts, in everything but pulja."""
        return 2 if self.convention == LENINGRAD else 1

    @property
    def gives_aid(self) -> bool:
        return self.convention != LENINGRAD

    def step(self, streak: int) -> int:
        """What multiplies an all-pass that follows `streak` others."""
        number = min(streak + 1, self.all_pass_cap or streak + 1)
        return {"flat": 1, "arithmetic": number, "geometric": 1 << (number - 1)}[
            self.all_pass_growth
        ]


@lru_cache(maxsize=64)
def switches(house: PreferenssiRules) -> ClubRules:
    """Any table's rules, with an answer to every question that the clubs have."""
    return house if isinstance(house, ClubRules) else ClubRules(**vars(house))


def scoring_rules(base: PreferenssiRules, chosen: Mapping[str, object]) -> PreferenssiRules:
    """`base` with these choices. Another convention keeps only what the table had changed."""
    chosen = {rule_name(name): value for name, value in chosen.items()}
    before = switches(base).convention
    name = Fields({CONVENTION: chosen.pop(CONVENTION, before)}).choice(CONVENTION, CONVENTIONS)
    if name != before:
        fresh = PreferenssiRules() if name == FINNISH else ClubRules.of_convention(name)
        known = every_rule(fresh).keys() - {CONVENTION}
        own = {rule: value for rule, value in departures(base).items() if rule in known}
        base = with_house_rules(fresh, own)
    for rule in chosen.keys() - every_rule(base).keys():
        if rule in (each.name for each in fields(ClubRules)):
            raise InputError("house-needs-convention", field=rule)
    return with_house_rules(base, chosen)
