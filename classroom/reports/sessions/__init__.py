"""A session as its students, its teacher and its projector see it."""
