"""Find the work that is owed, whatever became of the message that asked for it."""

from django.contrib.sessions.models import Session
from django.utils import timezone

from classroom import jobs
from classroom.accounts import audit, cover_passes, wrong_codes, wrong_pins
from classroom.activity import ACTIVITIES
from classroom.models import Classroom, Erasure, Invitation
from classroom.services import contest_days, families, growth, lms_scores, repeats, sessions, weekly
from db.transactions import empty_log, writing


def sweep() -> None:
    for classroom in Classroom.objects.filter(needs_recount=True):
        jobs.send(jobs.RECOUNT, str(classroom.id))
    now = timezone.now()
    weekly.sweep(now)  # These two go first, since a child or a teacher may be waiting.
    families.sweep(now)
    for activity in ACTIVITIES.values():
        activity.sweep(now)
    sessions.end_abandoned(now)
    sessions.seat_those_left_waiting()
    contest_days.sweep(now)
    repeats.sweep(now)
    lms_scores.sweep(now)
    growth.sweep(now)
    if Erasure.objects.exists():
        jobs.send(jobs.ERASE)
    cover_passes.sweep(now)
    wrong_codes.sweep(now)
    wrong_pins.sweep(now)
    audit.sweep(now)
    with writing():
        Invitation.objects.filter(expires_at__lt=now).delete()
        Session.objects.filter(expire_date__lt=now).delete()
    empty_log()
