"""Calculae in the API."""
