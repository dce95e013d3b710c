"""Reading house rules by name, for either game."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import TYPE_CHECKING, TypeVar

from tutor.core.messages import InputError, excerpt

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

H = TypeVar("H", bound="DataclassInstance")
LARGEST = 1000


def with_house_rules(defaults: H, chosen: Mapping[str, object]) -> H:
    """Apply choices typed as text or given as JSON or TOML values.

    A field is a house rule if its metadata has `values` (the choices) or `least` (a number).
    """
    known = {field.name: field.metadata for field in fields(defaults) if field.metadata}
    changes: dict[str, object] = {}
    for typed_name, value in chosen.items():
        name = typed_name.strip().lower().replace("-", "_")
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


def every_rule(rules: "DataclassInstance") -> dict[str, str]:
    """All the house rules, as `with_house_rules` reads them."""
    named = (field.name for field in fields(rules) if field.metadata)
    return {name: str(getattr(rules, name)).lower() for name in named}


def departures(rules: "DataclassInstance") -> dict[str, str]:
    """The house rules that differ from the defaults."""
    usual = every_rule(type(rules)())
    return {name: value for name, value in every_rule(rules).items() if value != usual[name]}
