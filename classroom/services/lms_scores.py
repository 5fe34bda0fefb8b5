"""Write down the scores that an LMS is owed. `lti.delivery` sends them."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from classroom import jobs
from classroom.models import (
    Course,
    Enrolment,
    LmsFailure,
    LmsLink,
    LmsMover,
    LmsScore,
    LmsStudent,
    LmsTicket,
    Platform,
    Seat,
    Work,
)
from classroom.reports import today
from db.prepared import prepared
from db.transactions import writing

FAILURES_KEPT: Final = timedelta(days=14)
MOVERS_KEPT: Final = timedelta(days=14)  # An LMS that they have left may never take the scores.
LONGEST_OUTAGE_WAIT: Final = timedelta(minutes=15)
ROSTER_EVERY: Final = timedelta(days=1)  # Also the longest wait for one thing that is refused.
TURN_LASTS: Final = timedelta(seconds=90)  # Longer than a call and its token, with redirects.


def note_finished(seat: Seat) -> None:
    """Inside the move's transaction. With no LMS it costs one prepared read."""
    if seat.student_id and (seat.assignment_id or seat.daily):
        for student in _in_courses(seat.student_id):
            links = LmsLink.objects.filter(course__members__placed=student)
            note(links.filter(assignment=seat.assignment_id), [student])


def note(links: Iterable[LmsLink], students: Iterable[LmsStudent]) -> None:
    """Bring their rows up to date. A score that has not changed is not sent again."""
    now = timezone.now()
    for link in links:
        for student in students if link.column_url or link.columns_url else ():
            result = _result(link, student)
            if result and not link.scores.filter(student=student, score=result[0]).exists():
                fields = {"score": result[0], "out_of": result[1], "made_at": now, "due_at": now}
                link.scores.update_or_create(student=student, defaults=fields | {"tries": 0})
                jobs.send_after_commit(jobs.CALL_LMS, str(link.platform_id))


def keep_for_mover(enrolment: Enrolment) -> None:
    """Call this before deleting it, which would take its unsent scores too."""
    unsent = owed().filter(student__enrolment=enrolment)
    if first := unsent.first():
        mover = LmsMover.objects.create(student=enrolment.student, user_id=first.user_id)
        unsent.update(student=None, mover=mover)


def owed() -> QuerySet[LmsScore]:
    """An LMS takes none for someone who has left the course."""
    unsent = LmsScore.objects.filter(due_at__isnull=False)
    return unsent.exclude(Q(student__has_left=True) | Q(student__user_id=""))


def rosters_due(now: datetime) -> QuerySet[Course]:
    running = Course.objects.filter(classroom__isnull=False, classroom__archived_at=None)
    return running.filter(roster_due_at__lte=now).exclude(roster_url="")


def platforms_due(now: datetime) -> QuerySet[Platform]:
    """Those that are owed a call, and that nobody is calling."""
    scores = owed().filter(due_at__lte=now).values("link__platform")
    return (
        Platform.objects.filter(Q(id__in=scores) | Q(id__in=rosters_due(now).values("platform")))
        .exclude(retry_at__gt=now)
        .exclude(busy_until__gt=now)
    )


def sweep(now: datetime) -> None:
    for id in platforms_due(now).values_list("id", flat=True):
        jobs.send(jobs.CALL_LMS, str(id))
    with writing():
        LmsTicket.objects.filter(expires_at__lt=now).delete()
        LmsFailure.objects.filter(last_at__lt=now - FAILURES_KEPT).delete()
        waiting = LmsMover.objects.filter(scores__in=owed(), moved_at__gt=now - MOVERS_KEPT)
        LmsMover.objects.exclude(id__in=waiting).delete()


def _result(link: LmsLink, student: LmsStudent) -> tuple[int, int] | None:
    enrolment = student.enrolment
    if link.deals:
        done = today.done_by(enrolment.student_id).filter(day__gte=link.first_day).count()
        return (min(done, link.deals), link.deals) if done else None
    work = Work.objects.filter(assignment=link.assignment_id, student=enrolment.student_id).first()
    return (work.score, work.out_of) if work and work.score is not None and work.out_of else None


@prepared
def _in_courses(student: UUID) -> QuerySet[LmsStudent]:
    return LmsStudent.objects.filter(enrolment__student=student)
