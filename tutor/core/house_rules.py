"""The rules that a table has agreed on, and reading them by name."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import ClassVar, Self, TypeVar

from tutor.core.fields import Fields
from tutor.core.messages import Fact, InputError, excerpt

LARGEST = 1000


@dataclass(frozen=True)
class HouseRules:
    """The choices that a table makes for one game. The defaults are the usual rules.

    A game may have named `rule_sets`, the usual one first. `goal` is the house rule that says how
    long a game lasts.
    """

    game: ClassVar[str]
    rule_sets: ClassVar[tuple[str, ...]] = ()
    goal: ClassVar[str] = ""

    @classmethod
    def of_set(cls, rule_set: str) -> Self:
        return cls()

    @classmethod
    def read(cls, setting: Fields) -> Self:
        """From the fields `rules` and `house`, as a record or a lesson has them."""
        rule_set = setting.choice("rules", cls.rule_sets, cls.rule_sets[0]) if cls.rule_sets else ""
        return with_house_rules(cls.of_set(rule_set), setting.within("house").table)

    def setting(self) -> dict[str, object]:
        """The fields that `read` reads."""
        named = {"rules": self.rule_set} if self.rule_set else {}
        return {"house": departures(self), **named}

    @property
    def rule_set(self) -> str:
        return ""

    def baseline(self) -> Self:
        """The rules that `departures` are counted from."""
        return type(self)()

    @property
    def is_usual(self) -> bool:
        return self == type(self)()

    def lacks(self, rule_number: str) -> bool:
        """Whether that numbered rule belongs only to another rule set."""
        return False

    def facts(self) -> dict[str, Fact]:
        """What the rule book's sentences need to know."""
        return {each.name: getattr(self, each.name) for each in fields(self) if each.metadata}


H = TypeVar("H", bound=HouseRules)


def rule_name(typed: str) -> str:
    return typed.strip().lower().replace("-", "_")


def with_house_rules(defaults: H, chosen: Mapping[str, object]) -> H:
    """Apply choices typed as text or given as JSON or TOML values.

    A field is a house rule if its metadata has `values` (the choices) or `least` (a number).
    """
    known = {field.name: field.metadata for field in fields(defaults) if field.metadata}
    changes: dict[str, object] = {}
    for typed_name, value in chosen.items():
        name = rule_name(typed_name)
        if name not in known:
            raise InputError("house-unknown", value=excerpt(typed_name), known=", ".join(known))
        text = str(value).strip().lower()
        if "values" in known[name]:
            choices = {str(choice).lower(): choice for choice in known[name]["values"]}
            if text not in choices:
                raise InputError(
                    "bad-choice", field=name, value=excerpt(value), known=", ".join(choices)
                )
            changes[name] = choices[text]
        else:
            least = known[name]["least"]
            if not (text.isdecimal() and len(text) < 9 and least <= int(text) <= LARGEST):
                raise InputError(
                    "bad-number", field=name, value=excerpt(value), low=least, high=LARGEST
                )
            changes[name] = int(text)
    return replace(defaults, **changes)


def every_rule(rules: HouseRules) -> dict[str, str]:
    """All the house rules, as `with_house_rules` reads them."""
    named = (field.name for field in fields(rules) if field.metadata)
    return {name: str(getattr(rules, name)).lower() for name in named}


def departures(rules: HouseRules) -> dict[str, str]:
    """The house rules that differ from the defaults."""
    usual = every_rule(rules.baseline())
    return {name: value for name, value in every_rule(rules).items() if value != usual[name]}
