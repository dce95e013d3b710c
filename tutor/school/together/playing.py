"""What happens at a live table. All of it is in the class file, so a restart loses nothing.

Each page replays the moves for itself. A move is stored only if none has come between.
"""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from tutor.core.house_rules import HouseRules
from tutor.core.messages import InputError
from tutor.games import GAMES
from tutor.play.match import MOST_DEALS
from tutor.play.playthrough import Playthrough
from tutor.play.results import worth_by_seat
from tutor.school.school import School
from tutor.school.store import tables, tournaments
from tutor.school.store.database import Database
from tutor.school.store.tables import LiveDeal, LiveTable, Seats, Sitter
from tutor.school.together import dealing

LONGEST_NAME, MOST_OWN_TABLES, MOST_TABLES_EACH = 40, 500, 20
_DAY = 24 * 3600
KEPT_IDLE, KEPT_UNSTARTED = 90 * _DAY, 7 * _DAY
# After these, the table can hand the seat in turn to a bot.
SECONDS_AWAY, SECONDS_IDLE = 15, 45


def deal_out(db: Database, table: LiveTable, record: str, number: int = 1) -> LiveDeal:
    turn = dealing.start_of(record).turn
    return tables.save_deal(db, LiveDeal(table.id, number, record, turn=turn))


def begin(db: Database, table: LiveTable) -> None:
    """Deals the first deal, unless that is done. Bots take the empty seats."""
    with db.transaction():
        if db.has("tables", table.id) and tables.latest_deal(db, table.id) is None:
            deal_out(db, table, dealing.first_record(table.house))


def sit_down(
    school: School, class_id: int | None, name: str, house: HouseRules, sitter: Sitter
) -> None:
    """At the players' own table of that name, which is made if need be."""
    db = school.db
    if len(name) > LONGEST_NAME:
        raise InputError("name-over-limit", limit=LONGEST_NAME)
    with db.transaction():
        table = tables.named(db, class_id, name)
        if table and table.seat_of(sitter.id) is not None:
            return
        if len(tables.of_player(db, class_id, sitter.id)) >= MOST_TABLES_EACH:
            raise InputError("tables-too-many-own", limit=MOST_TABLES_EACH)
        if table is None:
            _make_room(db, class_id)
            table = LiveTable(class_id, house, [None] * GAMES[house.game].seats, name)
        if None not in table.seats:
            raise InputError("table-full")
        table = tables.save(db, table.with_seat(_seat_for(db, table, sitter), sitter))
        if None not in table.seats:
            begin(db, table)
    school.switchboard.wake_table(table.id)


def _seat_for(db: Database, table: LiveTable, sitter: Sitter) -> int:
    """One who has seen a hand of this deal gets no other."""
    deal = tables.latest_deal(db, table.id)
    if deal is None or deal.is_over or sitter.id not in deal.gave_up:
        return table.seats.index(None)
    if table.seats[deal.gave_up[sitter.id]]:
        raise InputError("table-seat-taken")
    return deal.gave_up[sitter.id]


def _note_given_up(db: Database, table: LiveTable, player: str) -> None:
    seat, deal = table.seat_of(player), tables.latest_deal(db, table.id)
    if seat is not None and deal and not deal.is_over:
        tables.save_deal(db, replace(deal, gave_up={**deal.gave_up, player: seat}))


def _make_room(db: Database, class_id: int | None) -> None:
    now = time.time()
    left = tables.clear_away(
        db, class_id, idle_since=now - KEPT_IDLE, empty_since=now - KEPT_UNSTARTED
    )
    if left >= MOST_OWN_TABLES:
        raise InputError("tables-too-many", limit=MOST_OWN_TABLES)


def change_table(school: School, table_id: int, change: Callable[[LiveTable], LiveTable]) -> None:
    """`change` gets the table as it is now, whatever other pages have done."""
    with school.db.transaction():
        if table := tables.numbered(school.db, table_id):
            tables.save(school.db, change(table))
    school.switchboard.wake_table(table_id)


def cover(school: School, table_id: int, player: str, *, is_covered: bool) -> None:
    """Hands a player's seat to a bot, or back to them. They then have their full time to move."""

    def change(table: LiveTable) -> LiveTable:
        seat, deal = table.seat_of(player), tables.latest_deal(school.db, table.id)
        if seat is None or (sitter := table.seats[seat]) is None:
            return table
        if is_covered or sitter.is_covered:
            _note_given_up(school.db, table, player)
        if deal and deal.turn == seat:
            school.db.update("deals", deal.id, moved_at=time.time())
        return table.with_seat(seat, sitter._replace(is_covered=is_covered))

    change_table(school, table_id, change)


def leave(school: School, table_id: int, player: str) -> None:
    """The seat is free for anybody. A table that everyone has left is closed."""

    def change(table: LiveTable) -> LiveTable:
        seat = table.seat_of(player)
        _note_given_up(school.db, table, player)
        table = table if seat is None else table.with_seat(seat, None)
        return replace(table, is_closed=not table.sitters)

    change_table(school, table_id, change)


def is_bots(table: LiveTable, seat: int) -> bool:
    sitter = table.seats[seat]
    return sitter is None or sitter.is_covered


def stalled_by(school: School, table: LiveTable, deal: LiveDeal, idle: float) -> Sitter | None:
    """The player in turn, if they have kept the table waiting for these seconds too long."""
    sitter = None if deal.turn is None else table.seats[deal.turn]
    if sitter is None or sitter.is_covered:
        return None
    is_here = sitter.id in school.switchboard.players_at(table.id)
    waited = min(idle, time.time() - school.started)
    return sitter if waited > (SECONDS_IDLE if is_here else SECONDS_AWAY) else None


def _who_played(table: LiveTable, deal: LiveDeal, playthrough: Playthrough) -> Seats:
    """A seat's deal is its player's if they made at least half of its moves, or let a bot."""
    players: list[Sitter | None] = []
    for seat, sitter in enumerate(table.seats):
        made = Counter(deal.made_by[place] for place in playthrough.moves_by(seat))
        if sitter and 2 * made[sitter.id] >= made.total():
            players.append(sitter._replace(is_covered=False))
        elif sitter and (sitter.is_covered or sitter.id in deal.gave_up):
            players.append(sitter._replace(is_covered=True))
        else:
            players.append(None)
    return players


def _ended(db: Database, table: LiveTable, deal: LiveDeal, playthrough: Playthrough) -> LiveDeal:
    deal = replace(deal, turn=None, worth=worth_by_seat(playthrough.deal))
    if tournament := tournaments.numbered(db, table.tournament):
        is_last = deal.number >= len(tournament.records)
    else:
        book = dealing.scorebook(table.house, [*tables.deals_at(db, table.id), deal])
        is_last = book.over or deal.number >= MOST_DEALS
    return replace(deal, players=_who_played(table, deal, playthrough), is_last=is_last)


def store_move(db: Database, deal_id: int, playthrough: Playthrough, player: str) -> bool:
    """The playthrough's last move, made by that player or, with none, by a bot.

    False if the deal has moved on meanwhile, or the seat has changed hands.
    """
    *earlier, move = playthrough.moves
    seat = playthrough.positions[-2].turn
    with db.transaction():
        deal = tables.deal_numbered(db, deal_id)
        table = tables.numbered(db, deal.table) if deal else None
        if not (deal and table) or table.is_closed or list(deal.moves) != earlier:
            return False
        sitter = table.seats[seat]
        if player != (sitter.id if sitter and not sitter.is_covered else ""):
            return False
        deal = replace(
            deal,
            moves=(*earlier, move),
            made_by=[*deal.made_by, player],
            turn=playthrough.deal.turn,
            moved_at=time.time(),
        )
        tables.save_deal(
            db, _ended(db, table, deal, playthrough) if playthrough.deal.over else deal
        )
    return True


def note_done(db: Database, deal_id: int, player: str, *, is_ready: bool) -> None:
    """They have seen a finished deal's score, and may be ready for the next deal too."""
    with db.transaction():
        if (deal := tables.deal_numbered(db, deal_id)) and deal.is_over:
            ready = sorted({*deal.ready, player}) if is_ready else deal.ready
            tables.save_deal(db, replace(deal, scored=sorted({*deal.scored, player}), ready=ready))


def not_ready(school: School, table: LiveTable, deal: LiveDeal) -> list[Sitter]:
    """Those whom the next deal waits for. It does not wait for one who is away."""
    here = school.switchboard.players_at(table.id)
    return [each for each in table.sitters if each.id in here and each.id not in deal.ready]


def deal_next(school: School, table: LiveTable, finished: LiveDeal) -> None:
    """Or after a game's last deal, begins a new game. Nothing happens if another page has."""
    db = school.db
    with db.transaction():
        now, latest = tables.numbered(db, table.id), tables.latest_deal(db, table.id)
        if not (now and latest and latest.id == finished.id) or now.is_closed:
            return
        tournament = tournaments.numbered(db, now.tournament)
        if tournament and not finished.is_last:
            deal_out(db, now, tournament.records[finished.number], finished.number + 1)
        elif not finished.is_last:
            end = Playthrough(dealing.start_of(finished.record), finished.moves).deal
            deal_out(db, now, dealing.next_record(end), finished.number + 1)
        elif not tournament:
            _make_room(db, now.class_id)
            tables.save(db, replace(now, is_closed=True))
            begin(db, tables.save(db, now.anew()))
    school.switchboard.wake_table(table.id)
