"""How fast a card reaches the other seats: python -m benchmarks.tables

Thirty tables are in play. At ten, two people play against strong bots; the rest are full of people.
The pupils are protocol clients, and each thinks for 1 to 3 s over a move.
"""

import asyncio
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from benchmarks.classroom import megabytes, p95
from benchmarks.pupil import Pupil
from tests.browser.servers import teaching
from tutor.games import GAMES

TABLES, WITH_BOTS, PLAY_SECONDS = 30, 10, 90


class Table:
    """When its last card was sent, and the seconds until each other seat had it."""

    def __init__(self) -> None:
        self.card, self.sent_at, self.sender = "", 0.0, -1
        self.reached: set[int] = set()
        self.waits: list[float] = []

    def note(self, seat: int, scene: object) -> None:
        is_awaited = self.card and seat != self.sender and seat not in self.reached
        if is_awaited and f"'code': '{self.card}'" in str(scene):
            self.reached.add(seat)
            self.waits.append(time.perf_counter() - self.sent_at)


async def take_turn(pupil: Pupil, seat: int, table: Table, chance: Random) -> None:
    """Taps until the table takes a move. Only a card that is played to a trick is timed."""
    shown = pupil.scene["stage"][0]
    if any(each["do"] == "discard-plain" for each in pupil.scene["actions"]):
        return await pupil.send("discard-plain")
    calls = shown["calls"]
    offered = (
        [*calls["words"], *(each for rung in calls["rungs"] for each in rung)] if calls else []
    )
    cards = [card["code"] for card in shown["hand"]["cards"]]
    is_playing = not calls and (shown["trick"] or not shown["compact"])
    for move in [each["move"] for each in offered] or chance.sample(cards, len(cards)):
        if is_playing:
            table.card, table.sent_at, table.sender, table.reached = (
                move,
                time.perf_counter(),
                seat,
                set(),
            )
        await pupil.send("move", move)
        if not pupil.scene["feedback"]:
            return None
    return None


async def play(pupil: Pupil, seat: int, table: Table, chance: Random) -> None:
    while True:
        table.note(seat, [pupil.scene["frames"], pupil.scene["stage"]])
        onward = [each["do"] for each in pupil.scene["actions"] if each["do"] == "next-deal"]
        if pupil.scene["then"] or onward:
            await pupil.send(pupil.scene["then"] or onward[0])
        elif pupil.scene.get("playState") == "turn":
            await asyncio.sleep(chance.uniform(1, 3))
            await take_turn(pupil, seat, table, chance)
        else:
            await pupil.follow_news()


async def run_table(address: str, number: int) -> list[float]:
    await asyncio.sleep(number / 3)
    game, table = list(GAMES)[number % len(GAMES)], Table()
    people = [Pupil(address) for _ in range(2 if number < WITH_BOTS else GAMES[game].seats)]
    for each in people:
        await each.arrive(f"table={number}&game={game}")
    await people[-1].send("level", "strong")
    await people[-1].send("bots")
    seats = [
        play(each, seat, table, Random(f"{number} {seat}")) for seat, each in enumerate(people)
    ]
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*seats), PLAY_SECONDS)
    return table.waits


async def measure(address: str) -> None:
    each_tables = await asyncio.gather(*(run_table(address, n) for n in range(TABLES)))
    waits = [1000 * wait for own in each_tables for wait in own]
    print(f"{len(waits)} cards: median {statistics.median(waits):.0f} ms, p95 {p95(waits):.0f} ms")
    print(f"memory: {megabytes():.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, teaching(Path(folder)) as (address, _):
        asyncio.run(measure(address))
