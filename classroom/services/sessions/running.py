"""Open, start, pause and end a session."""

from datetime import datetime, timedelta
from typing import Any, Final

from django.db.models import F, Max
from django.db.models.functions import Coalesce
from django.utils import timezone

from classroom import live
from classroom.models import Classroom, Participant, Session, Table
from classroom.services.sessions.locking import changing, lock_the_room, locked
from db.transactions import writing

LEAST_AFTER_PAUSE: Final = timedelta(seconds=5)  # For an answer that the pause held back.
ABANDONED_AFTER: Final = timedelta(hours=2)


def open_session(classroom: Classroom, now: datetime | None = None, **options: Any) -> Session:
    """A class has one session at a time, so this ends any other."""
    now = now or timezone.now()
    settings = Session().take_settings(options)
    session = Session(classroom=classroom, created_at=now, settings=settings, **options)
    session.clean_fields()
    session.clean()
    with writing():
        classroom.lock()
        classroom.check_is_running()
        for earlier in classroom.sessions.filter(ended_at=None):
            end(earlier, now)
        session.save()
        students = classroom.enrolments.values_list("student", flat=True)
        Participant.objects.bulk_create(
            Participant(session=session, student_id=student) for student in students
        )
        session.way_to_play.prepare(session)
        live.announce([live.room(classroom.id)])
    return session


def repeat(last: Session) -> Session:
    """A new session with the same settings, and the same seats if the teacher chose them."""
    with writing():
        session = open_session(
            last.classroom,
            mode=last.mode,
            rounds=last.rounds,
            goal=last.goal,
            **last.take_settings({}),
        )
        session.way_to_play.repeat(last, session)
    return session


def start(session: Session, now: datetime | None = None) -> None:
    """Seat those who have joined. Safe to repeat."""
    now, way = now or timezone.now(), session.way_to_play
    ahead = None if session.started_at else way.deal_ahead(session)
    with changing(session):
        if session.started_at:
            return
        session.started_at = session.running_since = now
        session.save()
        way.start(session, now, ahead)
    way.after_start(session, now)


def pause(session: Session, now: datetime | None = None) -> None:
    with changing(session):
        if session.stage == "playing":
            session.paused_at = now or timezone.now()


def resume(session: Session, now: datetime | None = None) -> None:
    now = now or timezone.now()
    with changing(session):
        if session.paused_at:
            for table in session.card_tables.all():
                delay = now - session.paused_at
                if table.deadline:
                    delay = max(delay, now + LEAST_AFTER_PAUSE - table.deadline)
                clocks = ("waiting_since", "dealt_at", "deadline", "due_at")
                Table.objects.filter(id=table.id).update(**{c: F(c) + delay for c in clocks})
            session.paused_at, session.running_since = None, now


def end(session: Session, now: datetime | None = None) -> None:
    """Answers already handed in at a table are revealed and counted. Safe to repeat."""
    now = now or timezone.now()
    with locked(session):
        if session.ended_at:
            return
        lock_the_room(session)
        session.ended_at, session.paused_at = now, None
        session.save()
        session.way_to_play.end(session, now)
        live.announce([live.room(session.classroom_id)])


def end_abandoned(now: datetime) -> None:
    """End each forgotten session, as of when somebody was last in it."""
    last_seen = Coalesce(Max("participants__seen_at"), "created_at")
    sessions = Session.objects.filter(ended_at=None).annotate(last_seen=last_seen)
    for session in sessions.filter(last_seen__lt=now - ABANDONED_AFTER):
        end(session, max(session.last_seen, session.started_at or session.created_at))
