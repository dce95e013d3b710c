"""A teacher's own lessons: proving one, and the draft that the editor changes."""
