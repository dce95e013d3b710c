"""A class of 30 against the strong bots, half at each game: python -m benchmarks.playing"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from benchmarks.classroom import ARRIVAL_SECONDS, PUPILS, megabytes, p95
from benchmarks.pupil import Pupil
from tests.browser.servers import teaching

PLAY_SECONDS = 90


async def play(pupil: Pupil, number: int) -> list[float]:
    """Seconds from each move to the bots' answer. A pupil thinks for 3 to 6 s over a move."""
    chance, waits = Random(number), []
    await asyncio.sleep(ARRIVAL_SECONDS * number / PUPILS)
    game = ("pidro", "preferenssi")[number % 2]
    await pupil.arrive(f"play={game}&seed={number}&level=strong")
    start = time.perf_counter()
    end = start + PLAY_SECONDS
    while start < end:
        if pupil.scene["then"]:
            await pupil.send("think")
            waits.append(time.perf_counter() - start)
        else:
            await asyncio.sleep(chance.uniform(3, 6))
            start = time.perf_counter()
            await _move(pupil, chance)
            if pupil.scene["then"]:
                continue
        start = time.perf_counter()
    return waits


async def _move(pupil: Pupil, chance: Random) -> None:
    """Passes when it can, and otherwise taps until the table takes a move."""
    if pupil.scene["key"] != "deal":
        return await pupil.send("next-deal")
    cards = [card["code"] for card in pupil.scene["stage"][0]["hand"]["cards"]]
    for move in "pass", "hold", "6", "H", *chance.sample(cards, len(cards)):
        before = pupil.scene["stage"][0]["caption"]
        await pupil.send("move", move)
        if (
            pupil.scene["then"]
            or pupil.scene["key"] != "deal"
            or pupil.scene["stage"][0]["caption"] != before
        ):
            return None
    return None


async def measure(address: str) -> None:
    pupils = [Pupil(address) for _ in range(PUPILS)]
    waits = [
        wait for own in await asyncio.gather(*map(play, pupils, range(PUPILS))) for wait in own
    ]
    print(f"answers: {len(waits)}; median {statistics.median(waits):.2f} s, p95 {p95(waits):.2f} s")
    print(f"memory: {megabytes():.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, teaching(Path(folder)) as (address, _):
        asyncio.run(measure(address))
