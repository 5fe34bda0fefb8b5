"""The names that are stored in rows and in queued messages, and so can never change."""

from typing import Final

from django.db import models

KEY: Final = "calculae"
TABLES: Final = "tables"  # The mode of a session.
HELD: Final = "held"  # The `wait` of a table whose last player was removed. Its clocks are stopped.

RESTOCK: Final = "classroom.restock"
DEAL_TABLE: Final = "classroom.deal_table"


class Mode(models.TextChoices):
    """Of a seat."""

    DRILL = "drill"
    DAILY = "daily"
    CLASSIC = "classic"
    ROBOTS = "robots"
    LADDER = "ladder"
    DAILY_HAND = "daily_hand"
    TABLE = "table"
    TOGETHER = "together"
    ONE_HAND = "one_hand"
