"""Django's database sessions, with the query that every request makes prepared."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from games.prepared import prepared


@prepared
def _stored(key: str) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key)


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        key = self.session_key or ""
        for stored in _stored(key) if key.isalnum() else ():
            if stored.expire_date > timezone.now():
                return stored
        self._session_key = None
        return None
