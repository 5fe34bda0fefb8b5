"""What an Idempotency-Key promises a teacher, beyond tests/access/test_repeats.py."""

from datetime import timedelta

from django.utils import timezone

from classroom.accounts import teachers
from classroom.models import Classroom, Student
from classroom.services import sweeping
from tests.support.clients import API, teacher_client
from tests.support.scripted import play_the_script

KEY = {"Idempotency-Key": "key"}


def new_class(client, name="4B", headers=KEY):
    return client.post(f"{API}classes/", {"name": name}, headers=headers)


def test_a_key_is_one_teachers_for_one_body_and_a_refusal_does_not_use_it_up(as_teacher):
    assert new_class(as_teacher, "?").status_code == 400
    made = new_class(as_teacher).json()
    assert new_class(as_teacher).json() == made
    reused = new_class(as_teacher, "5B")
    assert (reused.status_code, reused.json()["code"]) == (409, "key_reused")
    assert new_class(teacher_client(teachers.add("other"))).json()["id"] != made["id"]
    too_long = new_class(as_teacher, headers={"Idempotency-Key": "k" * 129})
    assert list(too_long.json()["fields"]) == ["Idempotency-Key"]
    assert Classroom.objects.count() == 2


def test_a_repeat_does_not_bring_back_an_erased_child(as_teacher, classroom):
    path = f"{API}classes/{classroom.id}/students/"
    made = as_teacher.post(path, {"name": "Wren"}, headers=KEY).json()
    as_teacher.delete(f"{path}{made['id']}/")
    assert as_teacher.post(path, {"name": "Wren"}, headers=KEY).status_code == 404
    assert not Student.objects.exists()


def test_a_key_is_forgotten_after_a_day(as_teacher, monkeypatch):
    made, now = new_class(as_teacher).json(), timezone.now()
    monkeypatch.setattr(sweeping, "ACTIVITIES", {})  # Or each would restock.
    for hours, is_same in ((23, True), (25, False)):
        monkeypatch.setattr(timezone, "now", lambda hours=hours: now + timedelta(hours=hours))
        sweeping.sweep()
        assert (new_class(as_teacher).json()["id"] == made["id"]) == is_same


def test_an_extension_is_given_once(as_teacher, assignment, enrolment):
    drill = f"{API}assignments/{assignment.id}/"
    as_teacher.patch(drill, {"due_at": timezone.now() + timedelta(days=1)})
    for path in (drill, f"{drill}students/{enrolment.student_id}/"):
        first, again = (as_teacher.patch(path, {"extend_days": 7}, headers=KEY) for _ in range(2))
        assert first.json()["due_at"] == again.json()["due_at"]


def test_the_facts_report_knows_that_its_practice_is_set(as_teacher, teacher):
    script = play_the_script(teacher)
    path = f"{API}classes/{script.classroom.id}/facts/"
    assert as_teacher.get(path).json()["assigned"] is None
    drill = {"classroom": script.classroom.id, "students": [script.otter.id], "focus": "weak_facts"}
    made = as_teacher.post(f"{API}assignments/", drill).json()
    facts = as_teacher.get(path).json()
    assert (facts["assigned"]["id"], facts["has_practice"]) == (made["id"], [str(script.otter.id)])
