"""Choose what to deal. Pure: each dealer is handed its random generator."""
