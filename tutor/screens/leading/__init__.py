"""The teacher leading the whole class: its tables, a tournament, a question and the projector."""
