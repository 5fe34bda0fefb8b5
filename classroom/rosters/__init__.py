"""Class lists in, names and problems out. Pure."""
