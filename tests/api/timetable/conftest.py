from datetime import datetime

import pytest
from django.utils import timezone

from classroom.services import roster
from tests.support.clients import API
from tests.support.timetable import LONDON


@pytest.fixture(autouse=True)
def at(monkeypatch):
    """Set London's clock. It starts on a Monday, and goes forward on 31 March."""

    def set_clock(text):
        moment = datetime.fromisoformat(f"2030-{text}").replace(tzinfo=LONDON)
        monkeypatch.setattr(timezone, "now", lambda: moment)
        return moment

    set_clock("03-04 08:00")
    return set_clock


@pytest.fixture
def wren(classroom, enrolment):
    return roster.add_students(classroom, ["Wren de la Mare"])[0]


@pytest.fixture
def assign(classroom, enrolment, as_teacher):
    def post(status=201, **body):
        reply = as_teacher.post(f"{API}assignments/", {"classroom": classroom.id, **body})
        assert reply.status_code == status, reply.json()
        return reply.json()

    return post


@pytest.fixture
def browser(client, teacher):
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    return client
