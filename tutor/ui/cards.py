"""Cards and calls as the page needs them: a code, a spoken name and an order."""

from collections.abc import Iterable

from tutor.core.cards import HIDDEN, SYMBOLS, Card
from tutor.games.pidro.rules import is_trump, strength
from tutor.i18n import Translator
from tutor.ui.screen import Block

# Colours alternate, so that neighbouring suits are easy to tell apart.
_SUIT_ORDER = "SHCD"


def face(card: Card, say: Translator) -> Block:
    if card == HIDDEN:
        return {"code": "", "name": say("card-face-down")}
    return {"code": card, "name": say.card(card)}


def arranged(hand: Iterable[Card], pidro_trump: str = "") -> list[Card]:
    """By suit, highest first. Pidro's trumps come first, the other five in its place."""

    def order(card: Card) -> tuple[int, float]:
        if pidro_trump and is_trump(card, pidro_trump):
            return (-1, -strength(card, pidro_trump))
        return (_SUIT_ORDER.index(card.suit), -card.height)

    return sorted(hand, key=order)


def short_call(call: str, say: Translator) -> str:
    """A call in little space: `7♥`."""
    if call[-1] in SYMBOLS:
        return call[:-1] + SYMBOLS[call[-1]]
    if call.endswith("NT") and call != "10NT":
        return say("short-no-trump", tricks=int(call[:-2]))
    return say("call-as-label", call=call)
