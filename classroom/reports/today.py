"""Where a child has got to in their Daily Deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Final, Literal

from django.db.models import QuerySet

from classroom.activity import Activity, DailyPart, activity_for
from classroom.models import Classroom, DailyGame, Enrolment, Routine, Student
from classroom.models.totals import monday_of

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
    routine: Routine
    day: date
    is_on: bool
    games: Sequence[DailyGame]  # Oldest first.

    @property
    def state(self) -> DayState:
        return state_of(self.games, is_on=self.is_on)

    @property
    def done(self) -> bool:
        return self.state == "done"

    @property
    def is_waiting(self) -> bool:
        return self.is_on and not self.done

    def parts(self) -> list[DailyPart]:
        return parts_on(self.student, self.day)

    def parts_left(self) -> list[DailyPart]:
        played = sum(each.counts and not each.is_extra for each in self.games)
        parts = self.parts()
        return (parts[played:] or parts[-1:]) if self.is_waiting else []

    def week(self) -> list[Day]:
        """Its school days, and any other on which they did a deal."""
        days = [monday_of(self.day) + timedelta(days=number) for number in range(7)]
        done = set(_done_by(self.student).filter(day__in=days).values_list("day", flat=True))
        on = self.routine.days_on(days)
        return [Day(day, day in done) for day in days if day in done or day in on]

    def next_day(self) -> date | None:
        """That has a deal."""
        coming = [self.day + timedelta(days=number) for number in range(1, LOOK_AHEAD)]
        return next(iter(self.routine.days_on(coming)), None)

    def is_puzzle_next(self) -> bool:
        return "puzzle" in parts_on(self.student, self.day + timedelta(days=1))

    def activities_left(self) -> list[Activity]:
        return [activity_for(part) for part in self.parts_left()]


def classes_of(enrolment: Enrolment) -> list[Classroom]:
    """The one that they signed in to, and then any others."""
    theirs = Classroom.objects.filter(enrolments__student=enrolment.student_id, archived_at=None)
    return [enrolment.classroom, *theirs.exclude(id=enrolment.classroom_id)]


def of(enrolment: Enrolment, now: datetime) -> Today:
    return in_classes(enrolment.student, classes_of(enrolment), now)


def in_classes(student: Student, classes: Sequence[Classroom], now: datetime) -> Today:
    """A child in two classes has one deal, on the days of either."""
    routines = [Routine.of(each) for each in classes]
    on = next((each for each in routines if each.is_on(each.classroom.day_at(now))), None)
    routine = on or routines[0]
    day = routine.classroom.day_at(now)
    games = student.daily_games.filter(day=day).select_related("seat__classroom").order_by("seat")
    return Today(student, routine, day, on is not None, list(games))


def parts_on(student: Student, day: date) -> list[DailyPart]:
    count = _done_by(student).filter(day__lt=day).count()
    if count == 0:
        return ["recall"]
    is_puzzle_day = count % PUZZLE_EVERY == PUZZLE_EVERY - 1 and student.level >= FIRST_PUZZLE_LEVEL
    return ["recall", "puzzle" if is_puzzle_day else "use"]


def _done_by(student: Student) -> QuerySet[DailyGame]:
    return student.daily_games.filter(is_last=True, is_guessed=False).exclude(finished_at=None)
