"""Wrong PINs and class codes. They are stored so that every process counts the same ones."""

from django.db import models

from classroom.models.classes import Student


class WrongPin(models.Model):
    """That a PIN was wrong. What was typed is not kept."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="wrong_pins")
    browser = models.CharField(max_length=20)  # A keyed digest.
    is_familiar = models.BooleanField()  # The class had used that browser.
    made_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"wrong PIN for {self.student_id}"


class WrongCodes(models.Model):
    """The count for one network, or for one browser that a student has used."""

    guesser = models.CharField(max_length=20, primary_key=True)  # A keyed digest.
    forgiven_at = models.DateTimeField()  # Each wrong code puts this a little later.
    expected = models.JSONField(default=list)  # The ids of classes whose codes work there anyway.

    def __str__(self) -> str:
        return f"wrong codes from {self.guesser}"
