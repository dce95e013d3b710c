"""A class's tournaments. Their tables and deals are in `tables`."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from tutor.core.fields import Fields
from tutor.core.house_rules import HouseRules
from tutor.games import GAMES
from tutor.school.store.database import Database, Row


@dataclass(frozen=True)
class Tournament:
    """`roster` says of a player whether they take part, where she has had her say."""

    class_id: int
    house: HouseRules
    has_real_cards: bool
    started: float
    ends_at: float
    round: int = 0
    is_over: bool = False
    records: Sequence[str] = ()
    roster: Mapping[str, bool] = field(default_factory=dict)
    id: int = 0


def _read(row: Row) -> Tournament:
    number, class_id, game, setting, is_real, started, ends_at, played, is_over, *lists = row
    house = GAMES[game].read_rules(Fields(json.loads(setting)))
    records, roster = map(json.loads, lists)
    return Tournament(
        class_id,
        house,
        bool(is_real),
        started,
        ends_at,
        played,
        bool(is_over),
        records,
        roster,
        number,
    )


def of_class(db: Database, class_id: int) -> list[Tournament]:
    """The newest first."""
    rows = db.read("SELECT * FROM tournaments WHERE class = ? ORDER BY id DESC", class_id)
    return [_read(row) for row in rows]


def numbered(db: Database, tournament: int | None) -> Tournament | None:
    rows = db.read("SELECT * FROM tournaments WHERE id = ?", tournament)
    return _read(rows[0]) if rows else None


def running(db: Database, class_id: int | None) -> Tournament | None:
    rows = db.read("SELECT * FROM tournaments WHERE class = ? AND NOT is_over", class_id)
    return _read(rows[0]) if rows else None


def save(db: Database, tournament: Tournament) -> Tournament:
    """Returns it with its id."""
    same = ("has_real_cards", "started", "ends_at", "round", "is_over")
    row: dict[str, object] = {
        "class": tournament.class_id,
        "game": tournament.house.game,
        "setting": json.dumps(tournament.house.setting()),
        "records": json.dumps(tournament.records),
        "roster": json.dumps(tournament.roster),
        **{name: getattr(tournament, name) for name in same},
    }
    return replace(tournament, id=db.put("tournaments", tournament.id, row))
