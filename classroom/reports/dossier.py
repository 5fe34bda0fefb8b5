"""Everything that is stored about one child, as JSON data.

Rows are written out field by field, so a new column cannot be forgotten.
"""

from collections import defaultdict
from datetime import timedelta
from typing import Any, Final

from django.db.models import Model, Q, QuerySet
from django.utils import timezone

from classroom.activity import ACTIVITIES
from classroom.models import (
    Attempt,
    Classroom,
    FamilyLink,
    LmsScore,
    LmsStudent,
    SchoolAccount,
    Seat,
    Skill,
    Student,
    StudentGroup,
    WeeklyRepeat,
)
from classroom.models.records import ids_of_steps, read_steps
from classroom.reports.pin_waits import Waits
from classroom.rosters.names import mentions
from classroom.skill.evidence import Observation
from games import log

FORMAT: Final = 1
_OF_AN_ENTRY: Final = ("made_at", "action", "what", "agent", "by__username", "classroom")
_OF_A_SEAT: Final = ("student", "classroom", "assignment", "session", "game")

Row = dict[str, Any]


def of_student(student: Student, classes: QuerySet[Classroom]) -> Row:
    """What they did in these classes. Nothing of a classmate's is in it."""
    seats = student.seats.filter(classroom__in=classes)
    work = student.work.filter(assignment__classroom__in=classes)
    enrolments = student.enrolments.filter(classroom__in=classes)
    sessions = student.participations.filter(session__classroom__in=classes)
    entries = student.audit_entries.filter(Q(classroom__in=classes) | Q(classroom=None))
    chosen_for = WeeklyRepeat.objects.filter(chosen__in=enrolments)
    in_lms = LmsStudent.objects.filter(enrolment__in=enrolments)
    moves = student.lms_moves.filter(scores__link__course__classroom__in=classes).distinct()
    scores = LmsScore.objects.filter(Q(student__in=in_lms) | Q(mover__in=moves))
    moved_from = Q(id__in=student.work.values("assignment__classroom"))
    theirs = Classroom.objects.filter(Q(enrolments__student=student) | moved_from)
    held: Row = {
        "format": FORMAT,
        "student": rows_of(Student.objects.filter(id=student.id))[0] | _lock_on(student),
        "wrong_pins": list(student.wrong_pins.order_by("id").values("made_at", "is_familiar")),
        "classes": rows_of(enrolments, "classroom__name"),
        "classes_left_out": theirs.exclude(id__in=classes).distinct().count(),
        "skill": next(iter(rows_of(Skill.objects.filter(student=student))), None),
        "assignments": rows_of(
            work, "assignment__title", "assignment__game", "assignment__opens_at"
        ),
        "groups": _groups_of(student, classes),
        "weekly_repeats": list(chosen_for.values("id", "classroom", "title", "game")),
        "sessions": rows_of(sessions, "session__mode", "session__created_at"),
        "games": _games_at(seats),
        "answers": _answers_at(seats),
        "day_totals": rows_of(student.totals.filter(classroom__in=classes)),
        "daily_games": rows_of(student.daily_games.filter(seat__classroom__in=classes)),
        "who_did_what": list(entries.order_by("id").values(*_OF_AN_ENTRY)),
        "family_link": _family_link_of(student),
        "lms": rows_of(in_lms, "member__course__platform__name", "member__course__title"),
        "lms_scores": rows_of(scores, "link__work"),
        "lms_moves": rows_of(moves),
        "school_accounts": rows_of(SchoolAccount.objects.filter(student=student)),
        "gold_cards": rows_of(student.gold.all()),
        "growth": rows_of(student.growth.all()),
        "cards": rows_of(student.cards.all()),
    }
    for activity in ACTIVITIES.values():
        held |= activity.reports.stored_about(seats)
    return held


def rows_of(rows: QuerySet[Any], *more: str) -> list[Row]:
    model: type[Model] = rows.model
    names = [field.name for field in model._meta.concrete_fields]
    return list(rows.order_by("pk").values(*names, *more))


def nest(parents: list[Row], name: str, children: QuerySet[Any]) -> list[Row]:
    """Put each child under the parent that its first foreign key names."""
    link = next(field.name for field in children.model._meta.concrete_fields if field.is_relation)
    by_parent = defaultdict(list)
    for child in rows_of(children):
        by_parent[child.pop(link)].append(child)
    return [{**row, name: by_parent[row.get("id") or row["seat"]]} for row in parents]


def _groups_of(student: Student, classes: QuerySet[Classroom]) -> list[Row]:
    """A group that is named after a classmate has its name left out."""
    groups = rows_of(StudentGroup.objects.filter(classroom__in=classes, members__student=student))
    for group in groups:
        others = Student.objects.filter(enrolments__classroom=group["classroom"]).exclude(
            id=student.id
        )
        if any(mentions(group["name"], name) for name in others.values_list("name", flat=True)):
            group["name"] = None
    return groups


def _family_link_of(student: Student) -> Row | None:
    """Without its seed, which is half of the link."""
    link = FamilyLink.objects.filter(student=student).first()
    return {"changed_at": link.changed_at, "is_revoked": link.is_revoked} if link else None


def _lock_on(student: Student) -> Row:
    waits = Waits(list(student.wrong_pins.order_by("made_at")), timezone.now())
    wait = timedelta(seconds=waits.of_child(student.id))
    return {"wrong_pins": len(waits.wrong), "locked_until": waits.now + wait if wait else None}


def _games_at(seats: QuerySet[Seat]) -> list[Row]:
    games = rows_of(seats, "game__kind", "game__started_at")
    logs = log.of_games(seats.values("game"))
    for seat in games:
        own = (each for each in logs[seat["game"]] if each.seat == seat["number"])
        seat["moves"] = [{**each.body, "made_at": each.made_at} for each in own]
    return games


def _answers_at(seats: QuerySet[Seat]) -> list[Row]:
    """Each names what its seat does. Steps with no id are numbered on from those before."""
    answers = rows_of(Attempt.objects.filter(seat__in=seats), *(f"seat__{n}" for n in _OF_A_SEAT))
    highest = 0
    for answer in answers:
        answer |= {name: answer.pop(f"seat__{name}") for name in _OF_A_SEAT}
        stored, answer["steps"] = answer["steps"], []
        for id, seen in zip(ids_of_steps(stored), read_steps(stored), strict=True):
            highest = max(highest, id or highest + 1)
            answer["steps"].append(_step(id or highest, seen))
    return answers


def _step(number: int, seen: Observation) -> Row:
    return {
        "id": number,
        "kind": seen.kind.value,
        "left": str(seen.question.left),
        "op": seen.question.op,
        "right": str(seen.question.right),
        "value": "" if seen.value is None else str(seen.value),
        "correct": seen.is_right,
    }
