"""What `calcroom serve` and `calcroom worker` run: uvicorn, and the threads beside it."""
