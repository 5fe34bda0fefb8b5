"""Repeat an assignment every week. Only the current week is ever made, so none is owed twice."""

from datetime import date, datetime, time, timedelta
from typing import Any, Final
from uuid import UUID

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import jobs, locks
from classroom.models import Assignment, Classroom, WeeklyRepeat
from classroom.models.weekly import MAX_REPEATS, WEEK
from classroom.rosters.names import tidy
from classroom.services import assignments, deadlines
from db.transactions import writing

AHEAD: Final = timedelta(minutes=5)  # A week is made a few sweeps early, to open on the minute.


def start(
    first: Assignment, until: date | None = None, now: datetime | None = None
) -> WeeklyRepeat:
    """Follow this assignment with one like it each week, from the same weekday and time.

    With no due time each has seven days, or whoever joined in June would get a year of them.
    """
    now, classroom = now or timezone.now(), first.classroom
    repeat = WeeklyRepeat(
        classroom=classroom,
        until=until,
        **{name: getattr(first, name) for name in ("title", "game", "rounds", "settings")},
        whole_class=first.whole_class,
        group=first.group,
    )
    today = classroom.day_at(now)
    opens = first.opens_at or datetime.combine(today, time.min, classroom.zone)
    _set_start(repeat, opens)
    repeat.next_day = _latest_start(repeat, now)  # The first may be dated weeks back.
    if first.due_at:
        _set_due(repeat, first.due_at, repeat.next_day)
    elif repeat.due_for(repeat.next_day) <= now:
        repeat.next_day += WEEK
    first_due = repeat.due_for(repeat.next_day)
    repeat.next_day += WEEK
    _check_until(repeat, "repeat_until", now)
    with writing():
        locks.for_change(classroom)
        if classroom.weekly_repeats.count() >= MAX_REPEATS:
            sentence = _("A class has up to %(limit)s weekly repeats. Stop one first.")
            raise ValidationError(sentence, params={"limit": MAX_REPEATS})
        repeat.save()
        if not (first.whole_class or first.group):
            repeat.chosen.set(classroom.enrolments.filter(student__work__assignment=first))
        first.weekly_repeat = repeat
        first.save(update_fields=["weekly_repeat"])
        if first.due_at is None:
            assignments.change(first, now, due_at=first_due)
    return repeat


def change(repeat: WeeklyRepeat, now: datetime | None = None, **fields: Any) -> None:
    """For the weeks that are not made yet. `opens_at` and `due_at` are those of the next."""
    now, classroom = now or timezone.now(), repeat.classroom
    with writing():
        locks.for_change(classroom)
        repeat.refresh_from_db()
        repeat.settings = repeat.take_settings(fields)
        repeat.title = tidy(fields.get("title", repeat.title))
        repeat.rounds = fields.get("rounds", repeat.rounds)
        repeat.until = fields.get("until", repeat.until)
        _change_times(repeat, fields, now)
        _check_until(repeat, "until", now)
        repeat.clean_fields()
        repeat.clean()
        repeat.save()


def stop(repeat: WeeklyRepeat, now: datetime | None = None) -> None:
    """Weeks that have started stay as they are. One that has not is archived."""
    now = now or timezone.now()
    with writing():
        locks.for_change(repeat.classroom)
        repeat.weeks.filter(opens_at__gt=now, archived_at=None).update(archived_at=now)
        WeeklyRepeat.objects.filter(id=repeat.id).delete()


def sweep(now: datetime) -> None:
    """Queue each class that has a week to make."""
    near = WeeklyRepeat.objects.filter(
        next_day__lte=now.date() + timedelta(days=1),  # No zone is further ahead than that.
        classroom__archived_at=None,
    )
    owed = (each for each in near.select_related("classroom") if _is_owed(each, now))
    for classroom in {each.classroom_id for each in owed}:
        jobs.send(jobs.ASSIGN_WEEKLY, str(classroom))


def assign_current(classroom_id: UUID, now: datetime | None = None) -> None:
    """Make the current week of each of the class's repeats. Any number may call this at once."""
    now = now or timezone.now()
    with writing():
        running = Classroom.objects.filter(id=classroom_id, archived_at=None)
        for classroom in locks.on_classes(running, with_students=True):
            for repeat in classroom.weekly_repeats.all():
                if _is_owed(repeat, now):
                    _move_on(repeat, now)


def _is_owed(repeat: WeeklyRepeat, now: datetime) -> bool:
    return repeat.opens_on(repeat.next_day) <= now + AHEAD


def _move_on(repeat: WeeklyRepeat, now: datetime) -> None:
    """Weeks that went by while the server was off are passed over."""
    day = _latest_start(repeat, now + AHEAD)
    due, students = repeat.due_for(day), repeat.student_ids
    is_over = repeat.ends_before(day) or due <= now
    if not (is_over or repeat.is_holiday(day) or students == []):
        week = assignments.assign(
            repeat.classroom,
            students=None if repeat.group else students,
            group=repeat.group_id,
            opens_at=repeat.opens_on(day),
            due_at=due,
            weekly_repeat=repeat,
            now=now,
            **{name: getattr(repeat, name) for name in ("title", "game", "rounds")},
            **repeat.take_settings({}),
        )
        assignments.number_title(week)
    repeat.next_day = day + WEEK
    if repeat.ends_before(repeat.next_day):
        repeat.delete()
    else:
        repeat.save(update_fields=["next_day"])


def _latest_start(repeat: WeeklyRepeat, moment: datetime) -> date:
    """The last of its days to have started by then, or its next if none has."""
    day = repeat.next_day
    while repeat.opens_on(day + WEEK) <= moment:
        day += WEEK
    return day


def _change_times(repeat: WeeklyRepeat, fields: dict[str, Any], now: datetime) -> None:
    """A start that moves with no new due time takes the old one along."""
    classroom, day = repeat.classroom, repeat.next_start or repeat.next_day
    opens = deadlines.read_start(classroom, fields.get("opens_at"), now)
    if opens and opens != repeat.opens_on(day):
        if opens <= now:
            raise ValidationError({"opens_at": _("That time has already passed.")})
        _set_start(repeat, opens)
        day = repeat.next_day
    if due := deadlines.read(classroom, fields.get("due_at"), now):
        deadlines.check_order(repeat.opens_on(day), due, "due_at")
        _set_due(repeat, due, day)
    elif repeat.due_days == 0 and repeat.due_time < repeat.opens_time:
        raise ValidationError({"opens_at": deadlines.OUT_OF_ORDER})


def _set_start(repeat: WeeklyRepeat, opens: datetime) -> None:
    local = opens.astimezone(repeat.classroom.zone)
    repeat.next_day, repeat.opens_time = local.date(), local.time().replace(fold=0)


def _set_due(repeat: WeeklyRepeat, due: datetime, start: date) -> None:
    local = due.astimezone(repeat.classroom.zone)
    repeat.due_days, repeat.due_time = (local.date() - start).days, local.time().replace(fold=0)
    if repeat.due_days > deadlines.MOST_DAYS:
        raise ValidationError({"due_at": _("That is too far away. Check the year.")})


def _check_until(repeat: WeeklyRepeat, field: str, now: datetime) -> None:
    if repeat.until:
        deadlines.check_year(repeat.until, field, now)
    if repeat.ends_before(repeat.next_day):
        raise ValidationError({field: _("The repeat would end before its next week starts.")})
