"""Teachers' accounts, signing in, and the limits on wrong tries."""
