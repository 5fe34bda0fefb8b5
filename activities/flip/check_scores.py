"""A class's scores in its tables checks, over time."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime
from statistics import mean
from typing import Annotated, Final
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery, Sum
from django.utils.translation import gettext as _

from activities.flip import names, tables_check
from activities.flip.settings import FlipSettings
from classroom.activity import CheckResult
from classroom.models import Assignment, Attempt, Classroom, DayTotal, Seat, Work
from classroom.reports import completion
from classroom.reports.exports import Cell, Export
from classroom.reports.facts import Named
from classroom.reports.scope import Scope
from classroom.skill.guessing import is_mostly_guessed

MOST_CHECKS: Final = 40  # One a week, for a school year.
_IS_A_CHECK: Final = Q(game=names.KEY, settings__purpose=FlipSettings.Purpose.CHECK.value)


@dataclass(frozen=True, slots=True)
class CheckScore:
    score: Annotated[int | None, "Null if they have not finished it."]
    is_guessed: Annotated[bool, "It is left out of the check's figures, and of `change`."]
    is_untimed: Annotated[bool, "They had no clock, by their own setting."] = False


@dataclass(frozen=True, slots=True)
class TablesCheck:
    id: Annotated[UUID, "Of its assignment."]
    title: str
    day: Annotated[date, "On which it was set."]
    finished: int
    mean: float | None
    full_marks: int


@dataclass(frozen=True, slots=True)
class StudentScores(Named):
    label: Annotated[str, "Their name, with the number on their card if a classmate shares it."]
    scores: Annotated[list[CheckScore], "One for each check."]
    change: Annotated[int | None, "From their first score to their latest."]


@dataclass(frozen=True, slots=True)
class CheckScores:
    out_of: int
    checks: Annotated[list[TablesCheck], "The latest 40 that anyone has finished, oldest first."]
    students: list[StudentScores]


def within(scope: Scope, most: int = MOST_CHECKS) -> CheckScores:
    """Of the scope's students, whatever its dates."""
    classroom = scope.classroom
    done = Work.objects.filter(student__in=scope.students, finished_at__isnull=False)
    checks = classroom.assignments.filter(
        _IS_A_CHECK, Exists(done.filter(assignment=OuterRef("id")))
    )
    latest = list(checks[:most])[::-1]
    scores = _scores(done.filter(assignment__in=latest), latest) if latest else {}
    students = []
    for student in scope.students:
        own = [scores.get((check.id, student.id), CheckScore(None, False)) for check in latest]
        tried = _really_tried(own)
        change = tried[-1] - tried[0] if len(tried) > 1 else None
        label = classroom.label_of(student)
        students.append(StudentScores(student.id, student.name, label, own, change))
    columns = [_check(each, [s.scores[at] for s in students]) for at, each in enumerate(latest)]
    return CheckScores(tables_check.LENGTH, columns, students)


def latest(classes: Collection[UUID], since: datetime) -> dict[UUID, CheckResult]:
    """By student, among these classes' checks. It is a guessed one only if they all were."""
    checks = Assignment.objects.filter(_IS_A_CHECK, classroom__in=classes)
    done = Work.objects.filter(assignment__in=checks, finished_at__gte=since, rounds_at_move=None)
    totals = DayTotal.objects.filter(assignment__in=done.values("assignment"), guessed__gt=0)
    sums = totals.values_list("assignment", "student").annotate(Sum("guessed"))
    guessed = {row[:2] for row in sums if is_mostly_guessed(row[2], tables_check.LENGTH)}
    chosen: dict[UUID, tuple[UUID, int]] = {}
    rows = done.order_by("-finished_at").values_list("assignment", "student", "score")
    for check, student, score in sorted(rows, key=lambda row: row[:2] in guessed):
        chosen.setdefault(student, (check, score or 0))
    seats = Seat.objects.filter(assignment__in={check for check, _score in chosen.values()})
    first_answer = Attempt.objects.filter(seat=OuterRef("id")).order_by("id")[:1]
    seats = seats.alias(is_untimed=Subquery(first_answer.values("is_untimed")))
    untimed = set(seats.filter(is_untimed=True).values_list("assignment", "student"))
    return {
        student: CheckResult(score, (check, student) in guessed, (check, student) in untimed)
        for student, (check, score) in chosen.items()
    }


def export(classroom: Classroom) -> Export:
    """A guessed or untimed score is text, so that nobody takes it for a real check's."""

    def cell(each: CheckScore) -> Cell:
        if each.is_guessed:
            return _("%(score)s (guessed)") % {"score": each.score}
        return _("%(score)s (no clock)") % {"score": each.score} if each.is_untimed else each.score

    found = within(Scope(classroom))
    headings = [_("Name"), "Calcroom ID", _("Shown as"), _("Change")]
    headings += [f"{each.day} {each.title}" for each in found.checks]
    rows = [[e.name, str(e.id), e.label, e.change, *map(cell, e.scores)] for e in found.students]
    return Export(_("Tables checks"), headings, rows)


def _scores(done: QuerySet[Work], checks: list[Assignment]) -> dict[tuple[UUID, UUID], CheckScore]:
    """By assignment and student."""
    first_answers = Attempt.objects.filter(seat__assignment__in=checks, round=1, is_untimed=True)
    untimed = set(first_answers.values_list("seat__assignment", "seat__student"))
    scores = {}
    for each in completion.of_work(done):
        key = each.work.assignment_id, each.work.student_id
        scores[key] = CheckScore(each.work.score, each.is_guessed, key in untimed)
    return scores


def _really_tried(scores: list[CheckScore]) -> list[int]:
    return [each.score for each in scores if each.score is not None and not each.is_guessed]


def _check(assignment: Assignment, scores: list[CheckScore]) -> TablesCheck:
    tried = _really_tried(scores)
    return TablesCheck(
        assignment.id,
        str(assignment),
        assignment.classroom.day_at(assignment.starts_at),
        len(tried),
        round(mean(tried), 1) if tried else None,
        tried.count(tables_check.LENGTH),
    )
