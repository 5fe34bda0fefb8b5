"""How each of a student's puzzles went, and a session's deals.

The tables keep the names that they were released with.
"""

from typing import Final

from django.db import models

from classroom.models import Seat, Session

WRAPS: Final = "wraps"


class Puzzle(models.Model):
    class Outcome(models.TextChoices):
        WON = "won"
        LOST = "lost"  # Until the student takes moves back and wins after all.

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="puzzle")
    variant = models.CharField(max_length=16)
    number = models.PositiveIntegerField()
    level = models.PositiveSmallIntegerField(null=True)  # Null for a shuffle or a typed number.
    follows_results = models.BooleanField()
    is_replay = models.BooleanField()  # They have had this deal more than once, which is an aid.
    outcome = models.CharField(max_length=8, choices=Outcome, blank=True)
    is_in_play = models.BooleanField(default=True)  # Also again, after taking back a loss.
    placed = models.PositiveSmallIntegerField(default=0)  # When it last ended.
    to_place = models.PositiveSmallIntegerField()
    undos = models.PositiveSmallIntegerField(default=0)
    hints = models.PositiveSmallIntegerField(default=0)
    outlooks = models.PositiveSmallIntegerField(default=0)
    restarts = models.PositiveSmallIntegerField(default=0)
    played_at = models.DateTimeField()
    # The `mark` of each counting try, so that a report need not read the tries.
    marks = models.TextField(blank=True)

    class Meta:
        db_table = "classroom_puzzle"

    def __str__(self) -> str:
        return f"{self.variant} deal {self.number}"

    @property
    def aids(self) -> int:
        return self.undos + self.hints + self.outlooks + self.restarts + self.is_replay


class CountingTry(models.Model):
    """The first card offered to a place in a foundation, while its rank was hidden."""

    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="tries")
    step = models.PositiveSmallIntegerField()
    after = models.PositiveSmallIntegerField()
    offered = models.PositiveSmallIntegerField()
    correct = models.BooleanField()
    wraps = models.BooleanField()  # The count went past the highest rank.
    made_at = models.DateTimeField()

    class Meta:
        db_table = "classroom_countingtry"

    def __str__(self) -> str:
        return f"{self.after} + {self.step} = {self.offered}"

    @property
    def mark(self) -> str:
        """Counting past the highest rank is another skill, so it is kept apart from its step."""
        return f"{WRAPS if self.wraps else self.step}{'+' if self.correct else '-'} "


class SharedDeal(models.Model):
    """A deal that everyone in the room gets, as their first puzzle, or second …"""

    session = models.ForeignKey(Session, models.CASCADE, related_name="shared_deals")
    place = models.PositiveSmallIntegerField()
    number = models.PositiveIntegerField()
    level = models.PositiveSmallIntegerField(null=True)

    class Meta:
        db_table = "classroom_shareddeal"
        ordering = ["place"]
        constraints = [
            models.UniqueConstraint(fields=["session", "place"], name="one_deal_per_place")
        ]

    def __str__(self) -> str:
        return f"deal {self.number}"
