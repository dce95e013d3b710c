"""Cards and calls as the page needs them: a code, a spoken name and an order."""

from collections.abc import Iterable

from tutor.core.cards import HIDDEN, SYMBOLS, Card
from tutor.i18n import Translator
from tutor.ui.scene import CardFace

# Colours alternate, so that neighbouring suits are easy to tell apart.
_SUIT_ORDER = "SHCD"


def face(card: Card, say: Translator) -> CardFace:
    if card == HIDDEN:
        return {"code": "", "name": say("card-face-down")}
    return {"code": card, "name": say.card(card)}


def arranged(hand: Iterable[Card]) -> list[Card]:
    """By suit, highest first."""
    return sorted(hand, key=lambda card: (_SUIT_ORDER.index(card.suit), -card.height))


def short_call(call: str, say: Translator) -> str:
    """A call in little space: `7♥`."""
    if call[-1] in SYMBOLS:
        return call[:-1] + SYMBOLS[call[-1]]
    if call.endswith("NT") and call != "10NT":
        return say("short-no-trump", tricks=int(call[:-2]))
    return say("call-as-label", call=call)


def ladder_label(move: str, say: Translator) -> str:
    return say("short-no-talon") if move == "misere-no-talon" else short_call(move, say)
