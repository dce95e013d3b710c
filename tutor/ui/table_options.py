"""The choices in drawing a table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from tutor.i18n import Translator
from tutor.ui.scene import Chip


@dataclass(frozen=True)
class TableOptions:
    """From which `seat` a table is drawn, and what it shows.

    `live` says what can be tapped, and `marks` highlights cards and calls. `plain` hides the bid,
    for steps that come before bidding is taught. `guided` gives a beginner's aids.
    `offered_calls`, if any, are the only bids on show.
    """

    say: Translator
    seat: int = 0
    live: Literal["", "move", "pick", "trick"] = ""
    marks: Mapping[str, str] = field(default_factory=dict)
    offered_calls: tuple[str, ...] = ()
    plain: bool = False
    guided: bool = False
    show_turn: bool = True
    narrated: bool = True
    calls_shown: bool = True
    show_points: bool = False
    open_hands: bool = False
    contract_shown: bool = True

    def chip(self, key: str, text: str) -> Chip:
        return {"label": self.say(key), "text": text}
