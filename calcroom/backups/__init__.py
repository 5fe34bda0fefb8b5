"""One file that holds everything. docs/deployment/backups.md describes it."""
