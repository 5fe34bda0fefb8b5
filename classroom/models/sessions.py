"""A live lesson: who is in it, and its tables or its shared hands."""

import uuid
from datetime import datetime, timedelta
from typing import Any, Final, Literal, Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models.classes import Classroom, Student
from classroom.models.puzzle_settings import GameSettings
from games.models import Game
from games.rules.calculae.pace import Pace
from games.rules.calculae.state import Hand
from games.rules.encoding import from_json

MAX_TABLES: Final = 300
LOST_AFTER: Final = timedelta(seconds=25)  # An open screen checks in about every 8 seconds.
LONGEST_HOLD: Final = timedelta(minutes=15)

Stage = Literal["lobby", "playing", "paused", "ended"]
_USUAL_PACE: Final = Pace()


def _between(least: int, most: int) -> list[Any]:
    return [MinValueValidator(least), MaxValueValidator(most)]


class Session(GameSettings):
    class Mode(models.TextChoices):
        TABLES = "tables", _("Tables")
        TOGETHER = "together", _("Together")
        ONE_HAND = "one_hand", _("One hand")
        CALCULATION = "calculation", _("Calculation")

    class Style(models.TextChoices):
        MATCHED = "matched", _("Matched: each player gets a fair hand")
        CLASSIC = "classic", _("Classic: one shuffled deck, with all four signs")

    class Seating(models.TextChoices):
        SIMILAR = "similar", _("With others of similar skill")
        RANDOM = "random", _("At random")
        CHOSEN = "chosen", _("I will choose")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="sessions")
    mode = models.CharField(_("way to play"), max_length=16, choices=Mode, default=Mode.TABLES)
    style = models.CharField(_("cards"), max_length=16, choices=Style, default=Style.MATCHED)
    seating = models.CharField(
        _("seating"), max_length=16, choices=Seating, default=Seating.SIMILAR
    )
    robots = models.BooleanField(_("fill empty seats with robots"), default=False)
    calls = models.BooleanField(_("allow “Calculae!” calls"), default=True)
    # Null is the rules' own choice: on in Classic, and off otherwise.
    penalty = models.BooleanField(_("lose 3 cards for a wrong answer"), null=True, blank=True)
    round_seconds = models.PositiveSmallIntegerField(
        _("seconds for a round"), null=True, blank=True, validators=_between(5, 900)
    )
    offer_seconds = models.PositiveSmallIntegerField(
        _("seconds to call"), default=_USUAL_PACE.offer_seconds, validators=_between(1, 900)
    )
    call_seconds = models.PositiveSmallIntegerField(
        _("seconds for a caller"), default=_USUAL_PACE.call_seconds, validators=_between(1, 900)
    )
    last_seconds = models.PositiveSmallIntegerField(
        _("seconds for the last player"),
        default=_USUAL_PACE.last_seconds,
        validators=_between(1, 900),
    )
    goal = models.PositiveIntegerField(
        _("cards to win together"), null=True, blank=True, validators=_between(1, 100_000)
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

    @property
    def stage(self) -> Stage:
        if self.ended_at:
            return "ended"
        if self.paused_at:
            return "paused"
        return "playing" if self.started_at else "lobby"

    @property
    def holds_everyone(self) -> bool:
        """A pause stops the class's other play too, until it has plainly been forgotten."""
        return self.paused_at is not None and timezone.now() - self.paused_at < LONGEST_HOLD

    @property
    def has_penalty(self) -> bool:
        is_classic = self.style == self.Style.CLASSIC
        return self.mode == self.Mode.TABLES and (
            is_classic if self.penalty is None else self.penalty
        )

    @property
    def pace(self) -> Pace:
        return Pace(self.offer_seconds, self.call_seconds, self.last_seconds, self.round_seconds)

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
    wait = models.CharField(max_length=64, blank=True)  # The name of a `pace.Wait`.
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

    @property
    def hand(self) -> Hand:
        hand: Hand = from_json(self.stored, Hand)
        return hand


class SharedDeal(models.Model):
    """A Calculation deal that everyone in the room gets, as their first puzzle, or second …"""

    session = models.ForeignKey(Session, models.CASCADE, related_name="shared_deals")
    place = models.PositiveSmallIntegerField()
    number = models.PositiveIntegerField()
    level = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["place"]
        constraints = [
            models.UniqueConstraint(fields=["session", "place"], name="one_deal_per_place")
        ]

    def __str__(self) -> str:
        return f"deal {self.number}"
