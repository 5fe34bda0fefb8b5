"""Give students somewhere to play. Call these with the session locked."""

from collections import defaultdict
from datetime import datetime
from random import Random

from activities.calculae import one_hand, solitaire
from activities.calculae.tables import hosting, seating
from activities.calculation import starting as puzzles
from activities.calculation.deals import Deal
from classroom.models import Participant, Seat, Session
from classroom.reports.skills import rating_of
from games.rules.calculae.state import MAX_SEATS

rng = Random()


def seat_everyone(session: Session, now: datetime) -> None:
    present = list(session.participants.present().select_related("student__skill"))
    ratings = {each: rating_of(each.student) for each in present}
    order = rng.sample(present, len(present))
    if session.seating != Session.Seating.RANDOM:
        order.sort(key=ratings.__getitem__)
    planned = {each: each.table_number for each in present if each.table_number}
    numbers = seating.seat_in_order(ratings, order, planned)
    in_use = sorted(set(numbers.values()))
    # Shuffled, or a table's number would tell the room how strong its players are.
    free = [number for number in in_use if number not in planned.values()]
    renamed = dict(zip(free, rng.sample(free, len(free)), strict=True))
    for participant, number in numbers.items():
        participant.table_number = renamed.get(number, number)
    Participant.objects.bulk_update(present, ["table_number"])
    for number in in_use:
        hosting.reseat(session, number, now)


def copy_plan(last: Session, session: Session) -> None:
    """Those who sat at a table keep it before those who were only expected there."""
    planned, tables = last.participants.exclude(table_number=None), defaultdict(list)
    for each in sorted(planned, key=lambda each: not each.is_present):
        tables[each.table_number].append(each.student_id)
    for number, students in tables.items():
        session.participants.filter(student__in=students[:MAX_SEATS]).update(table_number=number)


def give_a_game(participant: Participant, now: datetime, ahead: Deal | None = None) -> None:
    """For someone who is present once play has begun, and may have a game already."""
    session = participant.session
    if session.mode == Session.Mode.TABLES:
        _find_a_table(participant, now)
    elif session.mode == Session.Mode.ONE_HAND:
        one_hand.hand_to(participant, now)
    elif session.mode == Session.Mode.CALCULATION:
        puzzles.in_session(participant, now, ahead)
    elif not session.seats.filter(student=participant.student_id, final_score=None).exists():
        solitaire.start(
            solitaire.setup_for(session),
            now,
            mode=Seat.Mode.TOGETHER,
            session=session,
            classroom=session.classroom,
            student_id=participant.student_id,
        )


def _find_a_table(participant: Participant, now: datetime) -> None:
    session = participant.session
    tables = defaultdict(list)
    others = session.participants.present().exclude(id=participant.id)
    for other in others.select_related("student__skill"):
        if other.table_number:
            tables[other.table_number].append(rating_of(other.student))
    planned = participant.table_number
    if planned is None or len(tables[planned]) >= MAX_SEATS:
        planned = participant.table_number = seating.table_for(
            rating_of(participant.student), tables
        )
        participant.save(update_fields=["table_number"])
    hosting.reseat(session, planned, now)
