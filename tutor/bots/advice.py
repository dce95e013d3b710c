"""A move with its reason."""

from typing import NamedTuple

from tutor.messages import Fact, Message


class Advice(NamedTuple):
    move: str
    reason: Message


def because(move: str, key: str, **facts: Fact) -> Advice:
    return Advice(move, Message(f"why-{key}", **facts))
