"""Whole games against the bots, the coach, and open-card problems. The learner is always seat 0."""
