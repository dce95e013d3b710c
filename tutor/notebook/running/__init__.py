"""Running a learner's own code, and telling them how it went."""
