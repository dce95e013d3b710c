"""Copies the English notebooks' code to the translations, and saves fresh outputs in them all.

python -m tests.notebook.refresh [NAME...]
"""

import sys

import nbformat
from nbclient import NotebookClient

from tutor.i18n import LANGUAGES
from widgets.voila.folders import NOTEBOOKS

_WIDGET = "application/vnd.jupyter.widget-view+json"


def refresh(name, language):
    path = NOTEBOOKS / language / name
    notebook, english = nbformat.read(path, 4), nbformat.read(NOTEBOOKS / "en" / name, 4)
    for cell, model in zip(notebook.cells, english.cells, strict=True):
        if cell.cell_type == "code":
            cell.source, cell.metadata = model.source, model.metadata
    folder = {"metadata": {"path": path.parent}}
    NotebookClient(
        notebook, resources=folder, record_timing=False, store_widget_state=False
    ).execute()
    notebook.metadata.language_info = {"name": "python"}
    # Without its kernel a widget is only an error message, so its still picture is saved instead.
    for output in (output for cell in notebook.cells for output in cell.get("outputs", ())):
        output.get("data", {}).pop(_WIDGET, None)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for name in sys.argv[1:] or sorted(path.name for path in NOTEBOOKS.glob("en/*.ipynb")):
        for language in LANGUAGES:
            refresh(name, language)
