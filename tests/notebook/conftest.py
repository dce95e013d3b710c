import pytest

import widgets


@pytest.fixture(autouse=True)
def english():
    widgets.speak("en")
    yield
    widgets.speak(None)


@pytest.fixture(autouse=True)
def drafts(tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.notebook.keeping.DRAFTS", tmp_path / "drafts")
    return tmp_path / "drafts"
