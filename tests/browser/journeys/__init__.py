"""What learners and teachers do, from the first tap to the last."""
