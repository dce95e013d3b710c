"""A game's numbered rules and the basis of each. Their wording is in the locale files."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tutor.core.house_rules import HouseRules
from tutor.core.messages import Message


@dataclass(frozen=True)
class Rule:
    """One numbered rule. `usual` is its game's usual house rules.

    A rule `for_clubs` is only about keeping score there, and stays out of the course.
    """

    usual: HouseRules
    number: str
    basis: str
    for_clubs: bool = False

    @property
    def game(self) -> str:
        return self.usual.game

    @property
    def id(self) -> str:
        return f"{self.game}-{self.number}"

    @property
    def text(self) -> Message:
        return self.under(None)

    def under(self, house: HouseRules | None) -> Message:
        """Its wording, with these house rules' numbers and choices."""
        return Message(f"rule-{self.id}", **(house or self.usual).facts())

    def applies(self, house: HouseRules) -> bool:
        return not house.lacks(self.number)


@dataclass(frozen=True)
class RuleBook:
    """A game's rules, and what the book has around them. The mappings hold rules' numbers.

    `sections` names the section that a rule begins. `glossary` gives each term the rule to read
    about it, and `text_errors` each evident error of the base text the rule that puts it right.
    """

    rules: tuple[Rule, ...]
    sections: Mapping[str, str] = field(default_factory=dict)
    glossary: Mapping[str, int] = field(default_factory=dict)
    text_errors: Mapping[str, int] = field(default_factory=dict)


def numbered(usual: HouseRules, count: int, **bases: tuple[int, ...]) -> tuple[Rule, ...]:
    """Rules 1 to `count`. Those not listed under another basis are from the text."""
    basis = {number: name for name, numbers in bases.items() for number in numbers}
    return tuple(Rule(usual, str(n), basis.get(n, "text")) for n in range(1, count + 1))


def club_rules(usual: HouseRules, count: int, **bases: tuple[int, ...]) -> tuple[Rule, ...]:
    """Rules C1 and on. Those not listed under another basis are what clubs commonly do."""
    basis = {number: name for name, numbers in bases.items() for number in numbers}
    return tuple(
        Rule(usual, f"c{n}", basis.get(n, "common"), for_clubs=True) for n in range(1, count + 1)
    )
