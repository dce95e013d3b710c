"""Where to listen."""

import socket
from ipaddress import IPv4Address

import psutil
from tornado.netutil import bind_sockets

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8866
_VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtualbox",
    "vmware",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
)


class CannotListen(OSError):
    """The address or the port cannot be used."""


def local_networks() -> dict[str, str]:
    """This computer's addresses by the names of their interfaces, the likeliest first."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (
            name.lower().startswith(_VIRTUAL) or "vpn" in name.lower(),
            not IPv4Address(entry.address).is_private,
            entry.address,
            name,
        )
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET
        if not (IPv4Address(entry.address).is_loopback or IPv4Address(entry.address).is_link_local)
    ]
    networks: dict[str, str] = {}
    for *_, address, name in sorted(found):
        networks[f"{name} {len(networks) + 1}" if name in networks else name] = address
    return networks


def listen(host: str, port: int | None) -> list[socket.socket]:
    """On `host`, and on loopback too, so that the teacher's key need not cross the network."""
    # Saved progress belongs to the address, so the usual port is tried first.
    for candidate in (DEFAULT_PORT, 0) if port is None else (port,):
        try:
            sockets = bind_sockets(candidate, host, socket.AF_INET)
            if sockets[0].getsockname()[0] not in (LOOPBACK, "0.0.0.0"):
                sockets += bind_sockets(sockets[0].getsockname()[1], LOOPBACK)
        except OSError:
            continue
        return sockets
    raise CannotListen(f"{host}:{port or DEFAULT_PORT}")


def free_port(port: int | None, usual: int = DEFAULT_PORT) -> int:
    """For a server that opens its own socket on loopback. With no `port`, the usual one or any."""
    for candidate in (usual, 0) if port is None else (port,):
        try:
            with socket.create_server((LOOPBACK, candidate)) as probe:
                return int(probe.getsockname()[1])
        except OSError:
            continue
    raise CannotListen(f"{LOOPBACK}:{port}")
