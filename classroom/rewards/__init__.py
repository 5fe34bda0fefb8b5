"""What a child can win. Pure: no database, clock or hidden randomness."""
