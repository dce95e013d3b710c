"""Tables at which people play together, and their deals."""

import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tutor.core.fields import Fields
from tutor.core.house_rules import HouseRules
from tutor.games import GAMES
from tutor.school.store.database import Database, Row


class Sitter(NamedTuple):
    """A pupil or a guest at a table. While they are covered, a bot plays for them."""

    id: str
    alias: int
    is_covered: bool = False


# A bot sits in each seat that has nobody.
Seats = Sequence[Sitter | None]


@dataclass(frozen=True)
class LiveTable:
    """One table, for one game from its first deal to its last. See schema.sql."""

    class_id: int | None
    house: HouseRules
    seats: Seats
    name: str = ""
    number: int = 0
    level: str = "gentle"
    tournament: int | None = None
    round: int = 0
    sheet: str = ""
    is_closed: bool = False
    made: float = field(default_factory=time.time)
    id: int = 0

    @property
    def game(self) -> str:
        return self.house.game

    @property
    def sitters(self) -> list[Sitter]:
        return [each for each in self.seats if each]

    def seat_of(self, player: str) -> int | None:
        return next((n for n, each in enumerate(self.seats) if each and each.id == player), None)

    def with_seat(self, seat: int, sitter: Sitter | None) -> "LiveTable":
        return replace(self, seats=[*self.seats[:seat], sitter, *self.seats[seat + 1 :]])

    def anew(self) -> "LiveTable":
        """The same people, for another game."""
        return replace(self, id=0, is_closed=False, made=time.time())


@dataclass(frozen=True)
class LiveDeal:
    """One deal at a table. `turn` is None once it is over.

    It then has each seat's `worth`, and the `players` whose result that is: covered, if a bot
    made most of their moves. `scored` have seen its score, and `ready` have asked for the next
    deal. `gave_up` has the seat that each player left, or handed to a bot, in mid-deal.
    """

    table: int
    number: int
    record: str
    moves: Sequence[str] = ()
    made_by: Sequence[str] = ()
    turn: int | None = None
    moved_at: float = field(default_factory=time.time)
    worth: Sequence[int] = ()
    players: Seats = ()
    is_last: bool = False
    scored: Sequence[str] = ()
    ready: Sequence[str] = ()
    gave_up: Mapping[str, int] = field(default_factory=dict)
    id: int = 0

    @property
    def is_over(self) -> bool:
        return self.turn is None


def _seats(text: str) -> Seats:
    return [each and Sitter(*each) for each in json.loads(text)]


def _table(row: Row) -> LiveTable:
    number, class_id, game, setting, seats, *rest = row
    house = GAMES[game].read_rules(Fields(json.loads(setting)))
    return replace(LiveTable(class_id, house, _seats(seats), *rest), id=number)


def _tables(db: Database, where: str, *values: object) -> list[LiveTable]:
    return [_table(row) for row in db.read(f"SELECT * FROM tables WHERE {where}", *values)]


def numbered(db: Database, table: int | str) -> LiveTable | None:
    return next(iter(_tables(db, "id = ?", table)), None)


def open_in(db: Database, class_id: int | None) -> list[LiveTable]:
    return _tables(db, "class IS ? AND is_closed = 0 ORDER BY number = 0, number, id", class_id)


def named(db: Database, class_id: int | None, name: str) -> LiveTable | None:
    return next(
        iter(_tables(db, "class IS ? AND is_closed = 0 AND name = ?", class_id, name)), None
    )


def of_player(db: Database, class_id: int | None, player: str) -> list[LiveTable]:
    """The open ones, with the teacher's first."""
    where = "class IS ? AND is_closed = 0 AND instr(seats, ?) ORDER BY number = 0, id"
    return _tables(db, where, class_id, json.dumps(player))


def in_tournament(db: Database, tournament: int) -> list[LiveTable]:
    return _tables(db, "tournament = ? ORDER BY round, number = 0, number", tournament)


def save(db: Database, table: LiveTable) -> LiveTable:
    """Returns it with its id."""
    same = ("name", "number", "level", "tournament", "round", "sheet", "is_closed", "made")
    row: dict[str, object] = {
        "class": table.class_id,
        "game": table.game,
        "setting": json.dumps(table.house.setting()),
        "seats": json.dumps(table.seats),
        **{name: getattr(table, name) for name in same},
    }
    return replace(table, id=db.put("tables", table.id, row))


def close_numbered(db: Database, class_id: int) -> None:
    db.write("UPDATE tables SET is_closed = 1 WHERE class = ? AND name = ''", class_id)


def clear_away(db: Database, class_id: int | None, *, idle_since: float, empty_since: float) -> int:
    """Deletes players' own tables that are long idle, or never began. Returns how many are left."""
    db.write(
        "DELETE FROM tables WHERE class IS ? AND name != '' AND coalesce("
        " (SELECT max(moved_at) < ? FROM deals WHERE at_table = tables.id), made < ?)",
        class_id,
        idle_since,
        empty_since,
    )
    return int(
        db.read("SELECT count(*) FROM tables WHERE class IS ? AND name != ''", class_id)[0][0]
    )


def _deal(row: Row) -> LiveDeal:
    own_id, table, number, record, moves, made_by, turn, moved_at, worth, players, *rest = row
    is_last, scored, ready, gave_up = rest
    return LiveDeal(
        table,
        number,
        record,
        tuple(moves.split()),
        json.loads(made_by),
        turn,
        moved_at,
        json.loads(worth),
        _seats(players),
        bool(is_last),
        json.loads(scored),
        json.loads(ready),
        json.loads(gave_up),
        own_id,
    )


def _deals(db: Database, where: str, *values: object) -> list[LiveDeal]:
    return [_deal(row) for row in db.read(f"SELECT * FROM deals WHERE {where}", *values)]


def deals_at(db: Database, table: int) -> list[LiveDeal]:
    return _deals(db, "at_table = ? ORDER BY number", table)


def latest_deal(db: Database, table: int) -> LiveDeal | None:
    return next(iter(_deals(db, "at_table = ? ORDER BY number DESC LIMIT 1", table)), None)


def deal_numbered(db: Database, deal: int | str) -> LiveDeal | None:
    return next(iter(_deals(db, "id = ?", deal)), None)


def finished_lately(db: Database, class_id: int, count: int) -> list[LiveDeal]:
    where = "turn IS NULL AND at_table IN (SELECT id FROM tables WHERE class = ?)"
    return _deals(db, f"{where} ORDER BY moved_at DESC LIMIT ?", class_id, count)


def save_deal(db: Database, deal: LiveDeal) -> LiveDeal:
    """Returns it with its id."""
    lists = ("made_by", "worth", "players", "scored", "ready", "gave_up")
    row: dict[str, object] = {
        "at_table": deal.table,
        "moves": " ".join(deal.moves),
        **{
            name: getattr(deal, name)
            for name in ("number", "record", "turn", "moved_at", "is_last")
        },
        **{name: json.dumps(getattr(deal, name)) for name in lists},
    }
    return replace(deal, id=db.put("deals", deal.id, row))


def replace_player(db: Database, class_id: int, old: Sitter, new: Sitter) -> None:
    """For two aliases that are merged."""
    names = [json.dumps(each[:2])[:-1] + "," for each in (old, new)]
    db.write("UPDATE tables SET seats = replace(seats, ?, ?) WHERE class = ?", *names, class_id)
    db.write(
        "UPDATE deals SET players = replace(players, ?, ?), made_by = replace(made_by, ?, ?)"
        " WHERE at_table IN (SELECT id FROM tables WHERE class = ?)",
        *names,
        json.dumps(old.id),
        json.dumps(new.id),
        class_id,
    )
