"""Facts gained since placement, by a child or any group of them. docs/growth.md has the method."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean
from typing import Annotated, Any, Final, Literal
from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery

from classroom.models import Student, WeekGrowth
from classroom.models.totals import monday_of
from classroom.skill.growth import FLUENT, KNOWN, Gain, Standard

MOST_WEEKS: Final = 53  # In a chart.

Students = Iterable[UUID] | QuerySet[Any]  # A query gives students, or one column of their ids.
Verdict = Literal["grown", "unclear", "fallen", "too_early"]


@dataclass(frozen=True, slots=True)
class Estimate:
    value: Annotated[float, "Facts."]
    margin: Annotated[float, "The value, give or take this, is a 95% range."]


@dataclass(frozen=True, slots=True)
class Standing:
    """One child as of their latest play, across all their classes and years."""

    student: UUID
    placed_on: date
    as_of: date
    known_at_start: float
    fluent_now: int
    known: Annotated[Estimate, "Gained since placement."]
    fluent: Annotated[Estimate, "Gained since placement."]
    is_counted: Annotated[bool, "They have played enough since placement to say anything."]
    tables_known: Annotated[int, "Of the 66 multiplication facts, now."]
    tables_fluent: int


@dataclass(frozen=True, slots=True)
class Growth:
    """Of a child, a class, a year or a school. Each figure is a mean over those counted."""

    students: int
    counted: int
    weeks: Annotated[float | None, "From placement to latest play."]
    known_at_start: float | None
    known: Estimate | None
    fluent: Estimate | None
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class GrowthWeek:
    monday: date
    counted: int
    known: Estimate
    fluent: Estimate


def standings(students: Students) -> dict[UUID, Standing]:
    """A child who has not been placed is left out."""
    return {each.student: each for each in _read(_latest(students, WeekGrowth.objects.all()))}


def together(standings: Iterable[Standing], students: int) -> Growth:
    counted = [each for each in standings if each.is_counted]
    if not counted:
        return Growth(students, 0, None, None, None, None, "too_early")
    known = _mean(KNOWN, [each.known for each in counted])
    fluent = _mean(FLUENT, [each.fluent for each in counted])
    weeks = round(fmean((each.as_of - each.placed_on).days / 7 for each in counted), 1)
    at_start = round(fmean(each.known_at_start for each in counted), 1)
    return Growth(students, len(counted), weeks, at_start, known, fluent, _verdict(known))


def by_week(students: Students) -> list[GrowthWeek]:
    """The latest year's weeks of play. A child who missed a week stands where they last did."""
    students = students if isinstance(students, QuerySet) else list(students)
    counted = WeekGrowth.objects.filter(is_counted=True)
    last = max(_latest(students, counted).values_list("monday", flat=True), default=None)
    if last is None:
        return []
    first = last - timedelta(weeks=MOST_WEEKS - 1)
    latest = {
        each.student: each for each in _read(_latest(students, counted.filter(monday__lt=first)))
    }
    played: dict[date, list[Standing]] = {}
    for each in _read(counted.filter(student__in=students, monday__gte=first)):
        played.setdefault(monday_of(each.as_of), []).append(each)
    weeks = []
    for monday in sorted(played):
        latest |= {each.student: each for each in played[monday]}
        known = _mean(KNOWN, [each.known for each in latest.values()])
        fluent = _mean(FLUENT, [each.fluent for each in latest.values()])
        weeks.append(GrowthWeek(monday, len(latest), known, fluent))
    return weeks


def _latest(students: Students, rows: QuerySet[WeekGrowth]) -> QuerySet[WeekGrowth]:
    """One look in the index for each child, however long their history."""
    own = rows.filter(student=OuterRef("id")).order_by("-monday").values("id")[:1]
    chosen = Student.objects.filter(id__in=students).values(row=Subquery(own))
    return WeekGrowth.objects.filter(id__in=chosen)


def _read(rows: QuerySet[WeekGrowth]) -> list[Standing]:
    return [
        Standing(
            row.student_id,
            row.placed_on,
            row.as_of,
            row.known_at_start,
            row.fluent_now,
            Estimate(row.known, row.known_margin),
            Estimate(row.fluent, row.fluent_margin),
            row.is_counted,
            row.tables_known,
            row.tables_fluent,
        )
        for row in rows
    ]


def _mean(standard: Standard, estimates: Sequence[Estimate]) -> Estimate:
    return Estimate(*standard.of_group([Gain(each.value, each.margin) for each in estimates]))


def _verdict(known: Estimate) -> Verdict:
    if abs(known.value) <= known.margin:
        return "unclear"
    return "grown" if known.value > 0 else "fallen"
