"""Warm kernels, one for each device: handed out, kept across reloads, capped and culled."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from tutor.classroom.database import TEACHER

# Seconds for which a desk waits: for a page that never ran, and for one that has left.
UNCLAIMED = 30
ABANDONED = 20 * 60
# Starting more at once only makes each slower.
_AT_ONCE = 3


@dataclass
class Desk:
    """A kernel that has run the app's notebook, and the page that shows it."""

    kernel: str
    page: str
    device: str | None = None
    sockets: int = 0
    used: bool = False
    since: float = field(default_factory=time.monotonic)


@dataclass
class Kernels:
    """What desks need from the server."""

    start: Callable[[], Awaitable[Desk]]
    is_alive: Callable[[str], Awaitable[bool]]
    stop: Callable[[str], Awaitable[None]]
    # Told of every change of owner or connection.
    report: Callable[[Desk], None]


class Desks:
    """The kernels: warm ones, and one for each device."""

    def __init__(self, kernels: Kernels, capacity: int, warm: int) -> None:
        """`warm` kernels are kept running, taken or not, and always at least one spare."""
        self.kernels, self.capacity, self.warm = kernels, capacity, warm
        self.spare: asyncio.Queue[Desk | Exception] = asyncio.Queue()
        self.taken: dict[str, asyncio.Task[Desk]] = {}
        self._starting: set[asyncio.Task[None]] = set()
        self._slots = asyncio.Semaphore(_AT_ONCE)

    def _desks(self) -> list[Desk]:
        return [
            task.result() for task in self.taken.values() if task.done() and not task.exception()
        ]

    def at(self, kernel: str) -> Desk | None:
        return next((desk for desk in self._desks() if desk.kernel == kernel), None)

    def refill(self) -> list[asyncio.Task[None]]:
        wanted = max(self.warm, len(self.taken) + 1)
        running = (
            len(self._desks())
            + self.spare.qsize()
            + sum(not task.done() for task in self._starting)
        )
        tasks = [asyncio.create_task(self._start()) for _ in range(wanted - running)]
        self._starting = {task for task in self._starting if not task.done()} | set(tasks)
        return tasks

    async def _start(self) -> None:
        async with self._slots:
            try:
                self.spare.put_nowait(await self.kernels.start())
            except Exception as error:
                # Whoever waits for this desk hears of the failure, rather than waiting for ever.
                self.spare.put_nowait(error)
                raise

    async def _take(self, device: str) -> Desk:
        while True:
            self.refill()
            desk = await self.spare.get()
            if isinstance(desk, Exception):
                raise desk
            if await self.kernels.is_alive(desk.kernel):
                desk.device, desk.since = device, time.monotonic()
                self.kernels.report(desk)
                return desk
            await self.kernels.stop(desk.kernel)

    async def desk_for(self, device: str) -> Desk | None:
        """The device's own desk, or a new one; None if every desk is taken."""
        await self.sweep(only=device)
        if device not in self.taken and device != TEACHER and self._is_full():
            await self._free_longest_away()
        if device not in self.taken:
            if device != TEACHER and self._is_full():
                return None
            self.taken[device] = asyncio.create_task(self._take(device))
        desk = await asyncio.shield(self.taken[device])
        desk.since = time.monotonic()
        return desk

    def _is_full(self) -> bool:
        return len(self.taken.keys() - {TEACHER}) >= self.capacity

    async def _free_longest_away(self) -> None:
        """Its device loses nothing but a warm kernel: progress is not kept there."""
        away = [desk for desk in self._desks() if not desk.sockets and desk.device != TEACHER]
        desk = min(away, key=lambda desk: desk.since, default=None)
        if desk and desk.device and time.monotonic() - desk.since > UNCLAIMED:
            self._release(desk.device, desk)
            await self.kernels.stop(desk.kernel)

    def _release(self, device: str, desk: Desk) -> None:
        del self.taken[device]
        desk.device = None
        self.kernels.report(desk)

    def claim(self, desk: Desk) -> None:
        """A browser is loading the page, which on a slow line takes minutes."""
        desk.used, desk.since = True, time.monotonic()

    def connect(self, desk: Desk, change: int) -> None:
        desk.sockets, desk.used, desk.since = desk.sockets + change, True, time.monotonic()
        self.kernels.report(desk)

    async def sweep(self, only: str | None = None) -> None:
        """Frees desks whose kernel has died or whose device has gone."""
        for device, task in list(self.taken.items()):
            if only not in (None, device) or not task.done():
                continue
            if task.exception():
                self.taken.pop(device, None)
                continue
            desk = task.result()
            alive = await self.kernels.is_alive(desk.kernel)
            waited = time.monotonic() - desk.since > (ABANDONED if desk.used else UNCLAIMED)
            if self.taken.get(device) is task and (not alive or (waited and not desk.sockets)):
                self._release(device, desk)
                if alive and not desk.used:
                    self.spare.put_nowait(desk)
                else:
                    await self.kernels.stop(desk.kernel)
        if only is None:
            self.refill()
            while self.spare.qsize() > max(1, self.warm - len(self.taken)):
                if isinstance(extra := self.spare.get_nowait(), Desk):
                    await self.kernels.stop(extra.kernel)

    async def close(self) -> None:
        for task in self._starting:
            task.cancel()
        await asyncio.gather(*self._starting, return_exceptions=True)
