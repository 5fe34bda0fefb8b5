"""Who did their Daily Deal on each day of a week."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated
from uuid import UUID

from django.utils import timezone

from classroom.models import Classroom, DailyGame, Enrolment, Routine
from classroom.models.totals import monday_of
from classroom.reports import roll, routine
from classroom.reports.routine import Calendar, PlanWeek
from classroom.reports.today import DayState, state_of

_Days = dict[date, list[DailyGame]]


@dataclass(frozen=True, slots=True)
class StudentWeek:
    id: UUID
    name: str
    label: Annotated[str, "The name, with a number if a classmate shares it."]
    days: Annotated[dict[date, DayState], "All seven. A school day still to come is `none`."]
    missed: Annotated[list[date], "The `none` days that are over, and that they had whole."]
    has_not_played: Annotated[bool, "They missed a day, and did not play or practise on any."]
    is_guessing: Annotated[bool, "Their latest deal of the week is `guessed`."]

    @property
    def done(self) -> int:
        return sum(state == "done" for state in self.days.values())


@dataclass(frozen=True, slots=True)
class ClassWeek:
    monday: date
    today: date
    enabled: bool
    school_days: Annotated[list[date], "Those that have a Daily Deal."]
    focus: Annotated[PlanWeek | None, "Where the class is in its plan. Null for another week."]
    students: list[StudentWeek]

    @property
    def is_current(self) -> bool:
        return self.monday == monday_of(self.today)

    def count(self, state: DayState, day: date) -> int:
        return sum(each.days[day] == state for each in self.students)


def last_day_of(classroom: Classroom, now: datetime) -> date:
    """Its students may have gone on to play in another teacher's class."""
    return classroom.day_at(min(now, classroom.archived_at or now))


def of_class(
    classroom: Classroom, day: date | None = None, now: datetime | None = None
) -> ClassWeek:
    """The week that `day` is in, or else the latest."""
    now = now or timezone.now()
    today, last_day = classroom.day_at(now), last_day_of(classroom, now)
    days = routine.days_from(monday_of(day or last_day))
    calendar = Calendar.of(Routine.of(classroom))
    running = [each for each in days if each <= last_day or not classroom.archived_at]
    school_days = list(filter(calendar.is_on, running))
    owed = [each for each in school_days if each < last_day and calendar.was_offered_all_of(each)]
    games = _games(classroom, days[0], min(days[-1], last_day))
    students = [
        _student(each, games[each.student_id], {day: day in school_days for day in days}, owed)
        for each in roll.of_class(classroom)
    ]
    has_focus = today in running and calendar.routine.enabled
    focus = routine.of_calendar(calendar, today).focus if has_focus else None
    return ClassWeek(days[0], today, calendar.routine.enabled, school_days, focus, students)


def _games(classroom: Classroom, first: date, last: date) -> dict[UUID, _Days]:
    """Whichever of their classes dealt them."""
    games: dict[UUID, _Days] = defaultdict(lambda: defaultdict(list))
    theirs = DailyGame.objects.filter(student__in=classroom.enrolments.values("student"))
    for game in theirs.filter(day__range=(first, last)).defer("focus"):
        games[game.student_id][game.day].append(game)
    return games


def _student(
    enrolment: Enrolment, games: _Days, is_on: dict[date, bool], owed: list[date]
) -> StudentWeek:
    classroom, student = enrolment.classroom, enrolment.student
    joined = classroom.day_at(enrolment.joined_at or student.created_at)
    states = {day: state_of(games.get(day, ()), is_on=is_on[day]) for day in is_on}
    missed = [day for day in owed if day > joined and states[day] == "none"]
    ended = [state for state in states.values() if state in ("done", "guessed")]
    return StudentWeek(
        student.id,
        student.name,
        enrolment.label,
        states,
        missed,
        has_not_played=bool(missed) and not games,
        is_guessing=ended[-1:] == ["guessed"],
    )
