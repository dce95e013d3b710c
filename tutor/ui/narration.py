"""Events and outcomes as sentences."""

from collections.abc import Sequence

from tutor.core.cards import HIDDEN
from tutor.core.deal import Event
from tutor.core.messages import Fact, Message
from tutor.games import pidro, preferenssi
from tutor.i18n import Translator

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


def summarise(
    outcome: pidro.Outcome | preferenssi.Outcome, names: Sequence[str], say: Translator
) -> str:
    """A deal in one line. Names are users' text, and stay exactly as typed."""
    if isinstance(outcome, pidro.Outcome):
        bid = say.phrase("bid-taken-over") if outcome.taken_over else outcome.bid
        taken = outcome.points[outcome.bidders]
        return say.phrase("summary-pidro", who=names[outcome.bidders], bid=bid, taken=taken)
    tricks = "–".join(map(str, outcome.tricks or ()))
    if outcome.declarer is None or outcome.contract is None:
        return say("summary-all-pass", tricks=tricks)
    kind = "walkover" if not tricks else "whisted" if outcome.whisters else "misere"
    whisters = [names[seat] for seat in outcome.whisters]
    facts = {"who": names[outcome.declarer], "bid": outcome.contract, "tricks": tricks}
    return say.phrase(f"summary-{kind}", whisters=whisters, **facts)
