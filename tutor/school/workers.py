"""A few processes for heavy work, with limits on its time and memory."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import LifoQueue

import psutil

from tutor.core.messages import InputError

SECONDS = 30
MOST_MEMORY = 500_000_000
_WATCH_SECONDS = 0.2
# Two at least, so that one pupil's slow job never keeps another's waiting.
_COUNT = min(4, max(2, os.cpu_count() or 1))


def _done(job: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return job(), None
    except Exception as error:
        return None, error


def _work(line: Connection) -> None:
    """It ends when the server does, even a killed one, because the line then closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Taps come first.
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)
    with suppress(EOFError, OSError):
        while True:
            line.send(_done(line.recv()))


class _Worker:
    """One process. It starts with its first job."""

    def __init__(self) -> None:
        self.process: multiprocessing.process.BaseProcess | None = None

    def _start(self) -> None:
        # Not forked, since the server has threads.
        context = multiprocessing.get_context("spawn")
        self.line, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=[theirs], daemon=True)
        self.process.start()
        theirs.close()

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.join()
            self.line.close()
            self.process = None

    def _is_done_within_limits(self) -> bool:
        assert self.process is not None
        deadline = time.monotonic() + SECONDS
        while not self.line.poll(_WATCH_SECONDS):
            memory = psutil.Process(self.process.pid).memory_info().rss
            if memory > MOST_MEMORY or time.monotonic() > deadline:
                return False
        return True

    def run(self, job: Callable[[], object]) -> tuple[object, Exception | None]:
        if not (self.process and self.process.is_alive()):
            self._start()
        with suppress(EOFError, OSError, psutil.Error):
            self.line.send(job)
            if self._is_done_within_limits():
                result, error = self.line.recv()
                return result, error
        self.stop()
        return None, InputError("class-too-heavy")


class Workers:
    """The one used last is used first, so a light class starts no more than it needs."""

    def __init__(self, count: int = _COUNT) -> None:
        self._all = [_Worker() for _ in range(count)]
        self._free: LifoQueue[_Worker] = LifoQueue()
        for worker in self._all:
            self._free.put(worker)

    def run(self, job: Callable[[], object]) -> object:
        """Waits for the result, in the calling thread."""
        worker = self._free.get()
        try:
            result, error = worker.run(job)
        finally:
            self._free.put(worker)
        if error:
            raise error
        return result

    def close(self) -> None:
        for worker in self._all:
            if process := worker.process:
                process.kill()
