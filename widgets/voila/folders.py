"""Where the files that Jupyter reads are kept."""

from pathlib import Path

HERE = Path(__file__).parent
TEMPLATE = HERE / "template"
# A wheel carries the notebooks inside the package; a checkout has them beside it.
INSTALLED = (HERE.parent / "notebooks").is_dir()
NOTEBOOKS = HERE.parents[0 if INSTALLED else 1] / "notebooks"
JUPYTER_SETTINGS = (
    HERE.parent if INSTALLED else HERE.parents[1] / "binder"
) / "jupyter_server_config.py"
