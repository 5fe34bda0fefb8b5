"""Games of two to four players, in a session or against robots."""
