"""What happens at the table, as sentences."""

from tutor.core.cards import HIDDEN
from tutor.core.deal import Deal, Event
from tutor.core.messages import Fact, Message
from tutor.ui.presenters import presenter_for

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


def guidance(deal: Deal, *, plain: bool = False) -> Message:
    """What a beginner should do at this point of a whole deal."""
    if deal.over:
        return Message("guide-over-plain" if plain else "guide-over")
    return presenter_for(deal.game).guidance(deal, plain=plain)
