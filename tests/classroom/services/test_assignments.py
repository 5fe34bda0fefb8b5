from datetime import UTC, date, datetime, timedelta

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from classroom.models import Assignment
from classroom.reports import completion
from classroom.services import assignments, roster

NOW = datetime(2030, 3, 1, tzinfo=UTC)


@pytest.mark.parametrize(
    ("due", "expected"),
    [
        (date(2030, 3, 15), "2030-03-15T23:59:59"),
        (date(2030, 6, 15), "2030-06-15T22:59:59"),
        (datetime.fromisoformat("2030-06-15T18:00"), "2030-06-15T17:00:00"),
        (datetime.fromisoformat("2030-06-15T18:00-04:00"), "2030-06-15T22:00:00"),
    ],
)
def test_due_dates_follow_the_classs_clock(classroom, enrolment, due, expected):
    work = assignments.assign(classroom, due_at=due, now=NOW).work.get()
    assert work.due_at == datetime.fromisoformat(expected).replace(tzinfo=UTC)


@pytest.mark.parametrize("due", [date(2030, 2, 27), date(1, 1, 1), date(9999, 12, 31)])
def test_a_due_date_in_the_past_or_far_future_is_refused(classroom, due):
    with pytest.raises(ValidationError, match="due_at"):
        assignments.assign(classroom, due_at=due, now=NOW)


def test_chosen_students_must_be_in_the_class(teacher, classroom, enrolment):
    [outsider] = roster.add_students(roster.create_class(teacher, name="Other"), ["Lynx"])
    for students in ([], [enrolment.student_id, outsider.student_id]):
        with pytest.raises(ValidationError, match="students"):
            assignments.assign(classroom, students=students)
    assert not Assignment.objects.exists()


def test_a_newcomer_gets_only_what_the_whole_class_is_still_doing(classroom, enrolment):
    last_week = timezone.now() - timedelta(days=7)
    running = assignments.assign(classroom)
    overdue = assignments.assign(classroom, due_at=last_week.date() + timedelta(1), now=last_week)
    assignments.assign(classroom, students=[enrolment.student_id])
    assignments.archive(assignments.assign(classroom))

    [newcomer] = roster.add_students(classroom, ["Lynx"])

    assert [work.assignment for work in newcomer.student.work.all()] == [running]
    assert [progress.is_late for progress in completion.of_assignment(overdue)] == [True]


def test_a_row_older_than_a_setting_shows_its_default(assignment, as_teacher):
    Assignment.objects.update(settings={"focus": "make_24"})
    shown = as_teacher.get(f"/api/v1/assignments/{assignment.id}/").json()
    assert (shown["focus"], shown["variant"], shown["tables"]) == ("make_24", "short", [])
