"""Finished tricks as a block."""

from tutor.core import seats
from tutor.core.cards import Card
from tutor.core.deal import Deal
from tutor.i18n import Translator
from tutor.play.table import SOLO_SEAT
from tutor.ui.cards import face
from tutor.ui.scene import PastPlay, PastTrick, TricksBlock


def tricks_block(
    deal: Deal, say: Translator, *, last: int = 0, title: str = "", viewer: int = SOLO_SEAT
) -> TricksBlock:
    """All the finished tricks, or only the `last` few."""

    def played(seat: int, card: Card, winner: int) -> PastPlay:
        shown = face(card, say)
        if seat == winner:
            shown |= {"mark": "winner", "hint": say.phrase("mark-winner")}
        who = say(seats.name(seat, len(deal.hands), viewer))
        return {"who": who, "card": shown, "ours": seat in deal.side(viewer)}

    tricks: list[PastTrick] = [
        {
            "label": say("trick-number", trick=count),
            "plays": [played(seat, card, trick.winner) for seat, card in trick.plays],
        }
        for count, trick in enumerate(deal.tricks, 1)
    ]
    return {"type": "tricks", "title": title, "tricks": tricks[-last:]}
