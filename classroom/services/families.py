"""Batches of pages for families: starting them, keeping their progress and deleting them."""

from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import jobs, locks
from classroom.accounts import family_links
from classroom.models import Classroom, FamilyBatch, Teacher
from classroom.reports.families.page import last_day_of
from classroom.reports.scope import Scope
from db.transactions import writing

KEPT_FOR: Final = timedelta(hours=24)
MOST_WORKING: Final = 3  # For one class, as is the next.
MOST_KEPT: Final = 10
CLAIM: Final = timedelta(seconds=60)
MOST_TRIES: Final = 3

_WORKING: Final = FamilyBatch.Status.WORKING


def kept_for(classroom: Classroom) -> QuerySet[FamilyBatch]:
    return classroom.family_batches.filter(expires_at__gt=timezone.now())


def start(scope: Scope, paper: str, links_from: Teacher | None = None) -> FamilyBatch:
    """With `links_from`, that teacher gives each family its link, as a QR code on its page."""
    classroom = scope.classroom
    with writing():
        locks.for_change(classroom)
        if scope.student:
            classroom.enrolments.get(student=scope.student)  # They may just have left.
        if not scope.students:
            raise ValidationError(_("This class has no students yet."))
        if kept_for(classroom).filter(status=_WORKING).count() >= MOST_WORKING:
            raise ValidationError(
                _("%(limit)s PDFs are being made for this class. Wait for one to finish."),
                params={"limit": MOST_WORKING},
            )
        ended = classroom.family_batches.exclude(status=_WORKING).values_list("id", flat=True)
        FamilyBatch.objects.filter(id__in=list(ended[MOST_KEPT:])).delete()
        ids = [str(student.id) for student in scope.students]
        if links_from:
            family_links.give_first(classroom, scope.students, links_from)
        batch = classroom.family_batches.create(
            student=scope.student,
            students=ids,
            with_links=list(map(str, family_links.urls_in(classroom, ids))) if links_from else [],
            first_day=scope.first_day,
            last_day=last_day_of(scope),
            paper=paper,
            language=classroom.paper_language,
            expires_at=timezone.now() + KEPT_FOR,
        )
        jobs.send_after_commit(jobs.PRINT_FAMILIES, str(batch.id))
    return batch


def claim(batch_id: UUID) -> FamilyBatch | None:
    """The batch, if its next step is this worker's to take."""
    now = timezone.now()
    with writing():
        waiting = _unclaimed(now).filter(id=batch_id)
        if batch := waiting.first():
            locks.batch(batch)
            batch = waiting.first()
        if batch is None:
            return None
        if batch.tries >= MOST_TRIES:
            fail(batch)
            return None
        batch.claimed_until, batch.tries = now + CLAIM, batch.tries + 1
        batch.save(update_fields=["claimed_until", "tries"])
    return batch


def record_step(
    batch: FamilyBatch, count: int, pdf: bytes | None, left_out: list[str], lacks_class_name: bool
) -> None:
    """The last step's PDF holds every page, and takes the place of the others."""
    is_last = batch.done + count == batch.total
    with writing():
        locks.batch(batch)
        is_ours = _as_claimed(batch).update(
            status=FamilyBatch.Status.DONE if is_last else _WORKING,
            done=batch.done + count,
            left_out=batch.left_out + left_out,
            lacks_class_name=batch.lacks_class_name or lacks_class_name,
            claimed_until=None,
            tries=0,
        )
        if not is_ours:
            return
        if is_last:
            batch.parts.all().delete()
        else:
            jobs.send_after_commit(jobs.PRINT_FAMILIES, str(batch.id))
        if pdf:
            batch.parts.create(content=pdf)


def fail(batch: FamilyBatch) -> None:
    with writing():
        locks.batch(batch)
        if _as_claimed(batch).update(status=FamilyBatch.Status.FAILED):
            batch.parts.all().delete()


def forget(classroom: Classroom) -> None:
    """Delete the class's PDFs, finished or not, since they hold names."""
    with writing():
        locks.for_change(classroom)
        classroom.family_batches.all().delete()


def sweep(now: datetime) -> None:
    for batch in FamilyBatch.objects.filter(expires_at__lte=now):
        with writing():
            locks.batch(batch)  # Otherwise a worker could add pages to it as it goes.
            batch.delete()
    for batch_id in _unclaimed(now).values_list("id", flat=True):
        jobs.send(jobs.PRINT_FAMILIES, str(batch_id))


def _unclaimed(now: datetime) -> QuerySet[FamilyBatch]:
    return FamilyBatch.objects.filter(status=_WORKING).exclude(claimed_until__gt=now)


def _as_claimed(batch: FamilyBatch) -> QuerySet[FamilyBatch]:
    """Empty once it is deleted, or another worker has finished the same step."""
    return FamilyBatch.objects.filter(id=batch.id, status=_WORKING, done=batch.done)
