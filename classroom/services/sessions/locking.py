from collections.abc import Iterator
from contextlib import contextmanager

from classroom import live
from classroom.models import Session, Student
from db.transactions import writing
from games.rules.errors import OutOfTurnError
from games.rules.messages import gettext_noop


@contextmanager
def locked(session: Session) -> Iterator[None]:
    """Lock the session, and bring this copy of it up to date."""
    with writing():
        session.refresh_from_db(from_queryset=Session.objects.select_for_update(no_key=True))
        yield


@contextmanager
def changing(session: Session) -> Iterator[None]:
    """For a teacher's change to a session that is still open. The room hears of it."""
    with locked(session):
        if session.ended_at:
            raise OutOfTurnError(gettext_noop("This session is over."))
        lock_the_room(session)
        yield
        session.save()
        live.announce([live.room(session.classroom_id)])


def lock_the_room(session: Session) -> None:
    """Take at once, in the order that everyone uses, what a change to several tables will need."""
    students = Student.objects.filter(id__in=session.participants.values("student"))
    for rows in (session.card_tables.all(), students):
        list(rows.select_for_update(no_key=True).order_by("id").values_list("id"))
