"""A live lesson: who is in it, and its tables or its shared hands."""

import uuid
from datetime import datetime, timedelta
from typing import Final, Literal, Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.activity import (
    BY_SESSION_MODE,
    SESSION_MODES,
    Activity,
    SessionMode,
    first_session_mode,
    session_mode_choices,
)
from classroom.models.classes import Classroom, Student
from classroom.models.settings import Settings, WithSettings, between
from games.models import Game

MAX_TABLES: Final = 300
LOST_AFTER: Final = timedelta(seconds=25)  # An open screen checks in about every 8 seconds.
LONGEST_HOLD: Final = timedelta(minutes=15)

Stage = Literal["lobby", "playing", "paused", "ended"]


class Session(WithSettings):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="sessions")
    mode = models.CharField(
        _("way to play"), max_length=16, choices=session_mode_choices, default=first_session_mode
    )
    goal = models.PositiveIntegerField(
        _("cards to win together"), null=True, blank=True, validators=between(1, 100_000)
    )
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    started_at = models.DateTimeField(null=True, editable=False)
    paused_at = models.DateTimeField(null=True, editable=False)
    # The latest start, resume or server restart. Nobody is late for the time before it.
    running_since = models.DateTimeField(null=True, editable=False)
    ended_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        ordering = ["-created_at", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["classroom"], condition=models.Q(ended_at=None), name="one_open_session"
            )
        ]

    def __str__(self) -> str:
        return self.get_mode_display()

    @classmethod
    def kinds_of_settings(cls) -> list[type[Settings]]:
        return list(dict.fromkeys(kind for way in SESSION_MODES.values() for kind in way.settings))

    @property
    def activity(self) -> Activity:
        return BY_SESSION_MODE[self.mode]

    @property
    def way_to_play(self) -> SessionMode:
        return SESSION_MODES[self.mode]

    @property
    def stage(self) -> Stage:
        if self.ended_at:
            return "ended"
        if self.paused_at:
            return "paused"
        return "playing" if self.started_at else "lobby"

    @property
    def has_started(self) -> bool:
        return self.started_at is not None

    @property
    def holds_everyone(self) -> bool:
        """A pause stops the class's other play too, until it has plainly been forgotten."""
        return self.paused_at is not None and timezone.now() - self.paused_at < LONGEST_HOLD

    def clock(self, now: datetime) -> datetime:
        """The time for every deadline. It stands still during a pause."""
        return self.paused_at or now


class ParticipantQuerySet(models.QuerySet["Participant"]):
    def present(self) -> Self:
        return self.filter(joined_at__isnull=False, is_removed=False)


class Participant(models.Model):
    """A student who was in the class during a session, whether or not they came."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="participants")
    student = models.ForeignKey(Student, models.CASCADE, related_name="participations")
    table_number = models.PositiveSmallIntegerField(null=True)  # Until they are seated, a plan.
    joined_at = models.DateTimeField(null=True)
    seen_at = models.DateTimeField(null=True)
    is_removed = models.BooleanField(default=False)

    objects = ParticipantQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["session", "student"], name="in_a_session_once")
        ]

    def __str__(self) -> str:
        return f"{self.student_id} in {self.session_id}"

    @property
    def is_present(self) -> bool:
        return self.joined_at is not None and not self.is_removed


class Table(models.Model):
    """Where one game follows another. With no session, it is a student and robots."""

    session = models.ForeignKey(Session, models.CASCADE, null=True, related_name="card_tables")
    number = models.PositiveSmallIntegerField(default=1)
    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    wait = models.CharField(max_length=64, blank=True)  # Names what it is waiting for.
    waiting_since = models.DateTimeField(default=timezone.now)
    dealt_at = models.DateTimeField(default=timezone.now)
    deadline = models.DateTimeField(null=True)  # As the players see it.
    due_at = models.DateTimeField(null=True, db_index=True)  # When the server must look again.

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["session", "number"], name="one_table_per_number")
        ]

    def __str__(self) -> str:
        return f"table {self.number}"


class SharedHand(models.Model):
    """A deal that the whole room works on."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="shared_hands")
    number = models.PositiveSmallIntegerField()
    result = models.PositiveSmallIntegerField()
    stored = models.JSONField()
    shown_at = models.DateTimeField(null=True)  # When the ways went up on the projector.

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["session", "number"], name="one_hand_per_number")
        ]

    def __str__(self) -> str:
        return f"hand {self.number}"
