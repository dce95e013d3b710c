"""One pupil's results in brief, and the codes that carry them to a teacher."""
