"""The class server's start, size and speed: python -m benchmarks.classroom [CLASSES]

The pupils are protocol clients, since so many browsers would measure this machine rather than the
server. Taps and bytes are measured in one real Chromium.
"""

import asyncio
import re
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from urllib.parse import urlencode

import psutil
from playwright.async_api import Page, async_playwright

from benchmarks.pupil import Pupil
from tests.browser.servers import teaching
from widgets.network import free_port

PUPILS, ARRIVAL_SECONDS, TAPS = 30, 10, 100
PLAYERS = 3
WORK_SECONDS, SECONDS_A_TAP, SECONDS_A_PING = 60, 5, 2.5
LESSON = "lesson=pidro-six-cards"
# From the click to the feedback being in the page.
TAP = """card => new Promise(done => {
  const start = performance.now();
  const watch = new MutationObserver(() => {
    watch.disconnect();
    done(performance.now() - start);
  });
  watch.observe(document.querySelector('[role="status"]'), {childList: true});
  document.querySelector(`[data-card="${card}"]`).click();
})"""


def p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def megabytes() -> float:
    """The server with its workers (PSS)."""
    children = psutil.Process().children(recursive=True)
    return float(sum(each.memory_full_info().pss for each in children)) / 1e6


async def work(pupil: Pupil, number: int, count: int, join: str) -> list[float]:
    """Seconds to each answer. A few pupils play the strong bots, and so wake the workers."""
    await asyncio.sleep(ARRIVAL_SECONDS * number / count)
    plays = number < PLAYERS
    task = f"play=preferenssi&seed={number}&level=strong" if plays else LESSON
    await pupil.arrive(f"{task}&{join}")
    chance, waits = Random(number), []
    tasks = [("move", "5D"), ("hint", ""), ("move", "AS"), ("step", "discard")]
    await asyncio.sleep(chance.uniform(0, SECONDS_A_TAP))
    for tap in range(WORK_SECONDS // SECONDS_A_TAP):
        start = time.perf_counter()
        await pupil.send(*((("move", "pass"), ("again", ""))[tap % 2] if plays else tasks[tap % 4]))
        waits.append(time.perf_counter() - start)
        while pupil.scene["then"]:
            await pupil.send("think")
        await asyncio.sleep(SECONDS_A_PING)
        await pupil.send("ping")
        await asyncio.sleep(max(0, start + SECONDS_A_TAP - time.perf_counter()))
    return waits


async def taps(page: Page) -> list[float]:
    times = []
    for count in range(TAPS):
        times.append(await page.evaluate(TAP, ("5D", "3H")[count % 2]))
        await asyncio.sleep(0.1)
    return times


async def in_browser(address: str) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(viewport={"width": 360, "height": 640})
        await page.goto(f"{address}?{LESSON}")
        await page.wait_for_selector("[data-card]")
        sizes = await page.evaluate("performance.getEntries().map(each => each.transferSize ?? 0)")
        print(f"first load: {sum(sizes) / 1000:.0f} kB")
        print(f"tap to feedback, median: {statistics.median(await taps(page)):.0f} ms")
        await browser.close()


async def classes(first_link: str, count: int) -> list[tuple[Pupil, str]]:
    """A teacher for each class, and the part of a link that joins it."""
    links, first = [first_link], await Pupil.teacher(first_link, "class=teachers")
    for number in range(1, count):
        await first.send("check", fields={"name": str(number)})
        links.append(first.scene["work"][1]["text"])
    teachers = [await Pupil.teacher(link, "class=join") for link in links]
    return [(each, re.findall(r"join=\w+", str(each.scene))[0]) for each in teachers]


async def send(teacher: Pupil, task: str, pupils: list[Pupil]) -> float:
    """Seconds until every pupil has the new screen."""
    await teacher.send("open", urlencode({"class": "assignment", "task": task}))
    for each in pupils:
        each.has_news = False
        await each.send("ping")
    start = time.perf_counter()
    await asyncio.gather(teacher.send("send"), *(each.follow_news() for each in pupils))
    return time.perf_counter() - start


async def watch(teacher: Pupil) -> None:
    """Her live view asks for news as a page does."""
    await teacher.send("open", urlencode({"class": "assignment", "plan": "pidro-rules"}))
    await teacher.send("assign")
    await teacher.send("open", "class=live")
    for _ in range(int((ARRIVAL_SECONDS + WORK_SECONDS) / SECONDS_A_PING)):
        await asyncio.sleep(SECONDS_A_PING)
        await teacher.send("ping")


async def measure(address: str, teachers_link: str, count: int) -> None:
    await in_browser(address)
    groups = await classes(teachers_link, count)
    watching = asyncio.gather(*(watch(teacher) for teacher, _ in groups))
    pupils = [Pupil(address) for _ in range(count * PUPILS)]
    each_pupils = await asyncio.gather(
        *(work(each, n, len(pupils), groups[n % count][1]) for n, each in enumerate(pupils))
    )
    await watching
    waits = [1000 * wait for own in each_pupils for wait in own]
    print(f"{len(waits)} taps: median {statistics.median(waits):.0f} ms, p95 {p95(waits):.0f} ms")
    print(f"memory: {megabytes():.0f} MB")
    teacher, hers = groups[0][0], pupils[::count]
    for task in "lesson=pidro-points", "quiz=pidro-exit":
        print(f"{task} reached {len(hers)} pupils in {await send(teacher, task, hers):.2f} s")
    start = time.perf_counter()
    await asyncio.gather(*(each.send("open", each.scene["actions"][-1]["value"]) for each in hers))
    print(f"all tap Start at once: the last has cards in {time.perf_counter() - start:.2f} s")


@contextmanager
def school() -> Iterator[tuple[str, str]]:
    """A server for many teachers, with no proxy before it."""
    port = free_port(0)
    options = f"--port={port}", f"--public-url=http://127.0.0.1:{port}/"
    with tempfile.TemporaryDirectory() as folder, teaching(Path(folder), *options) as links:
        yield links


if __name__ == "__main__":
    started = time.perf_counter()
    with school() as (address, link):
        print(f"ready in {time.perf_counter() - started:.1f} s")
        asyncio.run(measure(address, link, int(sys.argv[1]) if sys.argv[1:] else 1))
