"""Serving the app with Voilà, and the notebooks with JupyterLab."""
