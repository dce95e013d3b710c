"""Live tables."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from tests.school.people import Room, parts_of
from tests.school.together.players import (
    in_turn,
    let_time_pass,
    play,
    seat,
    seat_class,
    settle,
    sit,
    state,
    stored_deal,
)
from tutor.bots import rule_of_thumb
from tutor.core.cards import PACK
from tutor.formats.records.writing import write_record
from tutor.games import GAMES
from tutor.i18n import words
from tutor.learning.result import Kind, Result
from tutor.school.store import results, tables
from tutor.school.together import dealing, playing

SHORT_GAMES = [
    ("pidro", 4, "&target=20"),
    ("pidro", 2, "&target=20&rule-set=tournament"),
    ("preferenssi", 3, "&pulja_target=2"),
    ("preferenssi", 2, "&pulja_target=2&talon_shown=true"),
]


def cards_seen(playthrough, place):
    """Every card that has lain face up to this seat so far, by the engine's own views."""
    passed = [playthrough.positions[0]]
    for position, move in zip(playthrough.positions, playthrough.moves, strict=False):
        passed += position.steps(move)
    seen = set()
    for position in (each.view(place).position for each in passed):
        seen |= {card for hand in position.hands for card in hand}
    history = playthrough.deal.view(place).position.history
    return seen | {card for event in history for card in event.cards}


def cards_in(reply):
    """Drawn, or named in words. A bid such as 7♥ is written like a card, and is none."""
    scene = json.loads(reply)
    drawn = {part["code"] for part in parts_of(scene) if "code" in part}
    text = json.dumps(scene, ensure_ascii=False).lower()
    named = {card for card in PACK if words("en").card(card).lower() in text}
    return (drawn | named) - {""}


@pytest.mark.parametrize(("game", "count", "rules"), SHORT_GAMES)
def test_in_a_whole_game_no_page_is_sent_a_card_that_its_seat_cannot_see(room, game, count, rules):
    people, chance, checked = sit(room, game, count, more=rules), Random(1), 0
    people[0].send("bots")

    def check():
        nonlocal checked
        for person in people:
            allowed = cards_seen(seat(person).playthrough, seat(person).seat)
            for reply in person.app.heard:
                assert cards_in(reply) <= allowed, reply
                assert "stock" not in reply and "d1-" not in reply
                checked += bool(cards_in(reply))
            person.app.heard.clear()

    while True:
        while mover := in_turn(people):
            check()
            deal = seat(mover).deal
            mover.send("move", chance.choice(deal.candidates()) if deal.phase == "play" else "x")
            if chance.random() < 0.03:
                mover.send("hint")
            if seat(mover).deal is deal:
                mover.send("move", rule_of_thumb(deal))
        check()
        assert {state(each) for each in people} == {"over"}
        if stored_deal(room, people[0]).is_last:
            break
        for person in people:
            person.send("next-deal")
        settle(*people)
        for person in people:
            # Those were of the last deal, whose cards they have now all seen.
            person.app.heard[:] = [each for each in person.app.heard if '"key": "end-' not in each]
    assert checked > 100
    settle(*(person.tap("New game") for person in people))
    assert {(seat(each).live_table.id, seat(each).live_deal.number) for each in people} == {(2, 1)}


def test_the_leak_check_notices_a_leak(room):
    first, *_ = sit(room, "preferenssi", 3)
    hidden = seat(first).deal.hands[1][0]
    assert hidden not in cards_seen(seat(first).playthrough, 0)
    for leak in {"code": hidden}, {"text": f"Beware the {words('en').card(hidden)}."}:
        assert cards_in(json.dumps(leak)) == {hidden}


def test_a_deal_owes_nothing_to_its_link(room, tmp_path, monkeypatch):
    monkeypatch.undo()
    with Room(tmp_path / "other") as other:
        hands = [seat(sit(each, "pidro", 4)[0]).deal.hands for each in (room, other)]
    assert hands[0] != hands[1]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_stale_doubled_and_out_of_turn_moves_change_nothing(room, game, seed):
    people, chance, made = sit(room, game, GAMES[game].seats), Random(seed), []
    twins = [room.pupil(f"kitchen-{n}", f"table=kitchen&game={game}") for n in range(len(people))]
    while mover := in_turn(people):
        deal, twin = seat(mover).deal, twins[people.index(mover)].send("ping")
        move = rule_of_thumb(deal)
        for other in people:
            if other is not mover:
                other.send(chance.choice(["move", "discard-plain", "think", "take-back"]), move)
        tap = {"do": "move", "value": move, "revision": mover.scene["revision"]}
        mover.post(tap | {"revision": tap["revision"] - 1})
        assert list(stored_deal(room, mover).moves) == made
        mover.post(tap | {"revision": mover.scene["revision"]}).post(tap)
        twin.send("move", chance.choice(deal.legal()))
        made.append(move)
        assert list(stored_deal(room, mover).moves) == made
    assert {tuple(seat(each).playthrough.moves) for each in people} == {tuple(made)}


def test_everyone_sees_whose_turn_it_is_and_a_refusal_is_private(room):
    people = sit(room, "pidro", 4)
    play(people, until=lambda deal: deal.phase == "play" and set(deal.hand) - set(deal.legal()))
    mover = in_turn(people)
    deal, others = seat(mover).deal, [each for each in people if each is not mover]
    mover.send("move", next(card for card in deal.hand if deal.refusal(card)))
    assert mover.tone == "refused"
    for other in others:
        assert other.app.handle({"do": "ping"}) == {} and not other.tone
        assert f"It is **{mover.alias}**’s turn." in other.shown
    mover.send("move", deal.legal()[0])
    assert all(deal.legal()[0] in other.send("ping").app.heard[-1] for other in others)


@pytest.mark.parametrize("language", ["fi", "sv", "en"])
@pytest.mark.parametrize("game", GAMES)
def test_the_tutors_own_players_are_never_named_at_a_live_table(room, game, language):
    people = sit(room, game, GAMES[game].seats)
    room.teacher().go("together").send("toggle", "asks_score")
    for person in people:
        person.send("language", language)
    play(people)
    for person in people:
        person.send("scored").send("review")
    settle(*people)
    heard = "".join(reply for person in people for reply in person.app.heard)
    assert not re.search(r"\b(Vill[ei]|Pia|Oona)", heard)


@pytest.mark.parametrize("game", GAMES)
def test_each_seat_is_told_the_score_from_its_own_side(room, game):
    people = play(sit(room, game, GAMES[game].seats))
    deal = seat(people[0]).deal
    for person in people:
        own = deal.scorer(seat(person).seat)
        lines = seat(person).book(words("en")).entries[-1]
        wanted = [str(line.amount).replace("-", "−") for line in lines if line.seat == own]
        groups = person.blocks("lines")[0]["groups"]
        told = [row["amount"] for g in groups if g["who"].startswith("You") for row in g["rows"]]
        assert told == wanted


def test_a_restart_in_mid_deal_loses_nothing(tmp_path):
    with Room(tmp_path) as room:
        people = play(sit(room, "pidro", 4), until=lambda deal: len(deal.trick) == 2)
        before = [each.blocks("table")[-1] for each in people]
    with Room(tmp_path) as room:
        people = sit(room, "pidro", 4)
        assert [each.blocks("table")[-1] for each in people] == before
        assert {state(each) for each in play(people)} == {"over"}


@pytest.mark.parametrize(
    ("is_away", "seconds"), [(True, playing.SECONDS_AWAY), (False, playing.SECONDS_IDLE)]
)
def test_the_table_can_hand_a_stalled_seat_to_a_bot_and_the_pupil_take_it_back(
    room, is_away, seconds
):
    people = sit(room, "preferenssi", 3)
    slow = in_turn(people)
    other, place = next(each for each in people if each is not slow), str(seat(slow).seat)
    if is_away:
        slow.app.close()
    let_time_pass(room, seconds - 5)
    other.send("ping").send("cover", place)
    assert not stored_deal(room, other).moves and not other.scene["actions"]
    let_time_pass(room, 6)
    settle(other.send("hint").tap(f"Let a bot play for {slow.alias}"))
    assert stored_deal(room, other).made_by[0] == ""
    back = room.pupil(f"kitchen-{place}", slow.route)
    assert "A bot is playing" in back.told
    play([back.tap("Take my seat back"), *(each for each in people if each is not slow)])
    assert f"p{int(place) + 1}" in stored_deal(room, back).made_by


def test_a_table_fills_or_starts_with_bots_and_a_latecomer_takes_a_bots_seat(room):
    first, second = sit(room, "preferenssi", 2)
    assert "1 seat is free" in first.shown and not first.blocks("table")
    assert first.blocks("copy")[0]["text"].endswith(
        f"table=kitchen&game=preferenssi&join={room.class_code()}"
    )
    assert first.alias in room.pupil("x", "tables=preferenssi").shown
    settle(second.tap("Strong").tap("Start now"), first)
    assert first.blocks("table") and seat(first).live_table.level == "strong"
    assert seat(room.pupil("x", "table=Kitchen&game=pidro")).seat == 2
    late = room.pupil("y", "table=kitchen&game=pidro")
    assert late.route == "tables=preferenssi" and "table is full" in str(late.scene["lead"][0])
    assert second.tap("Leave the table").route == "tables=preferenssi"
    assert seat(room.pupil("y", "table=kitchen&game=preferenssi")).seat == 1


def test_guests_play_together_but_never_at_a_classs_table(public):
    pupil = public.pupil("pupil", f"table=kitchen&game=pidro&join={public.class_code()}")
    guests = play(sit(public, "pidro", 4))
    assert {state(each) for each in guests} == {"over"}
    assert "3 seats are free" in pupil.send("ping").shown
    assert len(public.teacher().go("together").blocks("pupils")[0]["pupils"]) == 1


def test_each_scores_first_reviews_in_private_and_is_waited_for(room):
    people = sit(room, "pidro", 4)
    room.teacher().go("together").tap("score each deal first")
    slow, *quick = play(people)
    assert not slow.blocks("lines") and slow.blocks("form")
    box = slow.blocks("form")[0]["groups"][0]["rows"][0]["name"]
    slow.send("language", "en", **{box: "12"})
    slow = room.pupil("kitchen-0", slow.route)
    assert '"12"' in slow.shown
    settle(quick[0].send("scored").send("review"))
    assert quick[0].scene["key"].endswith("review") and quick[1].send("ping").blocks("form")
    assert "try-from" not in quick[0].shown and '"retry"' not in quick[0].shown
    for person in quick:
        person.send("scored").send("next-deal")
    assert slow.alias in quick[-1].told and not quick[-1].send("go-on").blocks("table")
    let_time_pass(room, 31)
    settle(quick[-1].send("unfold").tap("Deal without waiting"), slow, *quick)
    assert [seat(each).live_deal.number for each in (slow, *quick)] == [1, 2, 2, 2]
    assert "begun the next deal" in slow.shown
    assert seat(slow.send("scored").send("next-deal")).live_deal.number == 2


def test_one_tap_seats_everyone_and_she_sees_who_each_table_waits_for(room):
    teacher, people = seat_class(room, 9)
    assert {each.route for each in people} == {"tables=mine"}
    assert sorted(len(table.sitters) for table in tables.open_in(room.db, 1)) == [3, 3, 3]
    tiles = teacher.send("ping").blocks("pupils")[0]["pupils"]
    assert {tile["where"].partition("for ")[2] for tile in tiles} == {
        e.alias for e in people if state(e)
    }
    let_time_pass(room, 50)
    assert {tile["flag"] for tile in teacher.send("ping").blocks("pupils")[0]["pupils"]} == {
        "Held up"
    }
    late = room.pupil("late", "lesson=pidro-tricks")
    assert late.alias in teacher.send("ping").shown
    teacher.tap("Give them seats")
    assert late.send("ping").blocks("table") and late.route == "tables=mine"
    assert "Go to your table" in room.pupil("late", "lesson=pidro-tricks").shown
    play(people, until=lambda deal: len(deal.calls()) > 2)
    assert "breaks off the game" in teacher.tap("Close the tables").shown
    teacher.send("confirm")
    assert "no seat" in late.send("ping").shown


def test_seating_by_level_puts_like_with_like(room):
    people = [room.pupil(str(number)) for number in range(8)]
    for pupil in range(1, 9):
        result = Result(Kind.QUESTION, "pidro-exit", score=pupil % 2, rule="pidro-15")
        results.add(room.db, pupil, 0, result, {})
    room.teacher().go("together").send("seat", "level", game="pidro", bots="gentle")
    levels = [
        {int(each.id[1:]) % 2 for each in table.sitters} for table in tables.open_in(room.db, 1)
    ]
    assert sorted(map(tuple, levels)) == [(0,), (1,)] and people


def test_she_moves_pupils_and_chooses_whether_hints_are_allowed(room):
    teacher, people = seat_class(room, 6, "preferenssi")
    mover = in_turn(people)
    other = next(e for e in people if seat(e).live_table.id != seat(mover).live_table.id)
    hands = [each.blocks("table")[-1]["hand"]["cards"] for each in (mover, other)]
    assert mover.send("hint").tone == "hint"
    teacher.tap("Hints are allowed").go("table", id=seat(mover).live_table.id)
    teacher.send("switch", seat(mover).player.sitter.id).tap(other.alias)
    settle(*people)
    assert [each.blocks("table")[-1]["hand"]["cards"] for each in (other, mover)] == hands
    assert state(other) == "turn" and not other.send("hint").tone and not other.scene["actions"]


def test_a_prepared_hand_reaches_every_table_and_a_finished_deal_is_replayed_open(room):
    teacher, people = seat_class(room, 6, "preferenssi")
    assert "not a deal" in teacher.send("check", deal="hello").told
    pidro = dealing.first_record(GAMES["pidro"].usual_rules)
    assert "First seat the class" in teacher.send("check", deal=pidro).told
    teacher.tap("misère")
    settle(*people)
    assert len({seat(each).deal.hands for each in people}) == 1
    unfinished = seat(people[0]).live_deal.id
    assert teacher.go("replay", deal=unfinished).route.startswith("class=live")
    played = seat(play(people)[0]).playthrough
    teacher.go("table", id=seat(people[0]).live_table.id).tap("Deal 1")
    [table] = teacher.blocks("table")
    assert teacher.scene["projected"] and all(
        len(each["open"]) == 10 for each in table["seats"][1:]
    )
    assert "You" not in [each["name"] for each in table["seats"]]
    while not teacher.blocks("lines"):
        teacher.send("next")
    assert teacher.activity.playthrough.moves == played.moves
    assert "not how" in teacher.send("again").send("move", "10NT").shown
    teacher.tap("Deal these cards").send("confirm")
    settle(*people)
    assert {seat(each).deal.hands for each in people} == {played.positions[0].hands}


def test_a_pasted_deal_starts_from_no_score(room):
    teacher, people = seat_class(room, 4)
    start = replace(
        dealing.start_of(dealing.first_record(GAMES["pidro"].usual_rules)), totals=(60, 5)
    )
    teacher.send("check", deal=f"  {write_record(start, ['pass'])}\n")
    settle(*people)
    first = seat(people[0]).playthrough.positions[0]
    assert (first.hands, first.totals) == (start.hands, (0, 0))


def test_a_player_cannot_open_tables_without_end(room):
    pupil = room.pupil("a")
    for number in range(playing.MOST_TABLES_EACH + 1):
        pupil.send("open", f"table={number}&game=pidro")
    assert "Leave one" in pupil.shown
    assert "at most 40" in pupil.send("open", f"table={'x' * 41}&game=pidro").shown


def test_one_who_leaves_in_mid_deal_comes_back_to_the_same_hand_or_not_at_all(room):
    first, second, _ = sit(room, "preferenssi", 3)
    link = "table=kitchen&game=preferenssi"
    for person in first, second:
        person.send("leave")
    assert seat(second.send("open", link)).seat == 1
    second.send("leave")
    assert seat(room.pupil("new", link)).seat == 0
    assert "seen its cards" in first.send("open", link).shown


def test_she_is_asked_before_a_move_that_shows_a_second_hand(room):
    teacher, (first, second, _) = seat_class(room, 3, "preferenssi")
    before = seat(first).seat
    teacher.go("table", id=seat(first).live_table.id)
    teacher.send("switch", seat(first).player.sitter.id).tap(second.alias)
    assert "second hand" in teacher.shown and seat(first.send("ping")).seat == before
    teacher.send("confirm")
    assert seat(second.send("ping")).seat == before


def test_she_is_asked_before_seating_takes_pupils_from_their_own_game(room):
    play(sit(room, "preferenssi", 3), until=lambda deal: deal.calls())
    teacher = room.teacher().go("together").send("seat", "level", game="pidro", bots="gentle")
    assert "at one table" in teacher.shown


def captions(person):
    heard = (json.loads(reply) for reply in person.app.heard)
    return [part["caption"] for scene in heard for part in parts_of(scene) if "seats" in part]


def test_a_bots_move_in_ones_own_seat_is_told_as_the_bots(room):
    people = sit(room, "preferenssi", 3)
    mover = in_turn(people)
    settle(*people, mover.send("bots"))
    assert stored_deal(room, mover).made_by == [""]
    assert captions(mover.send("take-seat"))[-1].startswith("The bot in your seat ")
    assert not any(each.startswith("You") for each in captions(mover))
    second = in_turn(people).send("move", "pass")
    assert captions(second.send("bots"))[-1] == "You pass."


def test_a_tap_out_of_turn_says_whose_turn_it_is_and_never_plays(room):
    people = play(sit(room, "preferenssi", 3), until=lambda deal: deal.phase == "play")
    mover = in_turn(people)
    deal = seat(mover).deal
    card = deal.legal()[0]
    after = deal.steps(card)[-1]
    [early] = [each for each in people if seat(each).seat == after.turn]
    tap = early.blocks("table")[-1]["hand"]["do"], after.legal()[0]
    assert early.send(*tap).told == f"Please wait. It is {mover.alias}’s turn now."
    mover.send("move", card)
    assert state(early.send(*tap)) == "turn" and not early.tone
    assert stored_deal(room, early).moves[-1] == card


def test_a_new_seating_or_a_tournament_offers_the_game_that_the_tables_play(room):
    teacher, _ = seat_class(room, 3, "preferenssi")
    for screen in "together", "tournament":
        boxes = parts_of(teacher.go(screen).scene["work"])
        assert [each["value"] for each in boxes if each.get("name") == "game"] == ["preferenssi"]
