"""Calculation: a patience puzzle of counting on."""
