"""Students join a session, and the teacher removes and readmits them."""

from datetime import datetime

from django.utils import timezone

from classroom import live
from classroom.models import Session, Student
from classroom.services.sessions.locking import changing, locked


def join(
    session: Session, student: Student, next_game: bool = True, now: datetime | None = None
) -> None:
    """Safe to repeat. Where each plays alone, joining after a finished game starts the next."""
    now, way = now or timezone.now(), session.way_to_play
    ahead = way.deal_ahead(session, student.id) if session.started_at and next_game else None
    with locked(session):
        if session.ended_at:
            return
        participant = session.participants.get(student=student)
        is_new = participant.joined_at is None
        participant.joined_at, participant.seen_at = participant.joined_at or now, now
        participant.save()
        needs_a_game = is_new or (way.plays_alone and next_game)
        if session.started_at and needs_a_game and not participant.is_removed:
            way.give_a_game(participant, now, ahead)
        live.announce([live.console(session.classroom_id)], live.PROGRESS)


def set_removed(session: Session, student: Student, is_removed: bool) -> None:
    """What a removed student has done still counts, and they come back to it when readmitted."""
    now = timezone.now()
    with changing(session):
        participant = session.participants.get(student=student)
        if participant.is_removed == is_removed:
            return
        participant.is_removed = is_removed
        if not session.started_at:
            participant.table_number = None  # Someone else may be given the seat.
        participant.save()
        if session.started_at and participant.is_present:
            session.way_to_play.give_a_game(participant, now)
        elif session.started_at:
            session.way_to_play.withdraw(participant, now)
