"""The cards that each child has won and spent. What they have is the sum of their rows."""

from django.db import models

from classroom.models.classes import Student


class CardEntry(models.Model):
    """It belongs to the child and not to a class, so cards outlast a move or a school year."""

    class Reason(models.TextChoices):
        WON = "won"  # In one game on one day.
        BONUS = "bonus"  # For finishing a game of the Daily Deal.
        SPENT = "spent"

    student = models.ForeignKey(Student, models.CASCADE, related_name="cards", db_index=False)
    day = models.DateField()  # In the class's zone.
    reason = models.CharField(max_length=8, choices=Reason)
    amount = models.IntegerField()  # Below zero if spent.
    game = models.UUIDField(null=True)  # Not a foreign key, since the game may be erased first.
    item = models.CharField(max_length=32, blank=True)  # What was bought.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "student", "reason", "day"], name="paid_once"),
            models.UniqueConstraint(
                fields=["student", "item"], condition=~models.Q(item=""), name="bought_once"
            ),
        ]
        indexes = [models.Index(fields=["student", "day"], name="cards_by_day")]

    def __str__(self) -> str:
        return f"{self.amount} {self.reason} by {self.student_id}"
