"""A game in the scorekeeper, as it is saved: its last few states, and a deal half entered."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from tutor.core.fields import Fields, as_text
from tutor.core.messages import InputError
from tutor.formats.records.outcomes import as_table, read_outcome
from tutor.formats.records.positions import rules_from
from tutor.formats.sheets.games import MOST_DEALS, PidroScorebook, PreferenssiScorebook, Scorebook
from tutor.formats.sheets.logs import distinct_names
from tutor.formats.sheets.tables import Row
from tutor.ui.house_rules import setting_of

UNDO_DEPTH = 10
# Long games keep fewer earlier states, so that progress stays within its size limit.
_MOST_DEALS_KEPT = 3 * MOST_DEALS


def keeper_name(game: str) -> str:
    """What a score that the keeper is working out is saved under."""
    return f"keep-{game}"


def _dump(game: Scorebook) -> dict[str, Any]:
    return {
        "names": game.names,
        **setting_of(game.house),
        "deals": [as_table(deal) for deal in game.deals],
    }


def _load(kind: str, fields: Fields) -> Scorebook:
    typed = fields.items("names", 2 if kind == "pidro" else 3)
    names = distinct_names((Row(0, ()), as_text(name, "names")) for name in typed)
    setting = {"game": kind, "rules": fields.table.get("rules"), "house": fields.get("house")}
    rules: Any = rules_from(kind, fields)
    deals: Any = tuple(
        read_outcome(Fields(Fields(deal).table | setting)) for deal in fields.items("deals")
    )
    return (PidroScorebook if kind == "pidro" else PreferenssiScorebook)(names, rules, deals)


@dataclass
class ScorekeeperState:
    """`taps` is None unless a deal is being entered: a new one, or deal `correcting` again.

    `others` are games that came in a progress code while this one was being kept.
    """

    states: list[Scorebook] = field(default_factory=list)
    taps: list[str] | None = None
    correcting: int | None = None
    self_first: bool = False
    others: list[Scorebook] = field(default_factory=list)

    @property
    def game(self) -> Scorebook | None:
        return self.states[-1] if self.states else None

    def change(self, game: Scorebook) -> Scorebook:
        """Passes the game through its saved form, which checks it and gives each deal its rules."""
        game = _load(
            "pidro" if isinstance(game, PidroScorebook) else "preferenssi", Fields(_dump(game))
        )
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

    def dump(self) -> dict[str, Any]:
        return {
            "states": [_dump(state) for state in self.states],
            "taps": self.taps,
            "correcting": self.correcting,
            "self_first": self.self_first,
            "others": [_dump(game) for game in self.others],
        }

    @classmethod
    def load(cls, kind: str, fields: Fields) -> ScorekeeperState:
        states = [_load(kind, Fields(state)) for state in fields.items("states")]
        others = [_load(kind, Fields(game)) for game in fields.items("others", default=[])]
        if any(len(game.deals) > MOST_DEALS for game in states + others):
            raise InputError("sheet-too-many-deals", limit=MOST_DEALS)
        last = len(states[-1].deals) - 1 if states else -1
        return cls(
            states,
            [str(tap) for tap in fields.items("taps")] if "taps" in fields else None,
            fields.number("correcting", 0, last) if "correcting" in fields else None,
            fields.flag("self_first"),
            others,
        )
