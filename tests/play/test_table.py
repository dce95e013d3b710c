from random import Random

import pytest

from tutor import bots
from tutor.core.cards import HIDDEN
from tutor.core.deal import IllegalMove
from tutor.games import GAMES
from tutor.play.playthrough import Playthrough
from tutor.play.table import SOLO_PLAYER, SOLO_SEAT, Bot, NotYourTurn, Person, Table

AINO, BO = Person("aino"), Person("bo")
GENTLE = Bot(lambda view: bots.choose(view, "gentle"))


@pytest.fixture(params=GAMES.values(), ids=GAMES)
def start(request):
    return request.param.first_deal(Random(7), request.param.usual_rules)


def seated(start, bot=GENTLE):
    return Table(Playthrough(start), [bot, AINO, BO, bot][: len(start.hands)])


def play_out(table):
    while player := table.in_turn:
        if isinstance(player, Bot):
            table.move_bot()
        else:
            table.submit(player, GENTLE.choose(table.view(table.seat_of(player))))
    return table.playthrough.deal


def test_the_deal_goes_the_same_whoever_holds_the_seats(start):
    alone = Table.solo(Playthrough(start), GENTLE)
    assert alone.seat_of(SOLO_PLAYER) == SOLO_SEAT
    assert play_out(seated(start)) == play_out(alone)
    assert alone.playthrough.deal.over


def test_a_move_out_of_turn_or_against_the_rules_changes_nothing(start):
    table = seated(start)
    while table.in_turn == GENTLE:
        table.move_bot()
    before, mover = table.playthrough.deal, table.in_turn
    with pytest.raises(NotYourTurn):
        table.submit(BO if mover == AINO else AINO, before.legal()[0])
    with pytest.raises(NotYourTurn):
        table.submit(Person("onlooker"), before.legal()[0])
    with pytest.raises(NotYourTurn):
        table.move_bot()
    with pytest.raises(IllegalMove):
        table.submit(mover, "whist")
    assert table.playthrough.deal is before


def test_a_bot_is_given_only_its_seats_view(start):
    views = []
    play_out(seated(start, Bot(lambda view: views.append(view) or GENTLE.choose(view))))
    assert all(view.seat == view.position.turn for view in views)
    assert set(views[0].position.hands[1]) == {HIDDEN}


def test_a_bot_can_take_over_a_seat_in_mid_deal(start):
    table = seated(start)
    while table.in_turn == GENTLE:
        table.move_bot()
    table.submit(table.in_turn, bots.rule_of_thumb(table.playthrough.deal))
    table.players[table.seat_of(AINO)] = GENTLE
    assert play_out(table) == play_out(seated(start))
