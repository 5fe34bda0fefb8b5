"""A contest as children see it: their class and the best of the others, so nobody is last."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Annotated, Final
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from classroom.models import Classroom, Contest
from classroom.reports import contests
from classroom.reports.contest_scores import scores_of
from classroom.rewards.contest_score import winning_score
from db.prepared import prepared

SHOWN_FOR: Final = timedelta(days=9)  # From its Monday, so the result stays until Wednesday.


@dataclass(frozen=True, slots=True)
class Lane:
    name: Annotated[str, "Empty for a class that has gone since the race."]
    steps: Annotated[int, "The class's score, out of 100."]
    has_won: bool


@dataclass(frozen=True, slots=True)
class Race:
    monday: date
    is_finished: bool
    counts_today: Annotated[bool, "Today's Daily Deal moves the class on."]
    classes: Annotated[int, "How many take part."]
    ours: Lane
    rival: Annotated[Lane, "The best of the others."]


def of_class(classroom: Classroom, now: datetime | None = None) -> list[Race]:
    """This week's, and then last week's result. With neither, it is one query."""
    now = now or timezone.now()
    today, school = classroom.day_at(now), classroom.school_id
    if not (shown := [id for (id,) in _contests(classroom.id, today - SHOWN_FOR, today)]):
        return []
    races = []
    for entries in contests.entries_in(Contest.objects.filter(id__in=shown), school):
        ours = next((each for each in entries if each.classroom_id == classroom.id), None)
        if not (ours and ours.days and contests.has_scores(contests.state_of(entries, now))):
            continue
        contest, scores = ours.contest, scores_of(entries, now)
        best = winning_score(scores.values()) if contest.is_finished else None
        rival = max((each for each in entries if each != ours), key=lambda each: scores[each.id])
        our_lane, their_lane = (
            Lane(contests.name_in(each, school), scores[each.id], scores[each.id] == best)
            for each in (ours, rival)
        )
        counts_today = today in ours.open_dates
        races.append(
            Race(
                contest.monday,
                contest.is_finished,
                counts_today,
                len(entries),
                our_lane,
                their_lane,
            )
        )
    return races


@prepared
def _contests(classroom: UUID, first: date, last: date) -> QuerySet[Contest, tuple[UUID]]:
    entered = Contest.objects.filter(entries__classroom=classroom, monday__range=(first, last))
    return entered.values_list("id")
