"""People at live tables."""

from tutor.bots import rule_of_thumb
from tutor.school.store import tables


def state(person):
    return person.scene.get("playState", "")


def seat(person):
    return person.activity.seat


def settle(*people):
    """Every page asks for its news, and for the bots' moves, until nothing more happens."""
    while True:
        heard = [len(each.app.heard) for each in people]
        for each in people:
            each.send(each.scene["then"] or "ping")
        replies = (each.app.heard[count] for each, count in zip(people, heard, strict=True))
        if all(reply == "{}" for reply in replies):
            return


def in_turn(people):
    settle(*people)
    movers = [each for each in people if state(each) == "turn"]
    return movers[0] if movers else None


def play(people, *, until=lambda deal: False, choose=rule_of_thumb):
    """Until nobody among them is to move."""
    while (mover := in_turn(people)) and not until(seat(mover).deal):
        mover.send("move", choose(seat(mover).deal))
    return people


def sit(room, game, count, *, name="kitchen", more=""):
    people = [room.pupil(f"{name}-{n}", f"table={name}&game={game}{more}") for n in range(count)]
    settle(*people)
    return people


def seat_class(room, count, game="pidro", how="random"):
    people = [room.pupil(str(number)) for number in range(count)]
    teacher = room.teacher().go("together").send("seat", how, game=game, bots="gentle")
    settle(*people)
    return teacher, people


def stored_deal(room, person):
    return tables.deal_numbered(room.db, seat(person).live_deal.id)


def let_time_pass(room, seconds):
    room.db.write("UPDATE deals SET moved_at = moved_at - ?", seconds)
    room.school.started -= seconds
