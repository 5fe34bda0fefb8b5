"""Who sits at which of a session's tables. `move` and `swap` lock it; the rest need it locked."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import count
from math import ceil
from random import Random
from statistics import mean
from typing import TypeVar

from django.core.exceptions import ValidationError
from django.db.models import Count, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from activities.calculae.names import TABLES
from activities.calculae.settings import TableSettings
from activities.calculae.tables import hosting
from classroom.models import Participant, Session, Student
from classroom.reports.skills import rating_of, ratings_of
from classroom.services.sessions import changing
from db import rows
from games.rules.calculae.state import MAX_SEATS

_Who = TypeVar("_Who")

rng = Random()


def table_sizes(players: int) -> list[int]:
    """Fours and threes where the count allows."""
    tables = ceil(players / MAX_SEATS)
    return [players // tables + (number < players % tables) for number in range(tables)]


def seat_in_order(
    ratings: Mapping[_Who, float], order: Sequence[_Who], planned: Mapping[_Who, int]
) -> dict[_Who, int]:
    """Each player's table. A plan is kept, and the others sit with their neighbours in `order`."""
    seated = dict(planned)
    rest = [who for who in order if who not in planned]
    if planned and len(rest) < MAX_SEATS - 1:  # Too few for a good table of their own.
        for who in rest:
            tables = defaultdict(list)
            for other, number in seated.items():
                tables[number].append(ratings[other])
            seated[who] = table_for(ratings[who], tables)
        return seated
    free = (number for number in count(1) if number not in planned.values())
    for size, number in zip(table_sizes(len(rest)), free, strict=False):
        seated |= dict.fromkeys(rest[:size], number)
        rest = rest[size:]
    return seated


def table_for(rating: float, tables: Mapping[int, Sequence[float]]) -> int:
    """For a late arrival: the emptiest table in play and then the most alike, or a new one."""
    with_room = [number for number, players in tables.items() if 0 < len(players) < MAX_SEATS]
    if not with_room:
        return next(number for number in count(1) if not tables.get(number))
    return min(with_room, key=lambda n: (len(tables[n]), abs(mean(tables[n]) - rating), n))


def seat_everyone(session: Session, now: datetime) -> None:
    present = list(session.participants.present().select_related("student"))
    ratings = dict(zip(present, ratings_of([each.student for each in present]), strict=True))
    order = rng.sample(present, len(present))
    if TableSettings.read(session.settings).seating != TableSettings.Seating.RANDOM:
        order.sort(key=ratings.__getitem__)
    planned = {each: each.table_number for each in present if each.table_number}
    numbers = seat_in_order(ratings, order, planned)
    in_use = sorted(set(numbers.values()))
    # Shuffled, or a table's number would tell the room how strong its players are.
    free = [number for number in in_use if number not in planned.values()]
    renamed = dict(zip(free, rng.sample(free, len(free)), strict=True))
    for participant, number in numbers.items():
        participant.table_number = renamed.get(number, number)
        rows.update(participant, ["table_number"])
    for number in in_use[: hosting.TABLES_AT_ONCE]:
        hosting.reseat(session, number, now)


def copy_plan(last: Session, session: Session) -> None:
    """Those who sat at a table keep it before those who were only expected there."""
    planned, tables = last.participants.exclude(table_number=None), defaultdict(list)
    for each in sorted(planned, key=lambda each: not each.is_present):
        tables[each.table_number].append(each.student_id)
    for number, students in tables.items():
        session.participants.filter(student__in=students[:MAX_SEATS]).update(table_number=number)


def find_a_table(participant: Participant, now: datetime) -> None:
    session, planned = participant.session, participant.table_number
    others = session.participants.present().exclude(id=participant.id).exclude(table_number=None)
    if planned is None or others.filter(table_number=planned).count() >= MAX_SEATS:
        tables = _ratings_by_table(others)
        planned = participant.table_number = table_for(rating_of(participant.student), tables)
        participant.save(update_fields=["table_number"])
    hosting.reseat(session, planned, now)


def _ratings_by_table(seated: QuerySet[Participant]) -> dict[int, list[float]]:
    """Those at a full table are only counted, since nobody is matched with them."""
    sizes = dict(seated.order_by().values_list("table_number").annotate(Count("id")))
    tables = {number: [0.0] * size if size >= MAX_SEATS else [] for number, size in sizes.items()}
    with_room = seated.filter(table_number__in=[number for number in tables if not tables[number]])
    matched = list(with_room.select_related("student"))
    for each, rating in zip(matched, ratings_of([each.student for each in matched]), strict=True):
        tables[each.table_number].append(rating)
    return tables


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


def _at_tables(session: Session, student: Student) -> Participant:
    if session.mode != TABLES:
        raise ValidationError(_("This session has no tables."))
    return session.participants.get(student=student)


def _put(session: Session, numbers: dict[Participant, int | None]) -> None:
    affected = {each.table_number for each in numbers} | set(numbers.values())
    for participant, number in numbers.items():
        participant.table_number = number
        participant.save(update_fields=["table_number"])
    for number in sorted(filter(None, affected)) if session.started_at else ():
        hosting.reseat(session, number, timezone.now())
