import pickle

import pytest

from tests.golden.transcripts import FILES, replayed
from tutor.core.heavy import HeavyWork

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


@pytest.mark.slow
@pytest.mark.parametrize("name", ["games", "editor", "scorekeeping", "quizzes"])
def test_heavy_work_survives_the_way_to_a_worker_and_back(monkeypatch, name):
    jobs = []

    def copied(job):
        jobs.append(job)
        with monkeypatch.context() as worker:
            worker.setattr(HeavyWork, "run", None)
            return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job))()))

    monkeypatch.setattr(HeavyWork, "run", copied)
    recorded = next(path for path in FILES if path.stem == name).read_text("utf-8")
    assert replayed(recorded).splitlines() == recorded.splitlines()
    assert jobs
