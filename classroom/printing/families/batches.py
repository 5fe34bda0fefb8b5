"""Make a batch's PDF a few pages at a time, so that the worker is never held for long."""

import logging
from concurrent.futures.process import BrokenProcessPool
from typing import Final
from uuid import UUID

from django.db import OperationalError
from django.utils import translation
from django.utils.translation import gettext as _

from classroom import jobs, offload, signs
from classroom.accounts import family_links
from classroom.activity import someone_is_waiting
from classroom.models import FamilyBatch, Student
from classroom.printing.families import codes, pdf
from classroom.printing.families.wording import sheet_of
from classroom.reports.families import page
from classroom.services import families

PAGES_A_STEP: Final = 6

logger = logging.getLogger(__name__)


def advance(batch_id: UUID, has_given_way: bool) -> None:
    if not has_given_way and someone_is_waiting():
        jobs.send(jobs.PRINT_FAMILIES, str(batch_id), True)  # To the back of the queue.
        return
    batch = families.claim(batch_id)
    if batch is None:
        return
    try:
        with translation.override(batch.language):
            _print_next_pages(batch)
    except (offload.StoppingError, BrokenProcessPool, OperationalError):
        raise  # Not the batch's fault. The sweep sends it again when its claim runs out.
    except Exception:
        logger.exception("Could not make the pages for families")
        families.fail(batch)


def pdf_of(batch: FamilyBatch) -> bytes:
    """A finished one, with each family's link as it is now."""
    stored = bytes(batch.parts.get().content)
    if not batch.with_links:
        return stored
    urls = family_links.urls_in(batch.classroom, batch.with_links)
    printed = enumerate(each for each in batch.students if each not in batch.left_out)
    links = {at: urls.get(UUID(each)) for at, each in printed if each in batch.with_links}
    return codes.added_to(stored, links)


def _print_next_pages(batch: FamilyBatch) -> None:
    wanted = batch.students[batch.done : batch.done + PAGES_A_STEP]
    enrolled = Student.objects.filter(enrolments__classroom=batch.classroom_id, id__in=wanted)
    students = sorted(enrolled, key=lambda s: wanted.index(str(s.id)))
    scope = page.scope_of(batch)
    with signs.override(scope.classroom.uses_dots):
        sheets = [
            sheet_of(page.of_student(scope, each), has_link=str(each.id) in batch.with_links)
            for each in students
        ]
    if len(sheets) < len(wanted):
        families.fail(batch)  # Someone has just been removed, and the batch is going with them.
        return
    printed = offload.compute(pdf.make, sheets, batch.paper)
    content = printed.pdf
    if batch.done + len(wanted) == batch.total:
        parts = [bytes(part.content) for part in batch.parts.all()] + ([content] if content else [])
        title = _("Pages for families")
        content = offload.compute(pdf.join, parts, title, batch.language) if parts else None
    left_out = [wanted[at] for at in printed.left_out]
    families.record_step(batch, len(wanted), content, left_out, printed.lacks_class_name)
