"""Entering the cards of a deal to analyse: by tapping the pack, or by pasting."""

from collections.abc import Sequence

from tutor.core import seats
from tutor.core.cards import SYMBOLS, Card
from tutor.i18n import Translator
from tutor.study.analysis import Analysis
from tutor.ui.blocks import action, buttons, folded, prose, tabs
from tutor.ui.cards import arranged, face
from tutor.ui.commands import Do
from tutor.ui.scene import Block, CardFace


def pile_name(analysis: Analysis, place: int, say: Translator) -> str:
    """A lone pile of later cards is the talon. Otherwise each seat has its own."""
    count = len(analysis.hands)
    if place >= count and len(analysis.later) == 1:
        return say("talon")
    return say(seats.name(place % count, count))


def picker(
    analysis: Analysis, places: Sequence[int], chosen: int, cards: Sequence[Card], say: Translator
) -> list[Block]:
    """These cards, to put in the `chosen` one of these piles."""
    owners = {card: place for place, pile in enumerate(analysis.piles) for card in pile}

    def shown(card: Card) -> CardFace:
        if card not in owners:
            return face(card, say)
        mark = "picked" if owners[card] == chosen else "taken"
        return face(card, say) | {"note": pile_name(analysis, owners[card], say)[:5], "mark": mark}

    piles = [
        action(
            f"{pile_name(analysis, each, say)} ({len(analysis.piles[each])})", Do.SEAT, str(each)
        )
        | {"pressed": each == chosen}
        for each in places
    ]
    return [tabs(say("player"), piles), pack_of([shown(card) for card in arranged(cards)], say)]


def pack_of(faces: Sequence[CardFace], say: Translator) -> Block:
    rows = [[each for each in faces if each["code"].endswith(suit)] for suit in SYMBOLS]
    return {"type": "pack", "label": say("study-tab-cards"), "rows": [row for row in rows if row]}


def first_piles(analysis: Analysis) -> range:
    """The hands, and the talon if the game has one."""
    return range(len(analysis.hands) + (len(analysis.later) == 1))


def dealers(analysis: Analysis, say: Translator) -> list[Block]:
    count = len(analysis.hands)
    choices = [
        action(say(seats.name(seat, count)), Do.LEVEL, str(seat))
        | {"pressed": seat == analysis.dealer}
        for seat in range(count)
    ]
    return [prose(say("ask-dealer")), tabs(say("ask-dealer"), choices)]


def paste_box(pasted: str, say: Translator) -> Block:
    box: Block = {
        "type": "area",
        "name": "hands",
        "label": say("study-paste"),
        "placeholder": "♠AKJ8 ♣97 ♦Q10 ♥A8",
        "value": pasted,
        "rows": 3,
    }
    paste = [
        prose(say("study-paste-how"), style="aside"),
        box,
        buttons(action(say("study-read"), Do.CHECK)),
    ]
    return folded(say("study-paste"), *paste)
