"""What only a pupil of a class sees: who they are, the work that is set, and tests."""
