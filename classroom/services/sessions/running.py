"""Open, start, pause and end a session."""

from datetime import datetime, timedelta
from typing import Any, Final

from django.db.models import F, Max
from django.db.models.functions import Coalesce
from django.utils import timezone

from activities.calculae import one_hand, stocking
from activities.calculae.tables import deals, hosting, seating_plan
from activities.calculation import deals as puzzle_deals
from activities.calculation import starting as puzzles
from classroom import live
from classroom.models import Classroom, Participant, Session, Table
from classroom.models.puzzle_settings import PUZZLE_SETTINGS
from classroom.services.sessions.locking import changing, lock_the_room, locked
from classroom.skill.focus import WEAK_FACTS, Shelf
from classroom.skill.levels import LEVELS
from db.transactions import writing

SETTINGS: Final = (
    *("mode", "style", "seating", "robots", "calls", "penalty"),
    *("round_seconds", "offer_seconds", "call_seconds", "last_seconds"),
    *("rounds", "answering", "focus", "operation", "tables", "hints", "check_questions", "goal"),
    *PUZZLE_SETTINGS,
)
LEAST_AFTER_PAUSE: Final = timedelta(seconds=5)  # For an answer that the pause held back.
ABANDONED_AFTER: Final = timedelta(hours=2)


def open_session(classroom: Classroom, now: datetime | None = None, **settings: Any) -> Session:
    """A class has one session at a time, so this ends any other."""
    now = now or timezone.now()
    session = Session(classroom=classroom, created_at=now, **settings)
    session.tables = sorted(set(session.tables))
    session.clean_fields()
    session.clean()
    with writing():
        classroom.lock()
        classroom.check_is_running()
        for earlier in classroom.sessions.filter(ended_at=None):
            end(earlier, now)
        session.save()
        students = classroom.enrolments.values_list("student", "student__level")
        Participant.objects.bulk_create(
            Participant(session=session, student_id=student) for student, _ in students
        )
        if session.mode == Session.Mode.TOGETHER and session.focus != WEAK_FACTS:
            stocking.ask_for({Shelf(LEVELS[level], session.deal_focus) for _, level in students})
        if session.mode == Session.Mode.CALCULATION:
            puzzle_deals.prepare_for(
                session.variant, session.puzzle_level, [s for s, _ in students]
            )
        live.announce([live.room(classroom.id)])
    return session


def repeat(last: Session) -> Session:
    """A new session with the same settings, and the same seats if the teacher chose them."""
    with writing():
        session = open_session(last.classroom, **{name: getattr(last, name) for name in SETTINGS})
        if last.seating == Session.Seating.CHOSEN:
            seating_plan.copy_plan(last, session)
    return session


def start(session: Session, now: datetime | None = None) -> None:
    """Seat those who have joined. Safe to repeat."""
    now = now or timezone.now()
    ahead = None if session.started_at else puzzles.deal_ahead(session)
    with changing(session):
        if session.started_at:
            return
        session.started_at = session.running_since = now
        session.save()
        if session.mode == Session.Mode.TABLES:
            seating_plan.seat_everyone(session, now)
        elif session.mode == Session.Mode.ONE_HAND:
            one_hand.deal(session, now)
        else:
            for participant in session.participants.present():
                seating_plan.give_a_game(participant, now, ahead)
    for table in list(session.card_tables.values_list("id", flat=True)):
        deals.on_the_spot(table, now)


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
        for table_id in list(session.card_tables.values_list("id", flat=True)):
            hosting.stop(table_id, now)
        live.announce([live.room(session.classroom_id)])


def end_abandoned(now: datetime) -> None:
    """End each forgotten session, as of when somebody was last in it."""
    last_seen = Coalesce(Max("participants__seen_at"), "created_at")
    sessions = Session.objects.filter(ended_at=None).annotate(last_seen=last_seen)
    for session in sessions.filter(last_seen__lt=now - ABANDONED_AFTER):
        end(session, max(session.last_seen, session.started_at or session.created_at))
