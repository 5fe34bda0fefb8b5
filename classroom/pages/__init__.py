"""HTML views and forms."""
