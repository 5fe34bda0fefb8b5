"""PDFs of the pages for families. They are kept here because workers share no disk."""

import uuid

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models.classes import Classroom, Student


class FamilyBatch(models.Model):
    class Paper(models.TextChoices):
        A4 = "a4", _("A4")
        LETTER = "letter", _("US Letter")

    class Status(models.TextChoices):
        WORKING = "working"
        DONE = "done"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="family_batches")
    # Null is the whole class.
    student = models.ForeignKey(Student, models.CASCADE, null=True, related_name="+")
    students = models.JSONField()  # Their ids, in the order of the pages.
    with_links = models.JSONField(default=list)  # The ids of those whose page has a QR code.
    first_day = models.DateField(null=True)
    last_day = models.DateField()
    paper = models.CharField(max_length=8, choices=Paper)
    language = models.CharField(max_length=16)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()

    status = models.CharField(max_length=8, choices=Status, default=Status.WORKING)
    done = models.PositiveIntegerField(default=0)
    left_out = models.JSONField(default=list)  # The ids of those whose name is in no font.
    lacks_class_name = models.BooleanField(default=False)
    claimed_until = models.DateTimeField(null=True)  # A worker is on the next step.
    tries = models.PositiveSmallIntegerField(default=0)  # At that step.

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return f"{self.done} of {self.total} pages for {self.classroom_id}"

    @property
    def total(self) -> int:
        return len(self.students)

    @property
    def pages(self) -> int:
        return self.done - len(self.left_out)

    @property
    def has_pdf(self) -> bool:
        return self.status == self.Status.DONE and self.pages > 0

    @property
    def not_printed(self) -> list[Student]:
        students = Student.objects.filter(id__in=self.left_out)
        return sorted(students, key=self.classroom.place_of)

    @property
    def labels_not_printed(self) -> list[str]:
        return [self.classroom.label_of(each) for each in self.not_printed]

    @property
    def label(self) -> str:
        """Whose pages they are."""
        return self.classroom.label_of(self.student) if self.student else self.classroom.label


class FamilyPdf(models.Model):
    """Some of a batch's pages. A batch that is done has just one, with them all."""

    batch = models.ForeignKey(FamilyBatch, models.CASCADE, related_name="parts")
    content = models.BinaryField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"Pages of {self.batch_id}"
