"""Set, accept and leave contests. A writer locks every class of the contest that it changes."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import access, locks
from classroom.models import Classroom, Contest, ContestEntry, Teacher
from classroom.reports import contests as reading
from classroom.reports.contest_scores import days_of
from db.transactions import writing


def set_for(
    lead: Teacher, classes: Iterable[Classroom], monday: date, now: datetime | None = None
) -> Contest:
    """It takes the place of any challenges that those classes have for that week."""
    now, ids = now or timezone.now(), {each.id for each in classes}
    if len(ids) < 2:
        raise ValidationError({"classes": _("Choose at least two classes.")})
    with writing():
        chosen = locks.on_classes(access.classes_led_by(lead).filter(id__in=ids))
        if len(chosen) < len(ids):
            raise Classroom.DoesNotExist
        _check_week(chosen, monday, now)
        contest = Contest.objects.create(monday=monday)
        _enter(contest, chosen, now)
        _drop_challenges(contest)
        return contest


def challenge(
    teacher: Teacher,
    classroom: Classroom,
    rival: Classroom,
    monday: date,
    now: datetime | None = None,
) -> Contest:
    """It is accepted at once if they teach both, or if the rival had challenged them too."""
    now = now or timezone.now()
    with writing():
        locked = locks.on_classes(Classroom.objects.filter(id__in=[classroom.id, rival.id]))
        classroom = Classroom.objects.get(id=classroom.id)
        classroom.check_is_running()
        rival = reading.rivals_of(classroom).get(id=rival.id)
        _check_week(locked, monday, now)
        _check_is_free(rival, monday)
        between = _contests_of(classroom, monday).filter(entries__classroom=rival)
        contest = between.first() or Contest.objects.create(monday=monday)
        contest.entries.get_or_create(classroom=classroom)
        contest.entries.get_or_create(classroom=rival)
        teaches_both = access.classes_of(teacher).filter(id=rival.id).exists()
        _enter(contest, [classroom, rival] if teaches_both else [classroom], now)
        if classroom.day_at(now) > contest.entries.get(classroom=classroom).dates[-1]:
            raise ValidationError({"monday": _("Your class has no school days left this week.")})
        if not contest.entries.filter(is_accepted=False).exists():
            _drop_challenges(contest)
        return contest


def accept(contest: Contest, classroom: Classroom, now: datetime | None = None) -> None:
    now = now or timezone.now()
    with writing():
        classes = lock(contest)
        if contest.entries.get(classroom=classroom).is_accepted:
            return
        if not reading.entries_in(Contest.objects.filter(id=contest.id), classroom.school_id):
            raise Contest.DoesNotExist
        _check_week(classes, contest.monday, now)
        for each in classes:
            _check_is_free(each, contest.monday)
        _enter(contest, [classroom], now)
        _drop_challenges(contest)


def withdraw(contest: Contest, classroom: Classroom) -> None:
    """Leave a contest, or decline a challenge. The others go on, if there are two."""
    with writing():
        lock(contest)
        _check_is_unfinished(contest)
        contest.entries.get(classroom=classroom).delete()
        if contest.entries.count() < 2:
            Contest.objects.filter(id=contest.id).delete()


def call_off(contest: Contest) -> None:
    with writing():
        lock(contest)
        _check_is_unfinished(contest)
        Contest.objects.filter(id=contest.id).delete()


def follow_routine(classroom: Classroom, today: date) -> None:
    """With the class locked, after its days or holidays change. A week that has begun is fixed."""
    coming = classroom.contest_entries.filter(is_accepted=True, contest__monday__gt=today)
    for entry in coming.select_related("contest"):
        days = days_of(classroom, entry.contest.monday, today)
        ContestEntry.objects.filter(id=entry.id).update(days=days)


def lock(contest: Contest) -> list[Classroom]:
    """Gives its classes, and reads it again."""
    classes = locks.on_classes(Classroom.objects.filter(contest_entries__contest=contest))
    contest.refresh_from_db()
    return classes


def _enter(contest: Contest, classes: Sequence[Classroom], now: datetime) -> None:
    """Refuses with every class that cannot take part, so that a lead need not try each in turn."""
    days, refusals = {}, []
    for classroom in classes:
        try:
            _check_is_free(classroom, contest.monday)
            days[classroom] = _days_to_play(classroom, contest.monday, now)
        except ValidationError as refusal:
            refusals.append(refusal)
    if refusals:
        raise ValidationError(refusals)
    earlier = contest.entries.filter(is_accepted=True).select_related("classroom")
    for each in earlier:
        _excuse_first_day(each, now)
    entered = {each.classroom_id for each in earlier}  # Their stored counts follow their days.
    for classroom in (each for each in classes if each.id not in entered):
        entry = {"is_accepted": True, "days": days[classroom]}
        contest.entries.update_or_create(classroom=classroom, defaults=entry)


def _excuse_first_day(entry: ContestEntry, now: datetime) -> None:
    """A challenger is spared a past day that would not count for a class that entered now."""
    if (classroom := entry.running_class) and len(entry.days) > 1:
        today = classroom.day_at(now)
        fair = days_of(classroom, entry.contest.monday, today)
        if entry.dates[0] < today and entry.days[0] not in fair:
            entry.days, entry.counts = entry.days[1:], entry.counts[1:]
            entry.save(update_fields=["days", "counts"])


def _days_to_play(classroom: Classroom, monday: date, now: datetime) -> list[int]:
    days = days_of(classroom, monday, classroom.day_at(now))
    if classroom.archived_at:
        sentence = _("%(name)s is archived.")
    elif not classroom.enrolments.exists():
        sentence = _("%(name)s has no students yet.")
    elif not days:
        sentence = _("%(name)s has no Daily Deal that week: it is off, or they are on holiday.")
    else:
        return days
    raise ValidationError(sentence % {"name": classroom.name})


def _check_week(classes: Iterable[Classroom], monday: date, now: datetime) -> None:
    if not any(monday in reading.mondays_for(each, now) for each in classes):
        raise ValidationError({"monday": _("Choose this week or next, by its Monday.")})


def _check_is_free(classroom: Classroom, monday: date) -> None:
    agreed = _contests_of(classroom, monday).exclude(entries__is_accepted=False)
    if reading.entries_in(agreed, classroom.school_id):
        sentence = _("%(name)s is already in a contest that week.")
        raise ValidationError(sentence % {"name": classroom.name})


def _check_is_unfinished(contest: Contest) -> None:
    if contest.is_finished:
        raise ValidationError(_("This contest has finished, so its result stands."))


def _contests_of(classroom: Classroom, monday: date) -> QuerySet[Contest]:
    return Contest.objects.filter(entries__classroom=classroom, monday=monday)


def _drop_challenges(contest: Contest) -> None:
    """Also any contest whose other classes are archived, since they could be brought back."""
    classes = contest.entries.values("classroom")
    others = Contest.objects.filter(monday=contest.monday, entries__classroom__in=classes)
    others.exclude(id=contest.id).delete()
