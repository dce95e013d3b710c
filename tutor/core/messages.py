"""Sentences as data, so that the reader's language can be chosen last."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeAlias


class Message:
    """A key in the locale files and the facts that its sentence needs."""

    __slots__ = ("facts", "key")

    def __init__(self, key: str, /, **facts: Fact) -> None:
        self.key = key
        self.facts = facts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.facts) == (other.key, other.facts)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.facts})"


Fact: TypeAlias = "str | int | Message | Sequence[str | Message]"
# A lesson's own sentence, by language.
Written: TypeAlias = Mapping[str, str]
Text: TypeAlias = Message | Written


class InputError(ValueError):
    """Input that cannot be read, as opposed to a move that the rules refuse."""

    def __init__(self, key: str, /, **facts: Fact) -> None:
        self.message = Message(key, **facts)
        self.line: int | None = None
        super().__init__(self.message)

    def at(self, line: int) -> InputError:
        self.line = line
        return self


def excerpt(value: object) -> str:
    """Enough of a user's value to recognise it in a message."""
    text = "".join(c if c.isprintable() else " " for c in str(value)[:41])
    return text if len(text) <= 40 else text[:40] + "…"


def tenths(value: float) -> Message:
    """A number that is not negative, with one decimal in the reader's own notation."""
    whole, tenth = divmod(round(10 * value), 10)
    return Message("decimal", whole=whole, tenths=tenth)
