"""What the players are called, as seen from the learner's seat."""

from tutor.core.messages import Fact, Message

NOBODY = -1
_NAMES = {3: ("you", "left", "right"), 4: ("you", "left", "across", "right")}


def place(seat: int, seats: int, viewer: int = 0) -> str:
    return _NAMES[seats][(seat - viewer) % seats]


def name(seat: int, seats: int, viewer: int = 0) -> Message:
    return Message(f"name-{place(seat, seats, viewer)}")


def pair_name(pair: int, viewer: int = 0) -> Message:
    return Message("name-us" if pair == viewer % 2 else "name-them")


def subject(seat: int, seats: int, viewer: int = 0) -> dict[str, Fact]:
    """The facts for a sentence about one player, whose verb may differ for "you"."""
    return {"who": name(seat, seats, viewer), "you": seat == viewer}


def match_winners() -> tuple[tuple[int, Message], ...]:
    """The answers to "who has won?"."""
    return (*((pair, pair_name(pair)) for pair in (0, 1)), (NOBODY, Message("nobody-yet")))
