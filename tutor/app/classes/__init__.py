"""The app on a class server: for a teacher, a pupil, or a guest who is in no class."""
