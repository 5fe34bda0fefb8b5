"""Searches over the rules. Pure: no database, clock or randomness."""
