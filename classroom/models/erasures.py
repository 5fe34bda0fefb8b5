"""An erasure that has begun. It takes many short transactions, and this row outlasts them all."""

from uuid import UUID

from django.db import models
from django.utils import timezone


class Erasure(models.Model):
    """Of one enrolment or, with none, of the class itself. It holds no name and no child's id."""

    classroom = models.UUIDField()
    enrolment = models.BigIntegerField(null=True, unique=True)
    begun_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"erasure in {self.classroom}"

    @classmethod
    def of_enrolments(cls) -> "models.QuerySet[Erasure, int | None]":
        return cls.objects.exclude(enrolment=None).values_list("enrolment", flat=True)

    @classmethod
    def covers_class(cls, id: UUID) -> bool:
        return cls.objects.filter(classroom=id, enrolment=None).exists()
