"""Which students and which play a report counts. Days and weeks are the class's own."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import Any, Final, Self
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.activity import ACTIVITIES
from classroom.models import (
    Assignment,
    Attempt,
    Classroom,
    DayTotal,
    Enrolment,
    Seat,
    Session,
    Student,
    WeekTotal,
)
from classroom.models.totals import monday_of
from classroom.reports.skills import Knowledge, profiles_of
from classroom.skill.levels import LEVELS

PERIODS: Final = {
    "today": _("Today"),
    "this_week": _("This week"),
    "last_week": _("Last week"),
    "4_weeks": _("Last 4 weeks"),
    "8_weeks": _("Last 8 weeks"),
    "all": _("All time"),
}
FIRST_DAY: Final = date(2000, 1, 1)
LAST_DAY: Final = date(2999, 12, 31)


def today_in(classroom: Classroom) -> date:
    return timezone.localdate(timezone=classroom.zone)


def days_of(period: str, today: date) -> tuple[date | None, date | None]:
    """Its first and last day. The last so many weeks include this one."""
    monday = monday_of(today)
    return {
        "today": (today, today),
        "this_week": (monday, today),
        "last_week": (monday - timedelta(weeks=1), monday - timedelta(days=1)),
        "4_weeks": (monday - timedelta(weeks=3), today),
        "8_weeks": (monday - timedelta(weeks=7), today),
        "all": (None, None),
    }[period]


@dataclass(frozen=True)
class Scope:
    classroom: Classroom
    assignment: Assignment | None = None
    session: Session | None = None
    first_day: date | None = None
    last_day: date | None = None
    game: str | None = None
    student: Student | None = None

    @classmethod
    def of(cls, enrolment: Enrolment) -> Self:
        return cls(enrolment.classroom, student=enrolment.student)

    @cached_property
    def students(self) -> list[Student]:
        """In order of name. Of an assignment, those who have it; of a session, those who came."""
        if self.student:
            return [self.student]
        students = Student.objects.filter(enrolments__classroom=self.classroom)
        if self.assignment:
            students = students.filter(work__assignment=self.assignment)
        if self.session:
            came = self.session.participants.exclude(joined_at=None)
            students = students.filter(id__in=came.values("student"))
        return sorted(students, key=self.classroom.place_of)

    @cached_property
    def knowledge(self) -> dict[UUID, Knowledge]:
        """Of each of those students. It is as it stands now, from all their play."""
        profiles = profiles_of(self.students)
        return {
            each.id: Knowledge(
                profiles[each.id], LEVELS[each.level].recipe.rules.operators, each.is_untimed
            )
            for each in self.students
        }

    @property
    def is_current(self) -> bool:
        """It runs up to today, so what is known of a student now belongs beside it."""
        is_past = self.last_day is not None and self.last_day < today_in(self.classroom)
        return not (is_past or self.assignment or self.session)

    def totals(self) -> QuerySet[DayTotal]:
        days = _given(day__gte=self.first_day, day__lte=self.last_day)
        return DayTotal.objects.filter(self.playing(), days, self._of_the_game())

    def fewest_totals(self) -> list[QuerySet[Any]]:
        """The same as `totals`, in parts by date: odd days, whole weeks, then odd days."""
        first, last, days = self.first_day, self.last_day, self.totals()
        if last and last >= today_in(self.classroom):
            last = None  # This week holds nothing later.
        start = first and monday_of(first + timedelta(days=6))
        end = last and monday_of(last + timedelta(days=1))
        is_narrow = self.assignment or self.session or (start and end and start >= end)
        if is_narrow or self._of_the_game():
            return [days]
        return [
            *([days.filter(day__lt=start)] if start != first else []),
            WeekTotal.objects.filter(self.playing(), _given(day__gte=start, day__lt=end)),
            *([days.filter(day__gte=end)] if last and end and end <= last else []),
        ]

    def attempts(self) -> QuerySet[Attempt]:
        in_scope = self.playing("seat__") & self._of_the_game("seat__")
        return Attempt.objects.filter(in_scope, self.during("made_at"))

    def seats(self) -> QuerySet[Seat]:
        """In the games that hold a counted answer, or that their activity lists."""
        listed = Q(game__in=self.totals().values("game"))
        for activity in ACTIVITIES.values():
            listed |= activity.reports.seats(self)
        return Seat.objects.filter(self.playing(), listed)

    def covers(self, game: str) -> bool:
        return self.game in (None, game)

    def playing(self, through: str = "") -> Q:
        """For rows that name a class, student, assignment and session, or reach one that does."""
        chosen = {name: getattr(self, name) for name in ("assignment", "session", "student")}
        # The narrowest index serves best, and an assignment or session has only one class.
        if not (self.assignment or self.session):
            chosen["classroom"] = self.classroom
        found = _given(**{through + name: value for name, value in chosen.items()})
        return found & ~Q(**{f"{through}student__in": self._being_erased})

    def during(self, field: str) -> Q:
        def start_of(day: date) -> datetime:
            return datetime.combine(day, time.min, self.classroom.zone)

        since = self.first_day and start_of(self.first_day)
        before = self.last_day and start_of(self.last_day + timedelta(days=1))
        return _given(**{f"{field}__gte": since, f"{field}__lt": before})

    @cached_property
    def _being_erased(self) -> list[UUID]:
        """They have left the class, and some of their history is still to be deleted."""
        begun = self.classroom.erasures.exclude(student=None)
        return [] if self.student else list(begun.values_list("student", flat=True))

    def _of_the_game(self, through: str = "") -> Q:
        """Empty if all the evidence counts, which lets a report read the weeks' totals."""
        counted = [self.covers(key) for key, each in ACTIVITIES.items() if each.keeps_evidence]
        if all(counted):
            return Q()
        return Q(**{f"{through}game__kind": self.game}) if any(counted) else Q(pk__in=[])


def _given(**lookups: Any) -> Q:
    return Q(**{name: value for name, value in lookups.items() if value is not None})
