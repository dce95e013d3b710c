"""The pieces of a printed page."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tutor.core.cards import SYMBOLS, Card
from tutor.formats.html import Html, element, joined
from tutor.i18n import Translator

# Drawn rather than typed, because a font may lack a suit or make an emoji of it.
_SHAPES = {
    "S": "M10 1C7 6 2 8 2 12c0 4 5 4 7 2l-2 5h6l-2-5c2 2 7 2 7-2 0-4-5-6-8-11Z",
    "C": "M10 8a3.7 3.7 0 1 1 .1 0ZM8.4 12a3.7 3.7 0 1 1 0-.1ZM11.6 11.9a3.7 3.7 0 1 1 0 .1Z"
    "M9.2 7h1.6v4H13v2h-2.2l2 6H7.2l2-6H7v-2h2.2Z",
    "D": "M10 1.5 17 10l-7 8.5L3 10Z",
    "H": "M10 18C7 13 2 11 2 6.5 2 2 8 1 10 6c2-5 8-4 8 .5 0 4.5-5 6.5-8 11.5Z",
}
_SUIT_OF = {symbol: suit for suit, symbol in SYMBOLS.items()}


class PrintedPage(NamedTuple):
    """One sheet of A4."""

    title: str
    body: Html


def suit(letter: str) -> Html:
    shape = element("path", d=_SHAPES[letter])
    return element(
        f"svg.suit.{letter}", shape, viewBox="0 0 20 20", role="img", aria_label=SYMBOLS[letter]
    )


def text(sentence: str) -> Html:
    """With `**bold**` and the suits drawn."""

    def suited(run: str) -> Html:
        pieces = re.split(f"([{''.join(_SUIT_OF)}])", run)
        return joined(*(suit(_SUIT_OF[each]) if each in _SUIT_OF else each for each in pieces))

    runs = map(suited, sentence.split("**"))
    return joined(*(element("b", run) if place % 2 else run for place, run in enumerate(runs)))


def paragraph(sentence: str) -> Html:
    return element("p", text(sentence))


def card(face: Card, *, above: str = "", below: str = "", ringed: bool = False) -> Html:
    drawn = element("span.card.ringed" if ringed else "span.card", face.rank, suit(face.suit))
    label = element("small", above) if above else ""
    return element("span.played", label, drawn, element("b", below) if below else "")


def row(*parts: object) -> Html:
    return element("div.row", *parts)


def bid(call: str, say: Translator) -> Html:
    if call[-1] in SYMBOLS:
        return joined(call[:-1], suit(call[-1]))
    if call.endswith("NT") and call != "10NT":
        return text(say("short-no-trump", tricks=int(call[:-2])))
    return text(say("call-as-label", call=call))


def heads(*labels: object, **attributes: object) -> Html:
    return joined(*(element("th", label, **attributes) for label in labels))


def cells(*values: object, **attributes: object) -> Html:
    return joined(*(element("td", value, **attributes) for value in values))


def table(style: str, rows: Iterable[Html]) -> Html:
    return element(f"table.{style}", *(element("tr", each) for each in rows))


def blank(label: str) -> Html:
    """A line to write on."""
    return element("span.blank", label, element("i"))
