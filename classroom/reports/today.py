"""Where a child has got to in their Daily Deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Final, Literal
from uuid import UUID

from django.db.models import Count, QuerySet

from classroom.activity import Activity, DailyPart, activity_for
from classroom.models import Classroom, DailyGame, Enrolment, Routine, Student
from classroom.models.totals import monday_of
from classroom.reports.routine import Calendar, days_from
from db.prepared import prepared

PUZZLE_EVERY: Final = 5  # Daily Deals.
FIRST_PUZZLE_LEVEL: Final = 2
LOOK_AHEAD: Final = 100  # Days, which is longer than a summer holiday.

DayState = Literal["done", "started", "guessed", "none", "off"]


def state_of(games: Sequence[DailyGame], *, is_on: bool) -> DayState:
    """Of one child's day, from its games. Practising more changes nothing."""
    dealt = [each for each in games if not each.is_extra]
    if any(each.is_last and each.counts for each in dealt):
        return "done"
    if any(each.is_guessed for each in dealt):
        return "guessed"
    return "started" if dealt else "none" if is_on else "off"


@dataclass(frozen=True, slots=True)
class Day:
    date: date
    is_done: bool


@dataclass(frozen=True, slots=True)
class Today:
    student: Student
    calendar: Calendar
    day: date
    games: Sequence[DailyGame]  # Oldest first.

    @property
    def routine(self) -> Routine:
        return self.calendar.routine

    @property
    def is_on(self) -> bool:
        return self.calendar.is_on(self.day)

    @property
    def state(self) -> DayState:
        return state_of(self.games, is_on=self.is_on)

    @property
    def done(self) -> bool:
        return self.state == "done"

    @property
    def is_waiting(self) -> bool:
        return self.is_on and not self.done

    def parts_left(self) -> list[DailyPart]:
        played = sum(each.counts and not each.is_extra for each in self.games)
        parts = parts_on(self.student, self.day)
        return (parts[played:] or parts[-1:]) if self.is_waiting else []

    def week(self) -> list[Day]:
        """Its school days, and any other on which they did a deal."""
        days = days_from(monday_of(self.day))
        done = {day for (day,) in _days_done(self.student.id, days[0], days[-1])}
        return [Day(day, day in done) for day in days if day in done or self.calendar.is_on(day)]

    def next_day(self) -> date | None:
        """That has a deal."""
        coming = (self.day + timedelta(days=number) for number in range(1, LOOK_AHEAD))
        return next(filter(self.calendar.is_on, coming), None)

    def is_puzzle_next(self) -> bool:
        return "puzzle" in parts_on(self.student, self.day + timedelta(days=1))

    def activities_left(self) -> list[Activity]:
        return [activity_for(part) for part in self.parts_left()]


def classes_of(enrolment: Enrolment) -> list[Classroom]:
    """The one that they signed in to, and then any others."""
    theirs = _running_classes(enrolment.student_id)
    return [enrolment.classroom, *(each for each in theirs if each != enrolment.classroom)]


def of(enrolment: Enrolment, now: datetime) -> Today:
    return in_classes(enrolment.student, classes_of(enrolment), now)


def in_classes(student: Student, classes: Sequence[Classroom], now: datetime) -> Today:
    """A child in two classes has one deal, on the days of either."""
    days = [(Calendar.of(Routine.of(each)), each.day_at(now)) for each in classes]
    calendar, day = next(((each, day) for each, day in days if each.is_on(day)), days[0])
    return Today(student, calendar, day, _games_on(student.id, day))


def parts_on(student: Student, day: date) -> list[DailyPart]:
    [(count,)] = _count_done_before(student.id, day) or [(0,)]
    if count == 0:
        return ["recall"]
    is_puzzle_day = count % PUZZLE_EVERY == PUZZLE_EVERY - 1 and student.level >= FIRST_PUZZLE_LEVEL
    return ["recall", "puzzle" if is_puzzle_day else "use"]


def done_by(student: UUID) -> QuerySet[DailyGame]:
    last_games = DailyGame.objects.filter(student=student, is_last=True, is_guessed=False)
    return last_games.exclude(finished_at=None)


@prepared
def _days_done(student: UUID, first: date, last: date) -> QuerySet[DailyGame, tuple[date]]:
    return done_by(student).filter(day__range=(first, last)).values_list("day")


@prepared
def _count_done_before(student: UUID, day: date) -> QuerySet[DailyGame, tuple[int]]:
    earlier = done_by(student).filter(day__lt=day)
    return earlier.values("student").annotate(count=Count("seat")).values_list("count")


@prepared
def _games_on(student: UUID, day: date) -> QuerySet[DailyGame]:
    games = DailyGame.objects.filter(student=student, day=day)
    return games.select_related("seat__classroom").order_by("seat")


@prepared
def _running_classes(student: UUID) -> QuerySet[Classroom]:
    return Classroom.objects.filter(enrolments__student=student, archived_at=None)
