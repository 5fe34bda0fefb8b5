from django.db import models

from classroom.models import Seat


class Placement(models.Model):
    """What a finished placement found. A student's first is the baseline for their growth."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="placement")
    made_at = models.DateTimeField()
    known = models.PositiveSmallIntegerField()  # Facts that the model then expected them to know.
    level = models.PositiveSmallIntegerField()  # That they were put at.

    def __str__(self) -> str:
        return f"{self.known} facts at level {self.level}"
