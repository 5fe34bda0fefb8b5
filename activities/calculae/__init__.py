"""Calculae: make the Result card from a hand of cards."""
