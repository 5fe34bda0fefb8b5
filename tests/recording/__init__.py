"""Writes new files into tests/cases/released. pytest runs these modules only when given them."""
