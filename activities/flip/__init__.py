"""Flip: quick recall of number facts."""
