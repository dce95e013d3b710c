"""Entering the cards of a deal to analyse: by tapping the pack, or by pasting."""

from tutor.core import seats
from tutor.core.cards import Cards
from tutor.i18n import Translator
from tutor.study.analysis import Analysis
from tutor.ui.blocks import action, buttons, folded, prose, tabs
from tutor.ui.commands import Do
from tutor.ui.scene import Block


def pile_name(analysis: Analysis, place: int, say: Translator) -> str:
    """A lone pile of later cards is the talon. Otherwise each seat has its own."""
    count = len(analysis.hands)
    if place >= count and len(analysis.later) == 1:
        return say("talon")
    return say(seats.name(place % count, count))


def named_piles(analysis: Analysis, say: Translator) -> list[tuple[str, Cards]]:
    return [(pile_name(analysis, place, say), pile) for place, pile in enumerate(analysis.piles)]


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
