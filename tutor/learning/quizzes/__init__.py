"""Quizzes: questions made from random positions, with keys that the engine computes."""
