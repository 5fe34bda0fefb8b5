"""Who may see what. Pages and the API both start from these querysets."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Final, TypeVar
from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from classroom.models import (
    Assignment,
    Classroom,
    Enrolment,
    Seat,
    Session,
    Teacher,
    WeeklyRepeat,
    Work,
)
from db.prepared import first, one, prepared

STUDENT_SESSION_KEY: Final = "student"
ENDING_STAYS: Final = timedelta(minutes=10)

Person = Teacher | Enrolment
_View = TypeVar("_View")


def signed_in_student(request: HttpRequest) -> Enrolment | None:
    """None also once they have left the class, it is archived, or their PIN has been reset.

    They are looked up once for each request, since the middleware asks first.
    """
    if STUDENT_SESSION_KEY not in request.session:
        return None
    key = tuple(request.session[STUDENT_SESSION_KEY])
    found: dict[object, Enrolment | None] = vars(request).setdefault("_signed_in_students", {})
    if key not in found:
        found[key] = first(_enrolments(*key))
    return found[key]


@prepared
def _enrolments(id: int, pin_resets: int) -> QuerySet[Enrolment]:
    enrolments = Enrolment.objects.select_related("student", "classroom")
    return enrolments.filter(id=id, student__pin_resets=pin_resets, classroom__archived_at=None)


def classes_of(teacher: Teacher) -> QuerySet[Classroom]:
    return Classroom.objects.filter(teachers=teacher)


def classes_led_by(teacher: Teacher) -> QuerySet[Classroom]:
    """A lead reads their reports, and changes nothing. One that is being erased has no name."""
    in_school = Classroom.objects.filter(school=teacher.school_id).exclude(name="")
    if teacher.is_demo:  # Anyone may have this password, and a visitor's class may be a real one.
        in_school = in_school.filter(id__in=open_to_visitors())
    return in_school if teacher.is_lead else in_school.none()


def classes_read_by(teacher: Teacher) -> QuerySet[Classroom]:
    if not teacher.is_lead:
        return classes_of(teacher)
    own, led = classes_of(teacher), classes_led_by(teacher)
    readable = Classroom.objects.filter(Q(id__in=own) | Q(id__in=led))
    return readable.annotate(may_show_code=Q(id__in=own))  # type: ignore[no-redef]


def lead_may_read(view: _View) -> _View:
    """Open a page, or an API view's `get`, to the school's leads. It goes beneath any guard.

    What it shows them must hold no PIN, class code or secret link.
    """
    view.lead_may_read = True  # type: ignore[attr-defined]
    return view


def classes_open_to(teacher: Teacher, view: object, method: str | None) -> QuerySet[Classroom]:
    """A view is the teacher's alone unless it is marked, and the mark never covers a write."""
    is_open = hasattr(view, "lead_may_read") and method in ("GET", "HEAD")
    return classes_read_by(teacher) if is_open else classes_of(teacher)


def only_reads(teacher: Teacher, classroom: UUID) -> bool:
    """Whether a class that is open to them is one that they lead and do not teach."""
    return teacher.is_lead and not classes_of(teacher).filter(id=classroom).exists()


def open_to_visitors() -> QuerySet[Classroom]:
    """The simulated classes that the demonstration's own account can still open."""
    return Classroom.objects.filter(is_demo=True, teachers__is_demo=True, teachers__is_active=True)


def takes_students_from(teacher: Teacher, classroom: Classroom) -> bool:
    """A real teacher's students are real, so they stay out of what visitors can read."""
    is_open = classroom.is_demo and open_to_visitors().filter(id=classroom.id).exists()
    return teacher.is_demo or not is_open


def enrolments_in(classroom: Classroom) -> QuerySet[Enrolment]:
    return classroom.enrolments.select_related("student")


def assignments_in(classes: Iterable[Classroom]) -> QuerySet[Assignment]:
    return Assignment.objects.filter(classroom__in=classes).select_related("classroom")


def weekly_repeats_in(classes: Iterable[Classroom]) -> QuerySet[WeeklyRepeat]:
    repeats = WeeklyRepeat.objects.filter(classroom__in=classes).select_related("classroom")
    return repeats.prefetch_related("chosen", "group__members", "classroom__holidays")


def work_of(enrolment: Enrolment, now: datetime | None = None) -> QuerySet[Work]:
    """What they can play."""
    return record_of(enrolment, now).filter(rounds_at_move=None)


def record_of(enrolment: Enrolment, now: datetime | None = None) -> QuerySet[Work]:
    """Also what they finished in a class that they have moved from."""
    work = Work.objects.filter(
        student=enrolment.student, assignment__archived_at=None, is_excused=False
    )
    work = work.filter(assignment__classroom__archived_at=None)
    work = work.exclude(assignment__opens_at__gt=now or timezone.now())
    return work.select_related("student", "assignment__classroom")


def sessions_in(classes: Iterable[Classroom]) -> QuerySet[Session]:
    return Session.objects.filter(classroom__in=classes)


def open_session_of(enrolment: Enrolment) -> Session | None:
    session = first(_open_sessions(enrolment.classroom_id))
    if session:
        session.classroom = enrolment.classroom
    return session


@prepared
def _open_sessions(classroom: UUID) -> QuerySet[Session]:
    return Session.objects.filter(classroom=classroom, ended_at=None)


def just_ended_session_of(enrolment: Enrolment) -> Session | None:
    """One that they took part in, so that a reload does not cost them its ending."""
    return enrolment.classroom.sessions.filter(
        ended_at__gt=timezone.now() - ENDING_STAYS,
        participants__student=enrolment.student_id,
        participants__joined_at__isnull=False,
    ).first()


def session_for(enrolment: Enrolment, id: UUID) -> Session:
    """Raises ObjectDoesNotExist."""
    return one(_sessions(id, enrolment.classroom_id))


@prepared
def _sessions(id: UUID, classroom: UUID) -> QuerySet[Session]:
    return Session.objects.filter(id=id, classroom=classroom)


def seat_of(person: Person, game: UUID, *, with_game: bool = False) -> Seat:
    """Raises ObjectDoesNotExist."""
    if isinstance(person, Teacher):
        return Seat.objects.get(game=game, teacher=person)
    return one((_seats_with_game if with_game else _seats_alone)(game, person.student_id))


def _seats(game: UUID, student: UUID) -> QuerySet[Seat]:
    seats = Seat.objects.select_related("assignment", "classroom", "daily_game")
    return seats.filter(game=game, student=student)


_seats_alone = prepared(_seats)


@prepared
def _seats_with_game(game: UUID, student: UUID) -> QuerySet[Seat]:
    return _seats(game, student).select_related("game")
