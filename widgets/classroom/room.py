"""The devices that are connected, and the threads in which their messages are answered."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from tutor.app.classes.page import ClassPage
from tutor.core.messages import Message
from tutor.school.allowance import Allowance
from tutor.school.school import School
from tutor.school.store.teachers import MOST_TEACHERS

MESSAGES_A_SECOND, BURST = 40, 200
MOST_PAGES = 12
# A large message costs as much as many small ones.
_CHARACTERS_A_MESSAGE = 50_000


@dataclass
class Device:
    """One browser. Its pages take turns, so it can keep only one thread and one worker busy."""

    name: str
    is_teachers: bool = False
    pages: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    unanswered: int = 0
    allowance: Allowance = field(default_factory=lambda: Allowance(BURST, MESSAGES_A_SECOND))

    def seconds_to_wait(self, size: int) -> float:
        self.allowance.spend(1 + size // _CHARACTERS_A_MESSAGE)
        return self.allowance.seconds_until(0)


class Room:
    """`capacity` is the most pupils' devices at once.

    `on_fault` hears when the database begins to fail, which may keep her view from opening.
    """

    def __init__(self, school: School, capacity: int, on_fault: Callable[[Message], None]) -> None:
        self.school, self.capacity = school, capacity
        self.on_fault, self._told = on_fault, school.db.fault
        self.devices: dict[str, Device] = {}
        # Apps run in threads, so that one that waits for a worker or the disk stops no other.
        self.threads = ThreadPoolExecutor(capacity + MOST_TEACHERS)

    def has_room_for(self, name: str, *, is_teachers: bool) -> bool:
        if name in self.devices:
            return self.devices[name].pages < MOST_PAGES
        pupils = sum(not device.is_teachers for device in self.devices.values())
        return is_teachers or pupils < self.capacity

    def enter(self, name: str, *, is_teachers: bool) -> Device:
        device = self.devices.setdefault(name, Device(name, is_teachers))
        device.pages += 1
        return device

    def leave(self, device: Device) -> None:
        device.pages -= 1
        self._forget_if_gone(device)

    def _forget_if_gone(self, device: Device) -> None:
        """Not while it has work under way, or each reload could start more of it."""
        if not (device.pages or device.unanswered) and self.devices.get(device.name) is device:
            del self.devices[device.name]

    async def answer(self, device: Device, page: ClassPage, text: str | bytes) -> str:
        device.unanswered += 1
        try:
            async with device.turn:
                if wait := device.seconds_to_wait(len(text)):
                    await asyncio.sleep(wait)
                reply = await asyncio.wrap_future(self.threads.submit(page.answer, text))
        finally:
            device.unanswered -= 1
            self._forget_if_gone(device)
        if self.school.db.fault != self._told:
            self._told = self.school.db.fault
            if self._told:
                self.on_fault(self._told)
        return reply
