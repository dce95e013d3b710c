"""From a deal to its record."""

import json
from collections.abc import Sequence

from tutor.core.deal import Deal
from tutor.formats.records.reading import VERSION
from tutor.games import GAMES


def write_record(start: Deal, moves: Sequence[str]) -> str:
    """`start` is the position as dealt, before any call."""
    table = {
        "version": VERSION,
        "game": start.game,
        "dealer": start.dealer,
        "hands": [" ".join(hand) for hand in start.hands],
    }
    return json.dumps(table | GAMES[start.game].record_fields(start) | {"moves": " ".join(moves)})
