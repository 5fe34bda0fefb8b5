"""What a teacher's request did, so that a repeat of it can do nothing more."""

from django.db import models
from django.utils import timezone

from classroom.models.accounts import Teacher


class Receipt(models.Model):
    """It holds keyed digests and ids, and never a name, PIN or token."""

    key = models.CharField(max_length=64, primary_key=True)
    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="+")
    body = models.CharField(max_length=64)
    outcome = models.TextField()  # The id of what was made, or the page that a form led to.
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"receipt for {self.outcome}"
