"""Scenes drawn by the page's own code, with no server."""
