"""What the console reads, every second or two throughout a lesson."""

from typing import Any, Final
from uuid import UUID

from django.db.models import Count, F, Q, QuerySet, Sum, Window
from django.db.models.functions import RowNumber

from classroom.models import Attempt, Participant, Seat, Table
from db.prepared import prepared

MISSES_RUNNING: Final = 3
_SOLVED: Final = Q(outcome=Attempt.Outcome.CORRECT, hints=0)


@prepared
def participants(session: UUID) -> QuerySet[Participant]:
    return Participant.objects.filter(session=session)


@prepared
def tables(session: UUID) -> QuerySet[Table]:
    return Table.objects.filter(session=session)


def cards_won(session: UUID) -> dict[UUID, int]:
    """By student. A robot's cards count for nobody."""
    return dict(_cards_won(session))


@prepared
def _cards_won(session: UUID) -> QuerySet[Seat, tuple[UUID, int]]:
    seats = Seat.objects.filter(session=session, student__isnull=False)
    return seats.values_list("student").annotate(Sum("score"))


@prepared
def counts(session: UUID) -> QuerySet[Attempt, tuple[UUID, int, int]]:
    """Each student's rounds, and how many they solved."""
    by_student = _rounds(session).values_list("student")
    return by_student.annotate(Count("id"), solved=Count("id", filter=_SOLVED))


@prepared
def latest_rounds(session: UUID) -> QuerySet[Attempt, Any]:
    """Each student's last few, oldest first."""
    back = Window(RowNumber(), partition_by=F("student"), order_by="-id")
    latest = _rounds(session).annotate(back=back).filter(back__lte=MISSES_RUNNING).order_by("id")
    return latest.values_list("student", "outcome", "way", "written", "made_at", named=True)


@prepared
def seats_in_play(session: UUID) -> QuerySet[Seat]:
    """In games of Calculae."""
    is_open = Q(shared_hand=None) | Q(shared_hand__shown_at=None)
    seats = Seat.objects.filter(is_open, session=session, final_score=None)
    return seats.exclude(mode=Seat.Mode.PUZZLE).only(
        "game", "number", "student", "table", "is_robot"
    )


def _rounds(session: UUID) -> QuerySet[Attempt]:
    return Attempt.objects.filter(session=session, kind=Attempt.Kind.ROUND)
