"""Each activity's own routes, and where its answers differ from its classes."""
