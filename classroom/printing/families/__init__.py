"""Pages for families, as PDF and for the browser."""
