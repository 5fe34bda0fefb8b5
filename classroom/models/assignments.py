"""What a teacher sets, and each student's share of it."""

import uuid
from datetime import datetime, time
from typing import Final

from django.db import models
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.activity import ACTIVITIES, Activity, activity_choices, first_activity
from classroom.models.classes import Classroom, Student
from classroom.models.groups import StudentGroup
from classroom.models.settings import MAX_ROUNDS, Settings, WithSettings
from classroom.rosters.names import numbered

END_OF_DAY: Final = time(23, 59, 59)  # When work is due, if the teacher gave only a date.
STARTS_AT: Final = Coalesce("opens_at", "created_at")  # `Assignment.starts_at`, for queries.


class Assignment(WithSettings):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="assignments")
    title = models.CharField(_("title"), max_length=100, blank=True)
    # Tells apart those with no title. The words are not stored, so each reader has their own.
    number = models.PositiveSmallIntegerField(default=1, editable=False)
    game = models.CharField(max_length=16, choices=activity_choices, default=first_activity)
    whole_class = models.BooleanField(default=True)  # Students who join later get it too.
    group = models.ForeignKey(
        StudentGroup, models.SET_NULL, null=True, blank=True, related_name="assignments"
    )
    weekly_repeat = models.ForeignKey(
        "WeeklyRepeat", models.SET_NULL, null=True, blank=True, related_name="weeks"
    )
    opens_at = models.DateTimeField(null=True, blank=True)  # Null opens it as it is set.
    due_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    archived_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        ordering = [STARTS_AT.desc(), "id"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(rounds__range=(1, MAX_ROUNDS)), name="assignment_rounds"
            )
        ]

    def __str__(self) -> str:
        return self.title or numbered(self.activity.title_of(self), self.number)

    @classmethod
    def kinds_of_settings(cls) -> list[type[Settings]]:
        return [each.settings for each in ACTIVITIES.values()]

    @property
    def activity(self) -> Activity:
        return ACTIVITIES[self.game]

    @property
    def starts_at(self) -> datetime:
        return self.opens_at or self.created_at

    @property
    def is_scheduled(self) -> bool:
        """Its students cannot see it yet."""
        return self.opens_at is not None and self.opens_at > timezone.now()

    def work_of_its_class(self) -> "models.QuerySet[Work]":
        """Without that of students who have moved away."""
        return self.work.filter(student__enrolments__classroom=self.classroom_id)


class Work(models.Model):
    """One student's share of an assignment."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="work")
    student = models.ForeignKey(Student, models.CASCADE, related_name="work")
    due_at = models.DateTimeField(null=True)
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)
    score = models.PositiveSmallIntegerField(null=True)  # Both are set as it is finished.
    out_of = models.PositiveSmallIntegerField(null=True)
    has_own_due = models.BooleanField(default=False)  # The assignment's no longer moves it.
    is_excused = models.BooleanField(default=False)
    # Set when the student moves to another class, and takes the answers that these counted.
    rounds_at_move = models.PositiveSmallIntegerField(null=True)
    solved_at_move = models.PositiveSmallIntegerField(null=True)
    namesake_at_move = models.PositiveSmallIntegerField(default=1)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "student"], name="assigned_once"),
            models.CheckConstraint(
                condition=models.Q(finished_at=None) | models.Q(started_at__isnull=False),
                name="started_before_finished",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.assignment} for {self.student}"

    @property
    def has_moved(self) -> bool:
        """Whether the student has moved to another class, and not come back."""
        if self.rounds_at_move is None:
            return False
        return not self.student.enrolments.filter(classroom=self.assignment.classroom_id).exists()

    @property
    def label_at_move(self) -> str:
        return numbered(self.student.name, self.namesake_at_move)
