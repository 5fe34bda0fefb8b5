"""How much of this week's scene a class has built with its cards."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated
from uuid import UUID

from django.conf import settings
from django.db.models import OuterRef, QuerySet, Subquery, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.models import CardEntry, Classroom, Enrolment, Routine
from classroom.models.totals import monday_of
from classroom.reports.routine import Calendar, days_from
from classroom.reports.week import last_day_of
from classroom.rewards.class_goal import goal_for
from classroom.rewards.scenes import scene_for
from db.prepared import prepared


@dataclass(frozen=True, slots=True)
class ClassScene:
    monday: date
    key: str
    name: str
    picture: Annotated[str, "The address of the drawing, as far as it is built."]
    cards: Annotated[int, "Won this week, up to a limit for each child. It may pass the goal."]
    goal: int
    built: Annotated[int, "How many of the pieces."]
    pieces: int
    newest_piece: str | None
    next_piece: Annotated[str | None, "Null once the goal is reached."]
    cards_to_next: int | None


def of_class(classroom: Classroom, now: datetime | None = None) -> ClassScene:
    """An archived class gives its last week."""
    today = last_day_of(classroom, now or timezone.now())
    monday = monday_of(today)
    calendar, children = Calendar.of(Routine.of(classroom)), _children(classroom.id, monday, today)
    goal = goal_for(
        [(classroom.day_at(at) - monday).days if at else -1 for at, _won in children],
        [day.weekday() for day in days_from(monday) if calendar.was_offered(day)],
        calendar.routine.minutes,
    )
    scene = scene_for(monday.toordinal() // 7)
    cards = goal.counted(won or 0 for _at, won in children)
    steps = goal.steps(len(scene.pieces))
    built = bisect_right(steps, cards)
    is_finished = built == len(steps)
    return ClassScene(
        monday,
        scene.key,
        _(scene.name),
        # The API's addresses have no version.
        f"{settings.STATIC_URL}calcroom/art/scenes/{scene.key}.svg#built-{built}",
        cards,
        goal.cards,
        built,
        len(steps),
        newest_piece=_(scene.pieces[built - 1]) if built else None,
        next_piece=None if is_finished else _(scene.pieces[built]),
        cards_to_next=None if is_finished else steps[built] - cards,
    )


@prepared
def _children(
    classroom: UUID, first: date, last: date
) -> QuerySet[Enrolment, tuple[datetime | None, int | None]]:
    """When each joined, and what they won on those days."""
    won = CardEntry.objects.filter(
        student=OuterRef("student"), day__range=(first, last), amount__gt=0
    )
    total = won.values("student").annotate(total=Sum("amount")).values("total")
    children = Enrolment.objects.filter(classroom=classroom)
    return children.annotate(won=Subquery(total)).values_list("joined_at", "won")
