from django.db import models

from classroom.models import Classroom, Seat, Student


class RobotWin(models.Model):
    """The game in which a student first beat one robot of the ladder."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="+")
    game = models.UUIDField()  # Not a foreign key, since a win outlasts last year's class.
    rung = models.PositiveSmallIntegerField()
    made_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"rung {self.rung}"


class DailyHand(models.Model):
    """A class's Hand of the Day."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="+", db_index=False)
    day = models.DateField()  # In the class's zone.
    deals = models.JSONField()  # By level: the same cards, with that level's Result and rules.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["classroom", "day"], name="one_hand_a_day")]

    def __str__(self) -> str:
        return f"hand of {self.day}"


class DailyHandGame(models.Model):
    """A student's game of a Hand of the Day, with the first way that they found."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    # Null once they have moved to another class, and the old one has been erased.
    hand = models.ForeignKey(DailyHand, models.SET_NULL, null=True, related_name="games")
    result = models.PositiveSmallIntegerField()
    solved_at = models.DateTimeField(null=True)
    written = models.TextField(blank=True)
    steps = models.JSONField(default=list)  # From `way_of`, so their order makes no difference.

    def __str__(self) -> str:
        return f"{self.written or 'no way yet'} for {self.result}"
