"""A student's games, move by move, for their teacher."""
