"""Teachers, students, classes and their work."""
