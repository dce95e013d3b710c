"""How much of something may be done: a burst at once, and then a steady rate."""

import time
from threading import Lock

_MOST_REMEMBERED = 10_000


class Allowance:
    """It grows by `rate` a second, up to `burst`."""

    def __init__(self, burst: float, rate: float) -> None:
        self.burst, self.rate = burst, rate
        self._left, self._checked = burst, time.monotonic()

    @property
    def left(self) -> float:
        return min(self.burst, self._left + (time.monotonic() - self._checked) * self.rate)

    def spend(self, amount: float = 1) -> None:
        self._left, self._checked = self.left - amount, time.monotonic()

    def seconds_until(self, amount: float) -> float:
        return max(0, (amount - self.left) / self.rate)


class Allowances:
    """An allowance for each of many. Those that were spent longest ago are forgotten first."""

    def __init__(self, burst: float, rate: float) -> None:
        self.burst, self.rate = burst, rate
        self._each: dict[str, Allowance] = {}
        self._turn = Lock()

    def seconds_to_wait(self, who: str) -> float:
        allowance = self._each.get(who)
        return allowance.seconds_until(1) if allowance else 0

    def spend(self, who: str) -> None:
        with self._turn:
            self._each[who] = self._each.pop(who, Allowance(self.burst, self.rate))
            self._each[who].spend()
            if len(self._each) > _MOST_REMEMBERED:
                del self._each[next(iter(self._each))]
