"""What is taught and how it is marked: lessons, quizzes, drills and problems."""
