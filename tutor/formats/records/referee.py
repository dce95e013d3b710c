"""Playing a record's moves through the rules."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from tutor.core.deal import Deal, IllegalMove
from tutor.formats.records.reading import Record
from tutor.games.pidro import Pidro
from tutor.games.preferenssi import Preferenssi, Sheet


class Turn(NamedTuple):
    seat: int
    legal: tuple[str, ...]


@dataclass(frozen=True)
class Replay:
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


def result(deal: Deal) -> dict[str, Any] | None:
    """A finished deal's numbers, as `replay --json` prints them."""
    if not deal.over:
        return None
    if isinstance(deal, Pidro):
        outcome = deal.outcome()
        return {name: getattr(outcome, name) for name in ("points", "score", "totals", "winner")}
    assert isinstance(deal, Preferenssi)
    return {"tricks": deal.outcome().tricks, **vars(Sheet.blank().plus(deal.lines()))}
