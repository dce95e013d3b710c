import pytest

from tests.school.people import Room


@pytest.fixture
def room(tmp_path):
    """A teacher's laptop."""
    with Room(tmp_path) as room:
        yield room


@pytest.fixture
def public(tmp_path):
    """A school's server."""
    with Room(tmp_path, "https://school.example/cards/") as room:
        yield room
