"""The names that are stored in rows, and so can never change."""

from typing import Final

KEY: Final = "facts"

# The modes of its seats. The last is also the mode of a session.
DRILL: Final = "flip_drill"
DAILY: Final = "flip_daily"
FREE: Final = "flip"
TOGETHER: Final = "flip_together"
