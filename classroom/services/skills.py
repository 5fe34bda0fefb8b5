"""Keep each student's profile and level in step with their answers."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from statistics import mode
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet
from msgspec import ValidationError

from classroom.models import Attempt, Classroom, Evidence, Seat, Skill, Student, Work
from classroom.reports.skills import profile_of
from classroom.services import totals
from classroom.skill.levels import LEVELS, Level
from classroom.skill.profile import FirstTry, Profile, learn
from classroom.skill.promotion import earned_level
from db import rows
from db.prepared import one, prepared
from db.transactions import writing
from games.dealers.matched import signature
from games.rules.encoding import to_json


@dataclass(slots=True)
class Learner:
    """Whoever a seat's deals are matched to. In a preview, a newcomer at the usual level."""

    seat: Seat
    student: Student | None
    profile: Profile
    has_learned: bool = False

    @property
    def level(self) -> Level:
        if self.student:
            return LEVELS[self.student.level]
        work = Work.objects.filter(assignment=self.seat.assignment_id)
        return LEVELS[
            mode(work.values_list("student__level", flat=True) or [self.seat.classroom.level])
        ]

    @property
    def taught(self) -> Level:
        """Dropping a level makes deals easier. It does not unteach what the teacher has covered."""
        start = (self.student and self.student.starting_level) or self.seat.classroom.level
        return LEVELS[max(start, self.level.number)]

    @property
    def gentle(self) -> bool:
        return self.seat.classroom.gentle or bool(self.student and self.student.gentle)

    def learn_from(self, attempt: Attempt, evidence: Iterable[Evidence]) -> None:
        _fold_in(self.profile, attempt, evidence)
        self.has_learned = True
        if self.student and attempt.predicted is not None:
            classroom = self.seat.classroom
            earned = earned_level(self.profile, self.student.level, classroom.threshold)
            place(self.student, classroom, earned)


def locked(student: UUID) -> Student:
    """A student may play on two devices at once. Call this inside `writing()`."""
    return one(_students(student))


@prepared
def _students(id: UUID) -> QuerySet[Student]:
    return Student.objects.select_for_update(no_key=True).filter(id=id)


@prepared
def _skills(student: UUID) -> QuerySet[Skill]:
    return Skill.objects.filter(student=student)


@contextmanager
def learner_at(seat: Seat) -> Iterator[Learner]:
    student = locked(seat.student_id) if seat.student_id else None
    stored = _skills(student.id) if student else []
    learner = Learner(seat, student, stored[0].profile if stored else Profile())
    yield learner
    if student and learner.has_learned:
        skill = stored[0] if stored else Skill(student=student)
        skill.stored = to_json(learner.profile)
        if stored:
            rows.update(skill, ["stored"])
        else:
            rows.insert(skill)


def place(student: Student, classroom: Classroom, level: int) -> None:
    """As near to the level as this class allows, or any other running class of theirs."""
    allowed = [student.bounds_in(classroom).clamp(level)]
    if allowed != [level]:
        others = Classroom.objects.filter(enrolments__student=student, archived_at=None)
        allowed += [student.bounds_in(each).clamp(level) for each in others]
    move_to(student, min(allowed, key=lambda each: abs(each - level)))


def move_to(student: Student, level: int) -> None:
    if level != student.level:
        student.level = level
        student.save(update_fields=["level"])


def rebuild(student_id: UUID) -> bool:
    """Make the profile and day totals again from the evidence. Returns whether either changed."""
    with writing():
        student, profile = locked(student_id), Profile()
        for attempt in student.attempts.order_by("id").prefetch_related("evidence").iterator(500):
            _fold_in(profile, attempt, sorted(attempt.evidence.all(), key=lambda row: row.id))
        try:
            has_changed = profile != profile_of(student)
        except ValidationError:
            has_changed = True
        if has_changed:
            Skill(student=student, stored=to_json(profile)).save()
        return totals.recount(student_id) or has_changed


def recount_days(classroom: UUID) -> None:
    """In a class's new time zone. A student at a time, so that play goes on meanwhile."""
    waiting = Classroom.objects.filter(id=classroom, needs_recount=True)
    for each in waiting:
        for student in each.enrolments.values_list("student", flat=True):
            with suppress(ObjectDoesNotExist), writing():
                totals.recount(locked(student).id)
        with writing():
            waiting.filter(time_zone=each.time_zone).update(needs_recount=False)


def rebuild_all() -> list[bool]:
    changes = []
    for student in Student.objects.values_list("id", flat=True):
        with suppress(ObjectDoesNotExist):  # Removed since the list was read.
            changes.append(rebuild(student))
    return changes


def _fold_in(profile: Profile, attempt: Attempt, evidence: Iterable[Evidence]) -> None:
    first_try = _first_try(attempt) if attempt.kind == Attempt.Kind.ROUND else None
    learn(profile, [row.observation for row in evidence], first_try)


def _first_try(attempt: Attempt) -> FirstTry:
    is_correct = attempt.outcome == Attempt.Outcome.CORRECT
    return FirstTry(
        solved=is_correct and not attempt.hints,
        hand=signature(attempt.hand),
        result=attempt.result,
        way=attempt.way,
        level=attempt.level,
        difficulty=attempt.difficulty,
        written="" if attempt.hints else attempt.written,
        is_wrong_expression=attempt.method == "expression" and not is_correct,
    )
