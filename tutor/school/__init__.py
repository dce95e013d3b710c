"""What the class server knows: teachers, classes, pupils, their work and its marks."""
