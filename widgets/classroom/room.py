"""What the open pages of a class share."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from tutor.app.app import App, Host
from tutor.app.class_page import ClassPage
from tutor.app.in_class import PupilApp, TeacherApp
from tutor.classroom.database import TEACHER, Database

MESSAGES_A_SECOND, BURST = 40, 200
MOST_PAGES = 12
# A large message costs as much as many small ones.
_CHARACTERS_A_MESSAGE = 50_000


@dataclass
class Device:
    """One browser. Its pages take turns, so it can keep only one thread and one worker busy."""

    nudges: list[Callable[[], None]] = field(default_factory=list)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    unanswered: int = 0
    allowance: float = BURST
    checked: float = field(default_factory=time.monotonic)

    def seconds_to_wait(self, size: int) -> float:
        now = time.monotonic()
        earned = (now - self.checked) * MESSAGES_A_SECOND
        self.allowance = min(BURST, self.allowance + earned) - 1 - size // _CHARACTERS_A_MESSAGE
        self.checked = now
        return max(0, -self.allowance / MESSAGES_A_SECOND)


class Room:
    """The devices that are here. `capacity` is the most pupils' devices at once."""

    def __init__(self, database: Database, host: Host, join_address: str, capacity: int) -> None:
        self.database, self.host = database, host
        self.join_address, self.capacity = join_address, capacity
        self.devices: dict[str, Device] = {}
        # Apps run in threads, so that one that waits for a worker or the disk stops no other.
        self.threads = ThreadPoolExecutor(capacity + 1)

    def has_room_for(self, name: str) -> bool:
        if name in self.devices:
            return len(self.devices[name].nudges) < MOST_PAGES
        return name == TEACHER or len(self.devices.keys() - {TEACHER}) < self.capacity

    def enter(self, name: str, nudge: Callable[[], None]) -> ClassPage:
        self.devices.setdefault(name, Device()).nudges.append(nudge)
        self.database.online.add(name)
        return ClassPage(lambda: self._app(name))

    def leave(self, name: str, nudge: Callable[[], None]) -> None:
        self.devices[name].nudges.remove(nudge)
        self._forget_if_gone(name)

    def _forget_if_gone(self, name: str) -> None:
        """Not while it has work under way, or each reload could start more of it."""
        device = self.devices[name]
        if not device.nudges:
            self.database.online.discard(name)
            if not device.unanswered:
                del self.devices[name]

    def _app(self, name: str) -> App:
        if name == TEACHER:
            return TeacherApp(self.database, self.join_address, self.host)
        return PupilApp(self.database, name, self.host)

    async def answer(self, name: str, page: ClassPage, text: str | bytes) -> str:
        device, plans = self.devices[name], self.database.plans_made
        device.unanswered += 1
        try:
            async with device.turn:
                if wait := device.seconds_to_wait(len(text)):
                    await asyncio.sleep(wait)
                reply = await asyncio.wrap_future(self.threads.submit(page.answer, text))
        finally:
            device.unanswered -= 1
            self._forget_if_gone(name)
        if name == TEACHER and self.database.plans_made != plans:
            self._nudge_pupils()
        return reply

    def _nudge_pupils(self) -> None:
        for name, device in list(self.devices.items()):
            if name != TEACHER:
                for nudge in device.nudges:
                    nudge()
