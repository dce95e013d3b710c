"""Searching the rule book."""

from tutor.search.query import Query

__all__ = ["Query"]
