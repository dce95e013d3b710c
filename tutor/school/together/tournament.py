"""Running a tournament: seating its rounds, and ending it."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace

from tutor import bots
from tutor.core.heavy import heavy
from tutor.core.house_rules import HouseRules
from tutor.core.messages import InputError
from tutor.games import GAMES
from tutor.play.playthrough import Playthrough
from tutor.play.results import worth_by_seat
from tutor.school.school import School
from tutor.school.store import pupils, tables, tournaments
from tutor.school.store.classes import Class
from tutor.school.store.tables import LiveDeal, LiveTable, Sitter
from tutor.school.store.tournaments import Tournament
from tutor.school.together import class_tables, dealing, playing, seating

DEALS_A_ROUND = 2
# Between rounds, to read the standings; and the least time in which a round is still begun.
BREAK_SECONDS, LEAST_FOR_A_ROUND = 30, 4 * 60
# A table that all have left holds up the next round no longer than this.
_ABANDONED_SECONDS = 60


def entrants(school: School, class_id: int, roster: Mapping[str, bool]) -> list[Sitter]:
    """Everybody who is free to join, unless she has said otherwise of them."""
    here = class_tables.free_to_join(school, class_id)
    everyone = pupils.of_class(school.db, class_id)
    return [each.as_sitter for each in everyone if roster.get(each.as_sitter.id, each.id in here)]


@heavy
def _played_by_bots(record: str) -> LiveDeal:
    playthrough = Playthrough(dealing.start_of(record))
    while not (deal := playthrough.deal).over:
        playthrough.make(bots.choose(deal.view(deal.turn), "gentle"))
    moves, nobody = playthrough.moves, [None] * len(deal.hands)
    return LiveDeal(
        0, 0, record, moves, [""] * len(moves), worth=worth_by_seat(deal), players=nobody
    )


def start(
    school: School,
    class_id: int,
    house: HouseRules,
    minutes: int,
    roster: Mapping[str, bool],
    *,
    has_real_cards: bool,
) -> None:
    now = time.time()
    with school.turn_of(f"tournament {class_id}"):
        if tournaments.running(school.db, class_id):
            raise InputError("tournament-running")
        new = Tournament(class_id, house, has_real_cards, now, now + 60 * minutes, roster=roster)
        _seat_round(school, new)


def _seat_round(school: School, tournament: Tournament) -> None:
    db, class_id, house = school.db, tournament.class_id, tournament.house
    players, size = entrants(school, class_id, tournament.roster), GAMES[house.game].seats
    on_screens = not tournament.has_real_cards
    if len(players) < (least := 1 if on_screens else size):
        raise InputError("tournament-too-few", count=least)
    earlier = [table.seats for table in tables.in_tournament(db, tournament.id) if table.number]
    seated = seating.for_round(players, size, earlier, dealing.chance, bots=on_screens)
    records = [dealing.first_record(house) for _ in range(DEALS_A_ROUND if on_screens else 0)]
    # A lone table has nobody to be compared with, so bots play its deals too.
    by_bots = [_played_by_bots(record) for record in records] if len(seated) == 1 else []
    # With real cards a phone may sleep in a pocket, and its owner still play on.
    roster = {**tournament.roster, **({} if on_screens else {each.id: True for each in players})}
    tournament = replace(tournament, round=tournament.round + 1, records=records, roster=roster)
    with db.transaction():
        tournament = tournaments.save(db, tournament)
        tables.close_numbered(db, class_id)
        blank = LiveTable(
            class_id, house, [None] * size, tournament=tournament.id, round=tournament.round
        )
        for number, seats in enumerate(seated, 1):
            table = tables.save(db, replace(blank, seats=seats, number=number))
            if records:
                playing.deal_out(db, table, records[0])
        if by_bots:
            table = tables.save(db, replace(blank, is_closed=True))
            for number, deal in enumerate(by_bots, 1):
                tables.save_deal(db, replace(deal, table=table.id, number=number))
    school.switchboard.tell_class(class_id)


def next_round(school: School, seen: Tournament) -> None:
    """Nothing happens if another page has already moved it on from the round that was `seen`."""
    with school.turn_of(f"tournament {seen.class_id}"):
        now = tournaments.numbered(school.db, seen.id)
        if now and not now.is_over and now.round == seen.round:
            _seat_round(school, now)


def end(school: School, tournament: Tournament) -> None:
    with school.turn_of(f"tournament {tournament.class_id}"), school.db.transaction():
        if (now := tournaments.numbered(school.db, tournament.id)) and not now.is_over:
            tournaments.save(school.db, replace(now, is_over=True))
            tables.close_numbered(school.db, now.class_id)
    school.switchboard.tell_class(tournament.class_id)


def still_playing(school: School, tournament: Tournament) -> tuple[Sequence[LiveTable], float]:
    """The tables that this round waits for, and when a card was last played in it."""
    waited_for, last_move = [], 0.0
    for table in tables.open_in(school.db, tournament.class_id):
        if table.tournament and (deal := tables.latest_deal(school.db, table.id)):
            last_move = max(last_move, deal.moved_at)
            is_idle = time.time() - max(deal.moved_at, school.started) > _ABANDONED_SECONDS
            if not (deal.is_last or (is_idle and not school.switchboard.players_at(table.id))):
                waited_for.append(table)
    return waited_for, last_move


def is_under_wraps(school: School, table: LiveTable) -> bool:
    """Whether other tables are still playing the cards that this one has had."""
    running = tournaments.running(school.db, table.class_id or 0)
    if running is None or (table.tournament, table.round) != (running.id, running.round):
        return False
    return bool(still_playing(school, running)[0])


def has_time_for_a_round(tournament: Tournament) -> bool:
    return tournament.ends_at - time.time() >= LEAST_FOR_A_ROUND


def move_on_if_due(school: School, group: Class) -> None:
    """Every page that shows a tournament calls this at its heartbeat, so it needs no clock."""
    tournament = tournaments.running(school.db, group.id)
    if tournament is None or tournament.has_real_cards:
        return
    waited_for, last_move = still_playing(school, tournament)
    if waited_for or group.seconds_since(max(last_move, school.started)) < BREAK_SECONDS:
        return
    if has_time_for_a_round(tournament) and entrants(school, group.id, tournament.roster):
        next_round(school, tournament)
    else:
        end(school, tournament)
