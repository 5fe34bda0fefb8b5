from django.db import models

from classroom.models import Seat


class Tally(models.Model):
    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True)
    played = models.PositiveSmallIntegerField(default=0)
    solved = models.PositiveSmallIntegerField(default=0)

    def __str__(self):
        return f"{self.solved} of {self.played}"
