"""Record wrong PINs, and forget them. `reports.pin_waits` says what waits they lead to."""

from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from classroom.accounts import visitors
from classroom.models import Classroom, Enrolment, WrongPin
from classroom.reports import pin_waits
from db.prepared import prepared
from db.transactions import writing

SLIPS_WITHIN: Final = timedelta(minutes=15)


def wait(enrolment: Enrolment, browser: visitors.Browser) -> float:
    waits = pin_waits.in_class(enrolment.classroom_id, timezone.now())
    return waits.before_trying(enrolment.student_id, browser.name, browser.is_familiar)


def record(enrolment: Enrolment, browser: visitors.Browser) -> None:
    """Call this inside `writing()`."""
    enrolment.student.wrong_pins.create(
        browser=browser.name, is_familiar=browser.is_familiar, made_at=timezone.now()
    )


def forgive_slips(request: HttpRequest, enrolment: Enrolment) -> None:
    """The child has got in on this browser, so its last tries at their PIN were their own."""
    if lately := _since(enrolment.student_id, timezone.now() - SLIPS_WITHIN):
        own = WrongPin.objects.filter(browser=visitors.browser_of(request, enrolment).name)
        with writing():
            own.filter(id__in=[each.id for each in lately]).delete()


@prepared
def _since(student: UUID, start: datetime) -> QuerySet[WrongPin]:
    return WrongPin.objects.filter(student=student, made_at__gt=start)


def forgive_all(classroom: Classroom) -> None:
    with writing():
        WrongPin.objects.filter(student__enrolments__classroom=classroom).delete()


def sweep(now: datetime) -> None:
    with writing():
        WrongPin.objects.filter(made_at__lte=now - pin_waits.DAY).delete()
