"""Calculation, as its players and their teachers see it."""
