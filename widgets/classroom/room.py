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
from tutor.core.messages import Message

MESSAGES_A_SECOND, BURST = 40, 200
MOST_PAGES = 12
# A large message costs as much as many small ones.
_CHARACTERS_A_MESSAGE = 50_000


@dataclass
class Device:
    """One browser. Its pages take turns, so it can keep only one thread and one worker busy."""

    name: str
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
    """The devices that are here. `capacity` is the most pupils' devices at once.

    `on_fault` hears when the database begins to fail, which may keep her view from opening.
    """

    def __init__(
        self,
        database: Database,
        host: Host,
        join_address: str,
        capacity: int,
        on_fault: Callable[[Message], None],
    ) -> None:
        self.on_fault, self._told = on_fault, database.fault
        self.database, self.host = database, host
        self.join_address, self.capacity = join_address, capacity
        self.devices: dict[str, Device] = {}
        # Apps run in threads, so that one that waits for a worker or the disk stops no other.
        self.threads = ThreadPoolExecutor(capacity + 1)

    def has_room_for(self, name: str) -> bool:
        if name in self.devices:
            return len(self.devices[name].nudges) < MOST_PAGES
        return name == TEACHER or len(self.devices.keys() - {TEACHER}) < self.capacity

    def enter(self, name: str, nudge: Callable[[], None]) -> Device:
        device = self.devices.setdefault(name, Device(name))
        device.nudges.append(nudge)
        self.database.online.add(name)
        return device

    def leave(self, device: Device, nudge: Callable[[], None]) -> None:
        device.nudges.remove(nudge)
        self._forget_if_gone(device)

    def _forget_if_gone(self, device: Device) -> None:
        """Not while it has work under way, or each reload could start more of it."""
        if not device.nudges and self.devices.get(device.name) is device:
            self.database.online.discard(device.name)
            if not device.unanswered:
                del self.devices[device.name]

    def page_for(self, name: str) -> ClassPage:
        return ClassPage(lambda: self._app(name))

    def _app(self, name: str) -> App:
        if name == TEACHER:
            return TeacherApp(self.database, self.join_address, self.host)
        return PupilApp(self.database, name, self.host)

    async def answer(self, device: Device, page: ClassPage, text: str | bytes) -> str:
        plans = self.database.plans_made
        device.unanswered += 1
        try:
            async with device.turn:
                if wait := device.seconds_to_wait(len(text)):
                    await asyncio.sleep(wait)
                reply = await asyncio.wrap_future(self.threads.submit(page.answer, text))
        finally:
            device.unanswered -= 1
            self._forget_if_gone(device)
        if self.database.fault != self._told:
            self._told = self.database.fault
            if self._told:
                self.on_fault(self._told)
        if device.name == TEACHER and self.database.plans_made != plans:
            self._nudge_pupils()
        return reply

    def _nudge_pupils(self) -> None:
        for name, device in list(self.devices.items()):
            if name != TEACHER:
                for nudge in device.nudges:
                    nudge()
