"""The JavaScript and the style sheets as the single texts that anywidget takes."""

from pathlib import Path

FOLDER = Path(__file__).parent
BUNDLE = FOLDER / "bundle.js"


def script() -> str:
    """The modules in `js/`, as `python -m widgets.frontend.build` last joined them."""
    return BUNDLE.read_text("utf-8")


def styles() -> str:
    return "\n".join(path.read_text("utf-8") for path in sorted(FOLDER.glob("css/*.css")))
