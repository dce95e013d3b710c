"""A live table as one of its players sees it."""

from dataclasses import dataclass

from tutor.core.deal import Deal
from tutor.core.messages import Message
from tutor.ui.commands import Do
from tutor.ui.narration import narrate
from tutor.ui.scene import TableBlock
from tutor.ui.table import TablePicture


@dataclass(frozen=True)
class SeatPicture(TablePicture):
    """`by_stand_in` are the places, in the deal's history, of a bot's moves in this seat.

    If it `hears_early_taps`, the cards can be tapped out of turn. Such a tap is no move, so one
    that arrives just as the turn does plays nothing.
    """

    by_stand_in: frozenset[int] = frozenset()
    hears_early_taps: bool = False

    def picture(self, deal: Deal) -> TableBlock:
        block = super().picture(deal)
        if len(deal.history) - 1 in self.by_stand_in:
            told = narrate(deal.history[-1], who=Message("table-stand-in"), you=False)
            block["caption"] = self.say(told)
        if self.hears_early_taps:
            block["hand"]["do"] = Do.TAP
        return block
