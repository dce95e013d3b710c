"""The address of a teacher's laptop, which she can change to that of another of its networks."""

import socket
from collections.abc import Callable, Mapping

from tornado.netutil import bind_sockets

from tutor.core.messages import InputError
from tutor.school.school import Address
from widgets.network import local_networks

EVERY_ADDRESS = "0.0.0.0"


class LaptopAddress(Address):
    """It listens on a network only once she has chosen it, and only on `host` if that is given.

    Sockets that are opened later go to `on_listening`.
    """

    def __init__(self, host: str | None) -> None:
        super().__init__()
        self.host, self.port = host, 0
        self.on_listening: Callable[[list[socket.socket]], None] = lambda sockets: None
        self._heard: set[str] = set()

    def choices(self) -> Mapping[str, str]:
        return local_networks() if self.host in (None, EVERY_ADDRESS) else {}

    def first_choice(self, network: str) -> str | None:
        """On the network that she chose last time, if the laptop is on that one now."""
        if self.host not in (None, EVERY_ADDRESS):
            return self.host
        choices = self.choices()
        return choices.get(network) or next(iter(choices.values()), None)

    def use(self, host: str, port: int) -> None:
        self._heard.add(host)
        self.port, self.url = port, f"http://{host}:{port}/"

    def choose(self, network: str) -> None:
        if (host := self.choices().get(network)) is None:
            raise InputError("network-gone")
        if self.host is None and host not in self._heard:
            try:
                self.on_listening(bind_sockets(self.port, host, socket.AF_INET))
            except OSError as error:
                raise InputError("network-gone") from error
        self.use(host, self.port)
