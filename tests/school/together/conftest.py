from random import Random

import pytest

from tutor.school.together import dealing


@pytest.fixture(autouse=True)
def seeded_cards(monkeypatch, request):
    monkeypatch.setattr(dealing, "chance", Random(request.node.name))
