"""Aids for a beginner: terms explained in place, and the strip of a deal's phases."""
