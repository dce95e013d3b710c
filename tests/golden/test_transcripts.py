import pytest

from tests.golden.transcripts import FILES, replayed

LONG = ("further-lessons", "games", "rules")


@pytest.mark.parametrize(
    "path",
    [pytest.param(path, marks=[pytest.mark.slow] if path.stem in LONG else []) for path in FILES],
    ids=lambda path: path.stem,
)
def test_the_app_says_and_saves_what_it_did(path):
    recorded = path.read_text("utf-8")
    assert recorded.count("\n> ") > 20
    assert replayed(recorded).splitlines() == recorded.splitlines()
