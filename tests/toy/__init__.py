"""A whole third activity, to show that one needs nothing outside its own package."""
