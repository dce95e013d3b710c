"""What a teacher gets to know: results, the codes that carry them, and a class's database."""
