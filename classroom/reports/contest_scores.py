"""Count a contest's days: which a class has, and how many of its children practised on each."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import Count, Exists, OuterRef, Q

from classroom.models import Classroom, ContestEntry, DailyGame, Enrolment, Routine
from classroom.reports.routine import Calendar, days_from
from classroom.rewards.contest_score import DayCount, score_of


def days_of(classroom: Classroom, monday: date, today: date) -> list[int]:
    """Its school days in that week. Turning off a day that it has played does not hide it.

    As in the week's grid, the day that the Daily Deal was turned on is not missed once it is over.
    """
    calendar, week = Calendar.of(Routine.of(classroom)), days_from(monday)
    theirs = DailyGame.objects.filter(student__in=classroom.enrolments.values("student"))
    dealt = theirs.filter(day__in=week, is_extra=False, seat__classroom=classroom)
    played = set(dealt.values_list("day", flat=True).distinct())
    days = [day for day in week if day in played or calendar.was_offered(day)]
    fair = [
        day for day in days if day in played or day >= today or calendar.was_offered_all_of(day)
    ]
    return [day.weekday() for day in fair or days]


def scores_of(entries: Sequence[ContestEntry], now: datetime) -> dict[int, int]:
    """By each entry's id. Only the days that have no stored count are read, usually just today."""
    live = open_counts(entries, now)
    scores = {}
    for each in entries:
        counts = [*map(DayCount._make, each.counts), *live.get(each.id, ())]
        scores[each.id] = score_of(counts, len(each.days) - len(counts))
    return scores


def open_counts(entries: Iterable[ContestEntry], now: datetime) -> Mapping[int, list[DayCount]]:
    """By each entry's id, for its open days that have begun, in order."""
    wanted: dict[tuple[date, str], dict[UUID, list[int]]] = defaultdict(lambda: defaultdict(list))
    for each in entries:
        if classroom := each.running_class:
            for day in each.open_dates:
                if day <= classroom.day_at(now):
                    wanted[day, classroom.time_zone][classroom.id].append(each.id)
    counts = defaultdict(list)
    for (day, zone), classes in sorted(wanted.items()):
        found = _count(list(classes), day, ZoneInfo(zone))
        for classroom_id, ids in classes.items():
            for id in ids:
                counts[id].append(found.get(classroom_id, DayCount(0, 0)))
    return counts


def _count(classes: list[UUID], day: date, zone: ZoneInfo) -> dict[UUID, DayCount]:
    """A day is done as in the week's grid, whichever of a child's classes dealt it."""
    start = datetime.combine(day, time(), zone)
    deals = DailyGame.objects.filter(student=OuterRef("student"), day=day, is_last=True)
    is_done = Q(Exists(deals.filter(is_extra=False, is_guessed=False).exclude(finished_at=None)))
    was_there = Q(joined_at=None) | Q(joined_at__lt=start)
    children = Enrolment.objects.filter(classroom__in=classes)
    children = children.exclude(joined_at__gte=start + timedelta(days=1))
    by_class = children.order_by().values("classroom")
    rows = by_class.annotate(
        done=Count("id", filter=is_done),
        expected=Count("id", filter=was_there | is_done),
        earlier=Count("id", filter=was_there),
        everyone=Count("id"),
    ).values_list("classroom", "done", "expected", "earlier", "everyone")
    # A child may join after the lesson, so that day can only help. A new class has no such excuse.
    return {
        classroom: DayCount(done, expected if earlier else everyone)
        for classroom, done, expected, earlier, everyone in rows
    }
