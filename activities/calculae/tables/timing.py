"""A table's deadlines. They are rows, so they outlive a restart."""

from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.db.models import QuerySet

from activities.calculae.settings import TableSettings
from activities.calculae.tables.open_table import OpenTable
from classroom.models import Participant, Session
from classroom.models.sessions import LOST_AFTER
from db.prepared import prepared
from games.rules.calculae.pace import Pace, Wait, round_limit, wait_at

LATE_DEAL: Final = timedelta(seconds=2)  # The task has this long, and then it is dealt on the spot.
GRACE: Final = timedelta(seconds=10)  # For a lost player, once everyone else is ready.


def current_wait(table: OpenTable) -> Wait:
    return wait_at(table.state, [seat.number for seat in table.people], _pace(table))


def set_deadlines(table: OpenTable) -> None:
    row, wait = table.row, current_wait(table)
    if wait.name != row.wait:
        row.wait, row.waiting_since = wait.name, table.clock
    limits = (
        (row.waiting_since, wait.seconds),
        (row.dealt_at, round_limit(table.state, _pace(table))),
    )
    ends = [since + timedelta(seconds=seconds) for since, seconds in limits if seconds]
    row.due_at = row.deadline = min(ends, default=None)
    if table.state.phase == "dealing":
        row.due_at = table.clock + LATE_DEAL
    elif row.session and row.deadline and wait.seconds and table.state.phase == "choosing":
        lost_at = max(row.waiting_since + GRACE, _last_seen(table, row.session, wait) + LOST_AFTER)
        row.due_at = min(row.deadline, lost_at)


def _pace(table: OpenTable) -> Pace:
    session = table.row.session
    return TableSettings.read(session.settings).pace if session else Pace()


def _last_seen(table: OpenTable, session: Session, wait: Wait) -> datetime:
    slow = [table.seats[number].student_id for number in wait.on]
    seen = [at for student, at in _sightings(session.id, table.row.number) if student in slow]
    return max(moment for moment in (session.created_at, session.running_since, *seen) if moment)


@prepared
def _sightings(session: UUID, table: int) -> QuerySet[Participant, tuple[UUID, datetime | None]]:
    at_table = Participant.objects.filter(session=session, table_number=table)
    return at_table.values_list("student", "seen_at")
