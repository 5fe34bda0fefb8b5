"""Read assignments' times as their class does."""

from zoneinfo import ZoneInfo

from tests.support.clients import API, student_client

LONDON = ZoneInfo("Europe/London")


def times_in(classroom):
    """When each assignment opens and is due, the earliest first."""

    def local(moment):
        return moment and f"{moment.astimezone(classroom.zone):%m-%d %H:%M}"

    return [(local(e.opens_at), local(e.due_at)) for e in classroom.assignments.reverse()]


def seen_by(enrolment):
    listed = student_client(enrolment).get(f"{API}me/assignments/").json()["results"]
    return [each["assignment"] for each in listed]
