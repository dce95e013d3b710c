"""A scorebook on the screen."""

from typing import Generic, TypeVar

from tutor.games.scorebook import Scorebook
from tutor.i18n import Translator, number
from tutor.ui.blocks import grid, notice
from tutor.ui.scene import Block, Notice, Series
from tutor.ui.screen import Activity, Screen

Book = TypeVar("Book", bound=Scorebook, covariant=True)


class Ledger(Activity, Generic[Book]):
    """A game's running totals and who won. A game with a richer sheet has its own subclass."""

    chart_title = "standing-points"

    def __init__(self, book: Book) -> None:
        self.book = book

    def screen(self, say: Translator) -> Screen:
        return Screen("sheet", "", stage=self.stage(say), work=self.settlement(say))

    def stage(self, say: Translator) -> list[Block]:
        """Where the game stands."""
        totals = [map(number, self.book.standings()[-1])]
        table = grid(say("column-total"), self.book.names, totals, row_heads=False)
        return [table | {"large": True}, *self.chart(say)]

    def chart(self, say: Translator) -> list[Block]:
        """Nothing until there are two deals to draw a line between."""
        if len(self.book.deals) < 2:
            return []
        standings = self.book.standings()
        series: list[Series] = [
            {
                "name": name,
                "values": [each[scorer] for each in standings],
                "last": number(standings[-1][scorer]),
            }
            for scorer, name in enumerate(self.book.names)
        ]
        return [
            {
                "type": "chart",
                "title": say(self.chart_title),
                "series": series,
                "axis": say("deals"),
            }
        ]

    def deal_notes(self) -> list[str]:
        """What stands beside each counted deal in a list of them."""
        return [" : ".join(map(number, totals)) for totals in self.book.standings()[1:]]

    def result(self, say: Translator) -> list[Block]:
        """The final result, where it is not simply the totals."""
        return []

    def settlement(self, say: Translator) -> list[Block]:
        """How the final result is worked out."""
        return []

    def verdict(self, say: Translator) -> Notice:
        """For the whole table, once the game is over."""
        who = say.listed([self.book.names[scorer] for scorer in self.book.winners])
        texts = map(say, self.book.ended_earlier())
        return notice("right", say.phrase("keeper-winner", who=who), *texts)

    def verdict_for(self, scorer: int, say: Translator) -> Notice | None:
        """For one player or pair, once the game has ended."""
        if scorer in self.book.winners:
            return notice("right", "", say("match-won"))
        return notice("note", "", say("match-lost")) if self.book.winners else None
