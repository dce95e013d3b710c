"""Analysing a real deal, of which only some cards may be known."""
