"""One file that holds everything. docs/backups.md describes it."""
