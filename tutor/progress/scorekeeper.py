"""A game in the scorekeeper, as it is saved: its last few states, and a deal half entered."""

import datetime
from dataclasses import dataclass, field
from typing import Annotated

from tutor.core.fields import Fields, as_number, as_text
from tutor.core.messages import InputError
from tutor.formats.saved import Between
from tutor.formats.sheets.logs import distinct_names
from tutor.formats.sheets.tables import Row
from tutor.games import GAMES
from tutor.games.game import Game
from tutor.games.scorebook import MOST_DEALS, Scorebook

UNDO_DEPTH, LONGEST_SEASON = 10, 40
# Long games keep fewer earlier states, so that progress stays within its size limit.
_MOST_DEALS_KEPT = 3 * MOST_DEALS


def keeper_name(game: str) -> str:
    """What a score that the keeper is working out is saved under."""
    return f"keep-{game}"


def scorebook_fields(book: Scorebook) -> dict[str, object]:
    deals = [deal.as_fields() for deal in book.deals]
    filed = {name: text for name, text in (("date", book.date), ("season", book.season)) if text}
    return {"names": book.names, **book.house.setting(), "deals": deals, **filed}


def read_scorebook(game: Game, fields: Fields) -> Scorebook:
    """Its deals are outcomes as records have them, under the book's house rules."""
    size = len(fields.items("names"))
    typed = fields.items("names", size if size in game.table_sizes else game.scorers)
    names = distinct_names((Row(0, ()), as_text(name, "names")) for name in typed)
    rules, deals = game.read_scoring(fields), fields.items("deals")
    if len(deals) > MOST_DEALS:
        raise InputError("sheet-too-many-deals", limit=MOST_DEALS)
    setting = rules.setting()
    rows = tuple(game.read_row(Fields(Fields(deal).table | setting), size) for deal in deals)
    season = fields.text("season", "")[:LONGEST_SEASON]
    return game.scorebook(names, rules, rows, date=_read_date(fields), season=season)


def _read_date(fields: Fields) -> str:
    text = fields.text("date", "")
    try:
        return text and datetime.date.fromisoformat(text).isoformat()
    except ValueError as error:
        raise InputError("evening-bad-date") from error


@dataclass
class ScorekeeperState:
    """The game being kept, as its last few `states`.

    `taps` is None unless a deal is being entered: a new one, or deal `correcting` again, or
    when `inserting` a new one before that. `others` are the games that are not open.
    """

    states: list[Scorebook] = field(default_factory=list)
    taps: list[str] | None = None
    correcting: Annotated[int, Between(0, MOST_DEALS)] | None = None
    self_first: bool = False
    others: list[Scorebook] = field(default_factory=list)
    inserting: bool = False

    def __post_init__(self) -> None:
        if self.correcting is not None:
            as_number(
                self.correcting, "correcting", 0, len(self.game.deals if self.game else ()) - 1
            )

    @property
    def game(self) -> Scorebook | None:
        return self.states[-1] if self.states else None

    def change(self, game: Scorebook) -> Scorebook:
        """Passes the game through its saved form, which checks it and gives each deal its rules."""
        game = read_scorebook(GAMES[game.house.game], Fields(scorebook_fields(game)))
        if game != self.game:
            self.states = [*self.states[-UNDO_DEPTH:], game]
        # Two games may be equal though filed differently.
        self.states[-1] = game
        while sum(len(state.deals) for state in self.states) > _MOST_DEALS_KEPT:
            del self.states[0]
        self.enter(None)
        return game

    def enter(self, taps: list[str] | None, correcting: int | None = None) -> None:
        self.taps, self.correcting, self.inserting = taps, correcting, False

    def entered_in(self, game: Scorebook) -> slice:
        """The deals that the one being entered takes the place of."""
        if self.correcting is None:
            return slice(len(game.deals), len(game.deals))
        return slice(self.correcting, self.correcting + (not self.inserting))

    def open(self, game: Scorebook) -> None:
        """The game that was open stays among the others, unless this one goes on from it."""
        before = self.game
        game = self.change(game)
        if before and before.deals and not game.goes_on_from(before):
            self.others.append(before)

    def undo(self) -> None:
        self.states = self.states[:-1] or self.states
        if self.others and self.others[-1] == self.game:
            self.others.pop()

    def switch_to(self, index: int) -> None:
        """The game that was open goes among the others, if anything is written in it."""
        before, self.states = self.states[-1], [self.others.pop(index)]
        if before.deals:
            self.others.append(before)
