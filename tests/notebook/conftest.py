import pytest

import widgets


@pytest.fixture(autouse=True)
def english():
    widgets.speak("en")
    yield
    widgets.speak(None)
