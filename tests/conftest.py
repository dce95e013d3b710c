# A notebook that had to wait for the list of fonts would say so, and differ from its saved output.
import matplotlib.font_manager  # noqa: F401
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
