"""What a student knows. Pure: no database, clock or hidden randomness."""
