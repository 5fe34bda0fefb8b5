from collections.abc import Iterator
from contextlib import contextmanager

from classroom import live
from classroom.models import Session
from games.rules.errors import OutOfTurnError
from games.rules.messages import gettext_noop
from games.transactions import writing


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
        yield
        session.save()
        live.announce([live.room(session.classroom_id)])
