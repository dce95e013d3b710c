"""Korttikoulu's ipywidgets. They work in JupyterLab and in Voilà."""

from widgets.views import Hand, Sheet, Table, Tutor

__all__ = ["Hand", "Sheet", "Table", "Tutor"]
