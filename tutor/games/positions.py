"""Checks that every game makes of the cards in a record."""

from tutor.core.cards import Cards
from tutor.core.fields import Fields, as_cards
from tutor.core.messages import InputError


def read_hands(fields: Fields, seats: int) -> tuple[Cards, ...]:
    return tuple(as_cards(hand, "hands") for hand in fields.items("hands", seats))


def require_sizes(hands: tuple[Cards, ...], wanted: int, *, at_most: bool = False) -> None:
    for seat, hand in enumerate(hands):
        if len(hand) > wanted or (len(hand) < wanted and not at_most):
            key = "hand-too-long" if at_most else "hand-size"
            raise InputError(key, seat=seat, count=len(hand), wanted=wanted)


def read_pile(fields: Fields, name: str, wanted: int) -> Cards:
    rest = fields.cards(name)
    if len(rest) != wanted:
        raise InputError("pile-size", field=name, count=len(rest), wanted=wanted)
    return rest


def starts_at_lead(fields: Fields) -> bool:
    return any(name in fields for name in ("bidder", "trump", "declarer", "contract"))
