"""Django's database sessions, with the query that every request makes prepared."""

import json
from functools import lru_cache
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from classroom.access import STUDENT_SESSION_KEY
from classroom.services.devices import STUDENT_SIGN_IN_LASTS
from db.prepared import prepared


@prepared
def _stored(key: str) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key)


class SessionStore(db.SessionStore):
    """Django salts each session with this class's name. Renaming it would sign everyone out."""

    def get_session_cookie_age(self) -> int:
        """A browser that restores its tabs keeps its cookies too, so the server sets the limit."""
        if STUDENT_SESSION_KEY in self:
            return int(STUDENT_SIGN_IN_LASTS.total_seconds())
        return super().get_session_cookie_age()

    def exists(self, session_key: str) -> bool:
        return bool(_stored(session_key))

    def load(self) -> dict[str, Any]:
        key = self.session_key or ""
        for stored in _stored(key) if key.isascii() and key.isalnum() else ():
            if stored.expire_date > timezone.now():
                return dict(json.loads(_verified(stored.session_data)))
        self._session_key = None  # As Django does, so that a made-up key is never saved.
        return {}


@lru_cache(4096)
def _verified(session_data: str) -> str:
    """As JSON. A child's stays the same all day, and its signature is slow to check."""
    return json.dumps(SessionStore().decode(session_data))
