"""Every shared write. A service checks, changes under a lock, and announces after commit."""
