"""A class of 30 on `korttikoulu class` and on stock Voilà: python -m benchmarks.classroom

The 30 are protocol clients, since 30 browsers would measure this machine rather than the server.
Taps and bytes are measured in one real Chromium.
"""

import asyncio
import shutil
import socket
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from playwright.async_api import Page, async_playwright
from tornado.httpclient import HTTPClientError

from benchmarks.pupil import NoWidget, Pupil
from tests.browser.servers import serving
from widgets.voila.folders import NOTEBOOKS

PUPILS, ARRIVAL_SECONDS, TAPS, ACTIONS = 30, 10, 100, 1000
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
FAILURES = (NoWidget, TimeoutError, HTTPClientError)
Figures = dict[str, float]


def p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def kernels(naming: str = "kernel-") -> list[psutil.Process]:
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if any(naming in part for part in process.cmdline()):
                found.append(process)
    return found


async def arrive(pupil: Pupil, delay: float) -> float | None:
    await asyncio.sleep(delay)
    start = time.perf_counter()
    try:
        await pupil.arrive(LESSON)
    except FAILURES:
        return None
    return time.perf_counter() - start


async def resumes(pupil: Pupil) -> bool:
    with suppress(*FAILURES):
        await pupil.send("move", "AS")
        before = pupil.scene["stage"]
        await pupil.reload()
        return bool(pupil.scene["stage"] == before)
    return False


async def growth(pupil: Pupil) -> float:
    """Megabytes gained over the actions, after the first hundred have filled the caches."""
    [kernel], sizes = kernels(pupil.kernel), []
    for count in range(ACTIONS + 100):
        await pupil.send(
            *(("move", "5D"), ("hint",), ("move", "AS"), ("step", "discard"))[count % 4]
        )
        await asyncio.sleep(0.02)
        sizes.append(kernel.memory_info().rss)
    return (sizes[-1] - sizes[99]) / 1e6


async def work(pupil: Pupil, delay: float) -> None:
    """One action every two seconds: faster than any pupil reads."""
    await asyncio.sleep(delay)
    while True:
        await pupil.send("move", "5D")
        await asyncio.sleep(2)


async def taps(page: Page, gap: float = 0.1) -> list[float]:
    times = []
    for count in range(TAPS):
        times.append(await page.evaluate(TAP, ("5D", "3H")[count % 2]))
        await asyncio.sleep(gap)
    return times


async def in_browser(address: str, pupils: list[Pupil]) -> Figures:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(viewport={"width": 360, "height": 640})
        # Stock Voilà asks other hosts for styles. They are refused here, and so not counted.
        await page.route("https://**", lambda route: route.abort())
        await page.goto(f"{address}?{LESSON}", timeout=120_000)
        await page.wait_for_selector("[data-card]", timeout=120_000)
        sizes = await page.evaluate("performance.getEntries().map(each => each.transferSize ?? 0)")
        alone, hurried = await taps(page), await taps(page, gap=0)
        busy = [
            asyncio.create_task(work(pupil, 2 * n / len(pupils))) for n, pupil in enumerate(pupils)
        ]
        loaded = await taps(page)
        for task in busy:
            task.cancel()
        await browser.close()
    return {
        "first load, MB": sum(sizes) / 1e6,
        "tap median, ms": statistics.median(alone),
        "tap median back to back, ms": statistics.median(hurried),
        "tap p95 while 30 work, ms": p95(loaded),
    }


async def measure(address: str) -> Figures:
    pupils = [Pupil(address) for _ in range(PUPILS)]
    waits = await asyncio.gather(
        *(arrive(each, ARRIVAL_SECONDS * n / PUPILS) for n, each in enumerate(pupils))
    )
    ready = [wait for wait in waits if wait is not None]
    pupils = [pupil for pupil, wait in zip(pupils, waits, strict=True) if wait is not None]
    sizes = [kernels(pupil.kernel)[0].memory_full_info().pss / 1e6 for pupil in pupils]
    figures = {
        "arrived with a widget": len(ready),
        "ready p95, s": p95(ready),
        "MB a learner (PSS)": statistics.mean(sizes),
    }
    figures["growth over 1,000 actions, MB"] = await growth(pupils[0])
    before = len(kernels())
    resumed = await asyncio.gather(*map(resumes, pupils))
    await asyncio.sleep(6)
    figures |= {
        "resumed after a reload": sum(resumed),
        "kernels left behind": len(kernels()) - before,
    }
    # Those who lost their place work on from the start, so that the load is the same.
    return figures | await in_browser(address, [pupil for pupil in pupils if pupil.scene])


def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    stock = [
        "voila",
        str(NOTEBOOKS / "app.ipynb"),
        "--Voila.ip=127.0.0.1",
        "--VoilaConfiguration.allow_template_override=NO",
    ]
    commands = {
        "class": ["tutor.cli", "class", "--host", "127.0.0.1", "--data", "."],
        "stock": stock,
    }
    results = {}
    for name in sys.argv[1:] or commands:
        with tempfile.TemporaryDirectory() as folder:
            start = time.perf_counter()
            with serving(
                [sys.executable, "-m", *commands[name], "--no-browser", f"--port={port}"],
                Path(folder),
            ) as address:
                results[name] = {"warm-up, s": time.perf_counter() - start} | asyncio.run(
                    measure(address)
                )
    print("| |", " | ".join(results), "|")
    for figure in next(iter(results.values())):
        print("|", figure, "|", " | ".join(f"{each[figure]:.3g}" for each in results.values()), "|")


if __name__ == "__main__":
    main()
