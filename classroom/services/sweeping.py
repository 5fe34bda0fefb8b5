"""Find the work that is owed, whatever became of the message that asked for it."""

from django.contrib.sessions.models import Session
from django.utils import timezone

from activities.calculae import stocking
from activities.calculation.player_view import PATIENCE
from classroom import jobs
from classroom.models import Classroom, Invitation
from classroom.services import families
from classroom.services.sessions import running
from db.transactions import empty_log, writing
from games.models import Search


def sweep() -> None:
    for classroom in Classroom.objects.filter(needs_recount=True):
        jobs.send(jobs.RECOUNT, str(classroom.id))
    now = timezone.now()
    unanswered = Search.objects.filter(answer__isnull=True, asked_at__gt=now - PATIENCE)
    for search in unanswered.values_list("id", flat=True):
        jobs.send(jobs.SEARCH, search)
    families.sweep(now)  # Before the shelves, since a teacher is waiting for these.
    for shelf in stocking.shelves_in_use():
        jobs.send(jobs.RESTOCK, shelf.name)
    running.end_abandoned(now)
    with writing():
        Invitation.objects.filter(expires_at__lt=now).delete()
        Session.objects.filter(expire_date__lt=now).delete()
    empty_log()
