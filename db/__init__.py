"""Database plumbing that knows nothing of classes or games."""
