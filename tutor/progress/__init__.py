"""What is saved of a learner, its format, and merging it between devices."""
