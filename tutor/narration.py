"""Events as sentences."""

from tutor.cards import HIDDEN
from tutor.game import Event
from tutor.messages import Fact, Message

_CALLS_WITH_A_VERB = ("pass", "hold", "whist")


def narrate(event: Event, **subject: Fact) -> Message:
    """`subject` is `who` did it, and whether that is `you`."""
    kind = event.call if event.call in _CALLS_WITH_A_VERB else event.kind
    if kind == "discard" and HIDDEN in event.cards:
        kind = "discard-unseen"
    if kind == "talon" and not event.secret:
        kind = "talon-shown"
    return Message(
        f"event-{kind}", call=event.call, cards=event.cards, count=len(event.cards), **subject
    )
