"""Scoring drills: endless examples from a seed, marked line by line."""
