"""Flip's part in the Daily Deal: a placement at first, and then practice."""

from typing import Final
from uuid import UUID

from django.db.models import QuerySet

from activities.flip.models import Placement
from classroom.models import Classroom, Student
from classroom.reports.skills import profile_of
from db.prepared import prepared
from games.rules.flip import Setup

PLACEMENT_QUESTIONS: Final = 40
EARLY_YEARS_PLACEMENT: Final = 20  # Three minutes, for a child who counts each one out.
USUAL_SECONDS: Final = 2.0  # To the first digit, for a child with no times yet.
BETWEEN_SECONDS: Final = 1.4  # The other digits, and a share of the time that misses take.
SHORTEST_SECONDS: Final = 2.9  # For a question, so that no deal is very long or very short.
LONGEST_SECONDS: Final = 6.7


def setup_for(student: Student, classroom: Classroom, seconds: float) -> Setup:
    """A count that suits their pace. It is fixed now, so waiting earns nothing."""
    if not _any_placement(student.id):
        count = EARLY_YEARS_PLACEMENT if classroom.early_years else PLACEMENT_QUESTIONS
        return Setup("placement", count)
    each = profile_of(student).fact_pace.usual_seconds(USUAL_SECONDS) + BETWEEN_SECONDS
    return Setup("practice", round(seconds / max(SHORTEST_SECONDS, min(LONGEST_SECONDS, each))))


@prepared
def _any_placement(student: UUID) -> QuerySet[Placement, tuple[int]]:
    return Placement.objects.filter(seat__student=student).values_list("seat")[:1]
