import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_alone(coroutine):
    """In a thread of its own, because Playwright keeps an event loop running in this one."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, coroutine).result()
