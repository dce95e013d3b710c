"""Korttikoulu's ipywidgets. They work in JupyterLab and in Voilà."""

from widgets.views import Hand, Table, Tutor

__all__ = ["Hand", "Table", "Tutor"]
