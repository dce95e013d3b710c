"""The teacher's class view, reports and handouts."""
