"""From a deal to its record."""

import json
from collections.abc import Sequence

from tutor.core.deal import Deal
from tutor.core.house_rules import departures
from tutor.formats.records.reading import VERSION
from tutor.games.pidro import Pidro
from tutor.games.preferenssi import Preferenssi


def write_record(start: Deal, moves: Sequence[str]) -> str:
    """`start` is the position as dealt, before any call."""
    table = {
        "version": VERSION,
        "game": start.game,
        "dealer": start.dealer,
        "hands": [" ".join(hand) for hand in start.hands],
    }
    if isinstance(start, Pidro):
        rules = start.rules
        table |= {
            "stock": " ".join(start.stock),
            "totals": start.totals,
            "rules": rules.name,
            "house": departures(rules),
        }
    elif isinstance(start, Preferenssi):
        table |= {"talon": " ".join(start.talon), "house": departures(start.house)}
    return json.dumps(table | {"moves": " ".join(moves)})
