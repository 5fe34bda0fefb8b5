"""What a request passes through on its way to a view. `settings.MIDDLEWARE` gives the order."""
