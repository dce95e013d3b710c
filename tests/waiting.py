import asyncio
import time
from concurrent.futures import ThreadPoolExecutor


def run_alone(coroutine):
    """In a thread of its own, because Playwright keeps an event loop running in this one."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, coroutine).result()


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True
