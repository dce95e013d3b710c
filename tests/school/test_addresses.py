"""Which address the QR code shows."""

from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tutor.cli import main
from tutor.school.store import teachers
from widgets import network
from widgets.classroom import laptop

INTERFACES = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "eth0": "169.254.3.3",
    "off": "10.0.0.2",
    "Ethernet 2": "10.8.0.5",
    "Wi-Fi": "192.168.1.7",
}


@pytest.fixture
def bound(monkeypatch):
    """The laptop has these interfaces. Nothing is really opened on them."""
    family = network.socket.AF_INET
    entries = {name: [SimpleNamespace(family=family, address=a)] for name, a in INTERFACES.items()}
    states = {name: SimpleNamespace(isup=name != "off") for name in INTERFACES}
    monkeypatch.setattr(network.psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(network.psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(laptop, "bind_sockets", lambda port, host, family: [(host, port)])
    return []


def test_only_real_interfaces_are_offered_and_virtual_ones_last(bound):
    assert list(network.local_networks()) == ["Ethernet 2", "Wi-Fi", "docker0"]


def test_she_switches_the_qr_code_from_a_vpn_and_the_choice_is_remembered(room, bound):
    address = room.school.address = laptop.LaptopAddress(None)
    address.on_listening = bound.extend
    address.use(address.first_choice(""), 8866)
    teacher = room.teacher().go("join")
    before = teacher.blocks("qr")
    assert '"10.8.0.5:8866"' in teacher.shown
    teacher.tap("Wi-Fi").tap("Wi-Fi")
    assert '"192.168.1.7:8866"' in teacher.shown and teacher.blocks("qr") != before
    assert teacher.send("switch", "off").tone == "refused"
    assert bound == [("192.168.1.7", 8866)]
    assert (
        laptop.LaptopAddress(None).first_choice(teachers.chosen_network(room.db)) == "192.168.1.7"
    )


def test_a_given_host_is_the_only_one(bound):
    address = laptop.LaptopAddress("127.0.0.1")
    assert (address.choices(), address.first_choice("Wi-Fi")) == ({}, "127.0.0.1")


@pytest.mark.parametrize(
    "url", ["school.example", "http://school.example", "https://", "https://a:x/", "https://a/?b"]
)
def test_a_public_address_must_be_plain_https(url, tmp_path):
    refused = CliRunner().invoke(main, ["class", f"--public-url={url}", f"--data={tmp_path}"])
    assert refused.exit_code == 2 and "--public-url" in refused.output
