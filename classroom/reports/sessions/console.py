"""The teacher's live view: who is missing, lost or stuck. It is read every second or two."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Any, Final, Literal
from uuid import UUID

from django.db.models import Count, F, Q, QuerySet, Window
from django.db.models.functions import RowNumber

from classroom.models import Attempt, Participant, Session
from classroom.models.sessions import LOST_AFTER
from classroom.reports import pin_waits, roll
from classroom.reports.sessions.totals import SessionReport, cards_won, goal_of
from classroom.skill import guessing
from db.prepared import prepared

MISSES_RUNNING: Final = 3
_SOLVED: Final = Q(outcome=Attempt.Outcome.CORRECT, hints=0, haste=0)

Status = Literal["missing", "removed", "disconnected", "waiting", "thinking", "ready"]


@dataclass(slots=True)
class StudentNow:
    id: UUID
    name: str
    label: Annotated[str, "Their name, with the number on their card if a classmate shares it."]
    status: Status
    table: int | None
    total: Annotated[int, "Cards won in this session."]
    rounds: int
    solved: int
    misses: Annotated[list[str], "Their last three rounds, if all were missed. A pass is blank."]
    last_round_at: datetime | None
    is_slow: bool = False
    is_guessing: Annotated[bool, "Their latest answers are a run of hasty misses."] = False
    parts: list[object] = field(default_factory=list, kw_only=True)

    @property
    def is_connected(self) -> bool:
        """Then the way to play may say more of their `status`."""
        return self.status in ("waiting", "thinking", "ready")


@dataclass(frozen=True, slots=True)
class Console(SessionReport):
    students: list[StudentNow]
    pin_wait: Annotated[bool, "Wrong PINs are making a child or a device wait to sign in."]
    parts: list[object] = field(default_factory=list, kw_only=True)


def of_session(session: Session, now: datetime) -> Console:
    """In a number of queries that does not grow with the class."""
    participants = {each.student_id: each for each in _participants(session.id)}
    totals, counts = cards_won(session.id), {row[0]: row[1:] for row in _counts(session.id)}
    latest = defaultdict(list)
    for attempt in _latest_rounds(session.id):
        latest[attempt.seat__student].append(attempt)
    students = []
    for student in (each.student for each in roll.of_class(session.classroom)):
        who, rounds = participants.get(student.id), latest[student.id]
        is_missing_all = len(rounds) == MISSES_RUNNING and all(map(_is_a_miss, rounds))
        students.append(
            StudentNow(
                student.id,
                student.name,
                session.classroom.label_of(student),
                _status(who, session, now),
                who.table_number if who else None,
                totals.get(student.id, 0),
                *counts.get(student.id, (0, 0)),
                misses=[attempt.written for attempt in rounds] if is_missing_all else [],
                last_round_at=max((attempt.made_at for attempt in rounds), default=None),
                is_guessing=bool(rounds) and rounds[-1].haste >= guessing.RUN,
            )
        )
    pin_wait = pin_waits.in_class(session.classroom_id, now).anyone_has_one()
    console = Console(session, sum(totals.values()), goal_of(session), students, pin_wait)
    session.way_to_play.add_to_console(console, now)
    return console


def without_students(session: Session) -> Console:
    """For a cover teacher once it is over, when each child's row would be a report."""
    return Console(session, sum(cards_won(session.id).values()), goal_of(session), [], False)


def _status(who: Participant | None, session: Session, now: datetime) -> Status:
    if who and who.is_removed:
        return "removed"
    if who is None or who.joined_at is None or who.seen_at is None:
        return "missing"
    if now - who.seen_at > LOST_AFTER:
        return "disconnected"
    return "ready" if session.started_at else "waiting"


def _is_a_miss(attempt: Any) -> bool:
    """A pass on a hand with no way is not one."""
    return attempt.outcome == Attempt.Outcome.WRONG or (
        attempt.outcome == Attempt.Outcome.PASSED and bool(attempt.way)
    )


@prepared
def _participants(session: UUID) -> QuerySet[Participant]:
    return Participant.objects.filter(session=session)


@prepared
def _counts(session: UUID) -> QuerySet[Attempt, tuple[UUID, int, int]]:
    """Each student's rounds, and how many they solved."""
    by_student = _rounds(session).values_list("seat__student")
    return by_student.annotate(Count("id"), solved=Count("id", filter=_SOLVED))


@prepared
def _latest_rounds(session: UUID) -> QuerySet[Attempt, Any]:
    """Each student's last few, oldest first."""
    back = Window(RowNumber(), partition_by=F("seat__student"), order_by="-id")
    latest = _rounds(session).annotate(back=back).filter(back__lte=MISSES_RUNNING).order_by("id")
    columns = ("seat__student", "outcome", "way", "written", "made_at", "haste")
    return latest.values_list(*columns, named=True)


def _rounds(session: UUID) -> QuerySet[Attempt]:
    kinds = Attempt.Kind.ROUND, Attempt.Kind.FACT
    return Attempt.objects.filter(seat__session=session, kind__in=kinds)
