"""Checked access to the fields of a JSON or TOML table that someone else wrote."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from tutor.core.cards import Cards, cards, tokens
from tutor.core.messages import InputError, excerpt

MOST_CARDS = 200


class Fields:
    """Every method raises `InputError`, naming the field. No default means that it is required."""

    def __init__(self, table: object, name: str = "") -> None:
        if not isinstance(table, Mapping):
            raise InputError("not-a-table", field=name or excerpt(table))
        self.table: dict[str, Any] = {
            str(key).lower(): value for key, value in table.items() if value is not None
        }

    def __contains__(self, name: str) -> bool:
        return name in self.table

    def get(self, name: str, default: object = None) -> Any:
        value = self.table.get(name, default)
        if value is None:
            raise InputError("field-missing", field=name)
        return value

    def only(self, *known: str) -> None:
        for name in self.table:
            if name not in known:
                raise InputError("field-unknown", field=excerpt(name), known=", ".join(known))

    def within(self, name: str) -> Fields:
        return Fields(self.get(name, {}), name)

    def text(self, name: str, default: str | None = None) -> str:
        return as_text(self.get(name, default), name)

    def cards(self, name: str, default: str | None = None) -> Cards:
        return as_cards(self.get(name, default), name)

    def choice(self, name: str, choices: Collection[str], default: str | None = None) -> str:
        value = self.text(name, default)
        for choice in choices:
            if choice.lower() == value.strip().lower():
                return choice
        raise InputError("bad-choice", field=name, value=excerpt(value), known=", ".join(choices))

    def flag(self, name: str) -> bool:
        value = self.get(name, False)
        return Fields({name: str(value)}).choice(name, ("true", "false")) == "true"

    def number(self, name: str, low: int, high: int, default: int | None = None) -> int:
        return as_number(self.get(name, default), name, low, high)

    def items(self, name: str, count: int | None = None, default: object = None) -> list[Any]:
        value = self.get(name, default)
        if not isinstance(value, list | tuple):
            raise InputError("not-a-list", field=name)
        if count is not None and len(value) != count:
            raise InputError("bad-count", field=name, count=len(value), wanted=count)
        return list(value)

    def numbers(
        self, name: str, low: int, high: int, count: int | None = None, default: object = None
    ) -> tuple[int, ...]:
        return tuple(as_number(item, name, low, high) for item in self.items(name, count, default))

    def version(self, newest: int) -> int:
        version = self.number("version", 1, 9999, default=1)
        if version > newest:
            raise InputError("version-too-new", version=version, newest=newest)
        return version


def as_text(value: object, name: str) -> str:
    """Text, or a list of words in its place."""
    words = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(word, str) or type(word) is int for word in words):
        raise InputError("not-text", field=name)
    return " ".join(map(str, words))


def as_cards(value: object, name: str) -> Cards:
    text = as_text(value, name)
    if len(tokens(text)) > MOST_CARDS:
        raise InputError("too-many-items", field=name, limit=MOST_CARDS)
    return cards(text)


def as_number(value: object, name: str, low: int, high: int) -> int:
    text = str(value).strip().removesuffix(".0")
    if len(text) < 20 and text.removeprefix("-").isdecimal() and low <= int(text) <= high:
        return int(text)
    raise InputError("bad-number", field=name, value=excerpt(value), low=low, high=high)
