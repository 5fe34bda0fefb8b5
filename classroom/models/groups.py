"""Named groups within a class. Only teachers see them."""

import uuid
from typing import Final

from django.db import models
from django.utils.translation import gettext_lazy as _

from classroom.models.classes import Classroom, Enrolment, validate_name
from classroom.rosters.names import MAX_NAME_LENGTH

MAX_GROUPS: Final = 50  # In one class.


class StudentGroup(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="groups")
    name = models.CharField(_("group name"), max_length=MAX_NAME_LENGTH, validators=[validate_name])
    # Enrolments, so that whoever leaves the class leaves its groups.
    members = models.ManyToManyField(Enrolment, related_name="groups")

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name

    @property
    def student_ids(self) -> list[uuid.UUID]:
        return [each.student_id for each in self.members.all()]
