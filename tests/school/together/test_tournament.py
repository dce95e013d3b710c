"""Tournaments: their seating, standings and rounds."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from tests.school.together.players import let_time_pass, play, seat, settle, stored_deal
from tutor.school.store import tables, tournaments
from tutor.school.store.tables import LiveDeal, Sitter
from tutor.school.together import seating, tournament
from tutor.school.together.standings import on_the_same_cards, ranked, standings

SIZES = range(3, 41)


def class_of(count):
    return [Sitter(f"p{number}", number) for number in range(count)]


@pytest.mark.parametrize("size", [3, 4])
def test_every_class_size_is_seated_once_each_with_the_bots_spread_evenly(size):
    for count in SIZES:
        players, earlier, chance = class_of(count), [], Random(count)
        for _ in range(3):
            seated = seating.for_round(players, size, earlier, chance, bots=True)
            people = [[each for each in seats if each] for seats in seated]
            assert sorted(each for table in people for each in table) == sorted(players)
            assert {len(seats) for seats in seated} == {size}
            assert size * len(seated) - count < size
            assert max(map(len, people)) - min(map(len, people)) <= 1
            if count >= 20:
                assert not {frozenset(each) for each in people} & {
                    frozenset(filter(None, e)) for e in earlier
                }
            earlier += seated


@pytest.mark.parametrize("size", [3, 4])
def test_with_real_cards_tables_are_full_and_sitting_out_goes_round(size):
    for count in range(size, SIZES.stop):
        players, earlier, chance = class_of(count), [], Random(count)
        for _ in range(4):
            seated = seating.for_round(players, size, earlier, chance, bots=False)
            playing = [each for seats in seated for each in seats]
            assert len(set(playing) - {None}) == len(playing) == count - count % size
            earlier += seated
            rounds = Counter(each for seats in earlier for each in seats)
            assert max(rounds.values()) - min(rounds[each] for each in players) <= 1


@pytest.mark.parametrize("size", [3, 4])
def test_for_every_class_size_the_luck_of_the_cards_drops_out_of_the_standings(size):
    for count in SIZES:
        players, chance = class_of(count), Random(count)
        skill = {each: chance.randrange(4) for each in players} | {None: 1}
        skill[players[0]] = 9
        seatings = [seating.at_random(players, size, chance) for _ in range(3)]

        def places(luck, seatings=seatings, skill=skill, players=players):
            events = []
            for seated in seatings:
                cards = [luck() for _ in range(size)]
                everyone = [*seated, [None] * size] if len(seated) == 1 else seated
                deals = [
                    LiveDeal(
                        0,
                        1,
                        "",
                        worth=[c + skill[s] for c, s in zip(cards, seats, strict=True)],
                        players=seats,
                    )
                    for seats in everyone
                ]
                events.append(on_the_same_cards(deals))
            return ranked(players, events)

        found = places(lambda: 0)
        assert found == places(lambda chance=chance: chance.randrange(-99, 99))
        assert (found[0].sitter, found[0].share, len(found)) == (players[0], 1, count)
        for place in found:
            assert place.rank == 1 + sum(other.share > place.share for other in found)
        if count % size == 0 and count > size:
            assert sum(place.share for place in found) == Fraction(count, 2)


def start(room, count, game, *, real=False, minutes="30"):
    people = [room.pupil(str(number)) for number in range(count)]
    teacher = room.teacher().go("tournament").send("mode", "real" if real else "screens")
    teacher.send("start", game=game, minutes=minutes)
    settle(*people)
    return teacher, people


def play_round(people):
    for _ in range(tournament.DEALS_A_ROUND):
        for person in play(people):
            person.send("next-deal")
    settle(*people)


@pytest.mark.parametrize(("game", "count"), [("pidro", 7), ("preferenssi", 3)])
def test_rounds_follow_by_themselves_with_a_latecomer_until_the_time_is_up(room, game, count):
    teacher, people = start(room, count, game)
    assert len({seat(each).playthrough.positions[0] for each in people}) == 1
    assert not any(each.send("hint").tone for each in people)
    late = room.pupil("late")
    assert "still playing" in late.shown and "seat in the next round" in late.shown
    play_round(people)
    assert all("Your place is" in each.shown for each in people)
    assert "Hand 1" in teacher.send("ping").shown and "Hand 1" in people[0].shown
    let_time_pass(room, tournament.BREAK_SECONDS + 1)
    settle(*people, late)
    assert {seat(each).live_table.round for each in (*people, late)} == {2}
    room.db.write("UPDATE tournaments SET ends_at = ends_at - 1700")
    play_round([*people, late])
    let_time_pass(room, tournament.BREAK_SECONDS + 1)
    assert "tournament is over" in teacher.send("ping").shown
    places = standings(room.db, tournaments.numbered(room.db, 1))
    assert sorted(place.played for place in places) == [2, *[4] * count]
    deals = [block for block in teacher.blocks("folded") if block["title"].startswith("Round")]
    assert [len(each["blocks"][1]["items"]) for each in deals] == [2] * 4
    assert teacher.send("open", deals[0]["blocks"][1]["items"][1]["value"]).blocks("table")
    assert "tournament is over" in late.send("ping").shown


def test_a_table_that_all_have_left_is_not_waited_for(room):
    _, people = start(room, 6, "preferenssi")
    staying = [each for each in people if seat(each).live_table.number == 1]
    for gone in set(people) - set(staying):
        gone.app.close()
    play_round(staying)
    places = standings(room.db, tournaments.numbered(room.db, 1))
    assert sorted(place.played for place in places) == [0, 0, 0, 2, 2, 2]
    let_time_pass(room, 61)
    settle(*staying)
    assert seat(staying[0]).live_table.round == 2


@pytest.mark.parametrize("worth", [-5, 5])
def test_handing_a_seat_to_a_bot_never_pays(worth):
    covered, rival = Sitter("a", 1, is_covered=True), Sitter("b", 2)
    deals = [
        LiveDeal(1, 1, "", worth=[worth], players=[covered]),
        LiveDeal(2, 1, "", worth=[0], players=[rival]),
    ]
    assert on_the_same_cards(deals)[0].beaten == (0 if worth < 0 else Fraction(1, 2))


def test_a_seat_taken_back_for_the_last_card_was_still_the_bots(room):
    _, people = start(room, 3, "preferenssi")
    assert "at most 50%" in people[0].send("bots").told
    play(people, until=lambda deal: len(deal.tricks) == 9)
    play([people[0].send("take-seat"), *people[1:]])
    assert [each.is_covered for each in stored_deal(room, people[0]).players].count(True) == 1


def test_cards_that_another_table_still_plays_are_not_shown_and_she_sees_who_stalls(room):
    teacher, people = start(room, 6, "preferenssi")
    quick = [each for each in people if seat(each).live_table.number == 1]
    done = stored_deal(room, play(quick)[0])
    let_time_pass(room, 60)
    assert "Table 2 is waiting" in teacher.send("ping").shown and "Hand 1" not in teacher.shown
    assert "still playing these cards" in teacher.go("table", id=done.table).shown
    assert not teacher.go("replay", deal=done.id).blocks("table")
    assert f"deal={done.id}" not in str(teacher.go("show").scene)


@pytest.mark.parametrize("ends", [False, True])
def test_a_review_is_not_cut_short_by_the_next_round_or_the_end(room, ends):
    _, (reader, *others) = start(room, 3, "preferenssi")
    for person in play([reader, *others]):
        person.send("next-deal")
    play([reader, *others])
    settle(reader.send("review"), *(each.send("next-deal") for each in others))
    review = reader.scene["key"]
    room.db.write("UPDATE tournaments SET ends_at = ends_at - ?", 1700 * ends)
    let_time_pass(room, tournament.BREAK_SECONDS + 1)
    settle(*others, reader)
    assert reader.scene["key"] == review
    settle(reader.send("next-deal"))
    assert "is over" in reader.shown if ends else seat(reader).live_table.round == 2


def write_deal(person, *, taken):
    """The first pair bids 7, and takes so many points."""
    return person.send("add").send("tap", "0").send("tap", "7").send("tap", str(taken))


def test_real_tables_feed_the_standings_and_she_corrects_a_result(room):
    teacher, people = start(room, 9, "pidro", real=True)
    [out] = [each for each in people if "no seat in this round" in each.shown]
    assert "Your place is" in out.shown
    first = [each for each in people if "table 1" in each.shown]
    winners = set(tables.numbered(room.db, 1).seats[::2])
    first[1].send("add").send("tap", "1")
    write_deal(first[0], taken=10)
    assert "Somebody else" in first[1].send("tap", "9").told

    def leaders():
        return {
            p.sitter for p in standings(room.db, tournaments.numbered(room.db, 1)) if p.rank == 1
        }

    assert leaders() == winners and "100%" in teacher.send("ping").shown
    assert "nothing on their sheet yet: 1" in teacher.tap("Next round").shown
    for person in first:
        person.app.close()
    teacher.send("confirm").send("next", "1")
    assert tournaments.numbered(room.db, 1).round == 2 and "Go to **table" in out.send("ping").shown
    assert sum(len(table.sitters) for table in tables.open_in(room.db, 1)) == 8
    teacher.tap("Round 1: Table 1").send("correct", "0").send("tap", "0").send("tap", "7").send(
        "tap", "2"
    )
    assert leaders() == set(tables.numbered(room.db, 1).seats[1::2])
    assert teacher.tap("Undo") and leaders() == winners


def test_too_few_for_real_cards_and_other_seating_during_a_tournament_are_refused(room):
    teacher, _ = start(room, 3, "pidro", real=True)
    assert "at least 4" in teacher.told
    teacher.send("start", game="preferenssi", minutes="30").go("together")
    assert "End it first" in teacher.send("seat", game="pidro", bots="gentle").told


def test_merged_aliases_are_one_line_of_the_standings(room):
    teacher, people = start(room, 6, "preferenssi")
    play_round(people)
    teacher.go("pupil", pupil=1).send("merge").send("merge", "2").send("confirm")
    places = standings(room.db, tournaments.numbered(room.db, 1))
    assert [place.played for place in places] == [2] * 5
