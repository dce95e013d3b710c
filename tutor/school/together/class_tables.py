"""The tables that the teacher seats."""

from dataclasses import replace

from tutor.core.house_rules import HouseRules
from tutor.core.messages import InputError, Message
from tutor.games import GAMES
from tutor.play.results import rules_of
from tutor.school.school import School
from tutor.school.store import papers, pupils, results, tables, tournaments
from tutor.school.store.pupils import Pupil
from tutor.school.store.tables import LiveTable, Sitter
from tutor.school.together import dealing, playing, seating
from tutor.school.work.attempts import skills_in


def free_to_join(school: School, class_id: int) -> set[int]:
    """Those with a page open, unless it is in a test and can show nothing else."""
    return school.switchboard.pupils_here(class_id) - papers.sitting_in(school.db, class_id)


def present(school: School, class_id: int) -> list[Pupil]:
    here = free_to_join(school, class_id)
    return [pupil for pupil in pupils.of_class(school.db, class_id) if pupil.id in here]


def hers(school: School, class_id: int) -> list[LiveTable]:
    return [table for table in tables.open_in(school.db, class_id) if table.number]


def unseated(school: School, class_id: int) -> list[Sitter]:
    seated = {each.id for table in hers(school, class_id) for each in table.sitters}
    return [each.as_sitter for each in present(school, class_id) if each.as_sitter.id not in seated]


def _level(school: School, pupil: Pupil, game: str) -> float:
    """The share of that game's tasks that went right at once. With few tried, it is near a half."""
    db = school.db
    skills = skills_in(results.of_pupil(db, pupil.id), papers.of_pupil(db, pupil.id))
    own = [counts for link, counts in skills.items() if f"={game}-" in link]
    return (sum(right for right, _ in own) + 1) / (sum(tried for _, tried in own) + 2)


def _refuse_in_tournament(school: School, class_id: int) -> None:
    if tournaments.running(school.db, class_id):
        raise InputError("tournament-running")


def seat_everyone(
    school: School, class_id: int, house: HouseRules, bots: str, *, by_level: bool
) -> None:
    """Her earlier tables close."""
    db, here = school.db, present(school, class_id)
    if not here:
        is_anybody_here = school.switchboard.pupils_here(class_id)
        raise InputError("everybody-in-exam" if is_anybody_here else "nobody-here")
    dealing.chance.shuffle(here)
    if by_level:
        here.sort(key=lambda pupil: -_level(school, pupil, house.game))
    seated = seating.in_order([each.as_sitter for each in here], GAMES[house.game].seats)
    if by_level:
        # A table's number must not tell its level.
        dealing.chance.shuffle(seated)
    with db.transaction():
        _refuse_in_tournament(school, class_id)
        tables.close_numbered(db, class_id)
        for number, seats in enumerate(seated, 1):
            table = LiveTable(class_id, house, seats, number=number, level=bots)
            playing.begin(db, tables.save(db, table))
    school.switchboard.tell_class(class_id)


def seat_latecomers(school: School, class_id: int) -> None:
    """In bots' seats, and outside a tournament at new tables too."""
    db = school.db
    with db.transaction():
        late, open_tables = unseated(school, class_id), hers(school, class_id)
        for table in sorted(open_tables, key=lambda each: len(each.sitters)):
            while late and None in table.seats:
                table = tables.save(db, table.with_seat(table.seats.index(None), late.pop(0)))
        if open_tables and not open_tables[-1].tournament:
            last = open_tables[-1]
            for number, seats in enumerate(
                seating.in_order(late, len(last.seats)), last.number + 1
            ):
                playing.begin(db, tables.save(db, replace(last.anew(), seats=seats, number=number)))
    school.switchboard.tell_class(class_id)


def shows_second_hand(
    school: School, class_id: int, sitter: Sitter, table: LiveTable, seat: int
) -> bool:
    """Whether moving there would show them another hand of the cards that they now hold."""
    there = tables.latest_deal(school.db, table.id)
    for own in hers(school, class_id):
        if own.seat_of(sitter.id) not in (None, seat):
            here = tables.latest_deal(school.db, own.id)
            return bool(here and there and here.record == there.record and not there.is_over)
    return False


def move(school: School, class_id: int, sitter: Sitter, table_id: int, seat: int) -> None:
    """They change places with whoever has that seat."""
    db, sitter = school.db, sitter._replace(is_covered=False)
    with db.transaction():
        by_id = {table.id: table for table in hers(school, class_id)}
        if table_id not in by_id:
            raise InputError("gone")
        displaced = by_id[table_id].seats[seat]
        for table in list(by_id.values()):
            if (old_seat := table.seat_of(sitter.id)) is not None:
                by_id[table.id] = tables.save(db, table.with_seat(old_seat, displaced))
        tables.save(db, by_id[table_id].with_seat(seat, sitter))
    school.switchboard.tell_class(class_id)


def deal_to_all(school: School, class_id: int, record: str) -> None:
    """Each of her tables begins a new game with these cards, under their rules."""
    db, house = school.db, rules_of(dealing.start_of(record))
    with db.transaction():
        _refuse_in_tournament(school, class_id)
        open_tables = hers(school, class_id)
        if not open_tables or open_tables[0].game != house.game:
            raise InputError("tables-none-for-game", game=Message(f"game-{house.game}"))
        tables.close_numbered(db, class_id)
        for table in open_tables:
            playing.deal_out(db, tables.save(db, replace(table.anew(), house=house)), record)
    school.switchboard.tell_class(class_id)


def close_all(school: School, class_id: int) -> None:
    with school.db.transaction():
        _refuse_in_tournament(school, class_id)
        tables.close_numbered(school.db, class_id)
    school.switchboard.tell_class(class_id)
