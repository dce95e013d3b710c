"""Lessons are data: read from TOML, run step by step, and proved by the same runner."""
