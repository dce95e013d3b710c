# A notebook that had to wait for the list of fonts would say so, and differ from its saved output.
import matplotlib.font_manager  # noqa: F401
import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The translations share their code, so the quick suite runs only the Finnish notebooks."""
    for item in items:
        if item.path.suffix == ".ipynb" and item.path.parent.name in ("sv", "en"):
            item.add_marker(pytest.mark.slow)
