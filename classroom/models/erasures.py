"""An erasure that has begun. It takes many short transactions, and this row outlasts them all."""

from django.db import models

from classroom.models.classes import Classroom, Student


class Erasure(models.Model):
    """Of what a student did in a class or, with no student, of the class itself.

    A student or class that is to go altogether has a blank name meanwhile.
    """

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="erasures")
    student = models.ForeignKey(Student, models.CASCADE, null=True, related_name="erasures")
    is_scrubbed = models.BooleanField(default=False)  # Its names have left the database's file.

    def __str__(self) -> str:
        return f"erasure in {self.classroom_id}"
