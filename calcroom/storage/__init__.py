"""Where the data is kept, who may use it, and which version and secret key it is at."""
