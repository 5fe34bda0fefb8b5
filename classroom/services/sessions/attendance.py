"""Students join a session, and the teacher moves, removes and readmits them."""

from datetime import datetime

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from activities.calculae.tables import hosting, seating_plan
from activities.calculation import starting as puzzles
from classroom import live
from classroom.models import Participant, Session, Student
from classroom.services.sessions.locking import changing, locked
from games.rules.calculae.state import MAX_SEATS


def join(
    session: Session, student: Student, next_game: bool = True, now: datetime | None = None
) -> None:
    """Safe to repeat. Where each plays alone, joining after a finished game starts the next."""
    now = now or timezone.now()
    ahead = puzzles.deal_ahead(session, student.id) if session.started_at and next_game else None
    with locked(session):
        if session.ended_at:
            return
        participant = session.participants.get(student=student)
        is_new = participant.joined_at is None
        participant.joined_at, participant.seen_at = participant.joined_at or now, now
        participant.save()
        plays_alone = session.mode in (Session.Mode.TOGETHER, Session.Mode.CALCULATION)
        needs_a_game = is_new or (plays_alone and next_game)
        if session.started_at and needs_a_game and not participant.is_removed:
            seating_plan.give_a_game(participant, now, ahead)
        live.announce([live.console(session.classroom_id)], live.PROGRESS)


def move(session: Session, student: Student, number: int | None) -> None:
    """To a table with room, or to a new one. Before the start, None takes back a choice."""
    with changing(session):
        participant = _at_tables(session, student)
        seated = session.participants.present() if session.started_at else session.participants
        if number is None and session.started_at:
            raise ValidationError({"table": _("Choose a table.")})
        others = seated.filter(table_number=number, is_removed=False).exclude(id=participant.id)
        if number and others.count() >= MAX_SEATS:
            raise ValidationError({"table": _("That table is full. Swap with someone there.")})
        _put(session, {participant: number})


def swap(session: Session, student: Student, other: Student) -> None:
    with changing(session):
        one, two = _at_tables(session, student), _at_tables(session, other)
        if not all(p.is_present if session.started_at else not p.is_removed for p in (one, two)):
            raise ValidationError({"swap_with": _("Both students must be in the session.")})
        _put(session, {one: two.table_number, two: one.table_number})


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
            seating_plan.give_a_game(participant, now)
        elif session.started_at and participant.table_number:
            hosting.reseat(session, participant.table_number, now)


def _at_tables(session: Session, student: Student) -> Participant:
    if session.mode != Session.Mode.TABLES:
        raise ValidationError(_("This session has no tables."))
    return session.participants.get(student=student)


def _put(session: Session, numbers: dict[Participant, int | None]) -> None:
    affected = {each.table_number for each in numbers} | set(numbers.values())
    for participant, number in numbers.items():
        participant.table_number = number
        participant.save(update_fields=["table_number"])
    for number in sorted(filter(None, affected)) if session.started_at else ():
        hosting.reseat(session, number, timezone.now())
