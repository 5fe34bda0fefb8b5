"""The names that are stored in rows and in queued messages, and so can never change."""

from typing import Final

KEY: Final = "calculation"
PUZZLE: Final = "puzzle"  # The mode of every seat.

RESTOCK_DEALS: Final = "classroom.restock_deals"
SEARCH: Final = "classroom.search"
