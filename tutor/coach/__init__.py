"""Hints with their reasons, warnings, the review and claims."""
