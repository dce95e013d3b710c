"""Lessons, quizzes, drills and the rule book."""
