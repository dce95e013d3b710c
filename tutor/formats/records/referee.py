"""Playing a record's moves through the rules."""

from dataclasses import dataclass
from typing import NamedTuple

from tutor.core.deal import Deal, IllegalMove
from tutor.formats.records.reading import Record


class Turn(NamedTuple):
    """Whose turn it was before one move, and what they could do."""

    seat: int
    legal: tuple[str, ...]


@dataclass(frozen=True)
class Replay:
    """A record as the referee played it."""

    turns: tuple[Turn, ...]
    end: Deal
    accepted: int
    refused: IllegalMove | None = None


def replay(record: Record) -> Replay:
    deal, turns = record.start, []
    for accepted, move in enumerate((*record.moves, None)):
        if not deal.over:
            turns.append(Turn(deal.turn, deal.legal()))
        if move is None:
            break
        if refusal := deal.refusal(move):
            return Replay(tuple(turns), deal, accepted, IllegalMove(move, refusal))
        deal = deal.play(move)
    return Replay(tuple(turns), deal, len(record.moves))
