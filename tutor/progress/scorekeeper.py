"""A game in the scorekeeper, as it is saved: its last few states, and a deal half entered."""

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

UNDO_DEPTH = 10
# Long games keep fewer earlier states, so that progress stays within its size limit.
_MOST_DEALS_KEPT = 3 * MOST_DEALS


def keeper_name(game: str) -> str:
    """What a score that the keeper is working out is saved under."""
    return f"keep-{game}"


def scorebook_fields(book: Scorebook) -> dict[str, object]:
    deals = [deal.as_fields() for deal in book.deals]
    return {"names": book.names, **book.house.setting(), "deals": deals}


def read_scorebook(game: Game, fields: Fields) -> Scorebook:
    """Its deals are outcomes as records have them, under the book's house rules."""
    typed = fields.items("names", game.scorers)
    names = distinct_names((Row(0, ()), as_text(name, "names")) for name in typed)
    rules, deals = game.read_rules(fields), fields.items("deals")
    if len(deals) > MOST_DEALS:
        raise InputError("sheet-too-many-deals", limit=MOST_DEALS)
    outcomes = (game.read_outcome(Fields(Fields(deal).table | rules.setting())) for deal in deals)
    return game.scorebook(names, rules, tuple(outcomes))


@dataclass
class ScorekeeperState:
    """The game being kept, as its last few `states`.

    `taps` is None unless a deal is being entered: a new one, or deal `correcting` again.
    `others` are games that came in a progress code while this one was being kept.
    """

    states: list[Scorebook] = field(default_factory=list)
    taps: list[str] | None = None
    correcting: Annotated[int, Between(0, MOST_DEALS)] | None = None
    self_first: bool = False
    others: list[Scorebook] = field(default_factory=list)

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
        while sum(len(state.deals) for state in self.states) > _MOST_DEALS_KEPT:
            del self.states[0]
        self.taps = self.correcting = None
        return game

    def undo(self) -> None:
        self.states = self.states[:-1] or self.states

    def switch_to(self, index: int) -> None:
        """The game that was open takes the chosen one's place among the others."""
        self.states, self.others[index] = [self.others[index]], self.states[-1]
