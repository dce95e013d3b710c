"""What a teacher can set, in a class or as homework, and how it is marked."""
