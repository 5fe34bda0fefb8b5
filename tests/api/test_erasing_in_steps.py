"""An erasure that stops after any of its transactions shows nobody, and is finished later."""

import pytest
from django.apps import apps
from django.db import connection

from classroom import jobs
from classroom.models import Attempt, Erasure, Student
from classroom.services import assignments, deleting, erasing, rebuilding, roster, sweeping
from tests.api.test_puzzles import Solver
from tests.support.clients import API, Player, student_client
from tests.support.rooms import wrong_expression

CLASS_REPORTS = ("students/", "overview/", "accuracy/", "calculation/", "facts/", "trends/")


@pytest.fixture
def queued(monkeypatch):
    """Requests stop after their first transaction, and each task after one more."""
    monkeypatch.setattr(erasing, "STEPS_IN_A_REQUEST", 0)
    monkeypatch.setattr(erasing, "STEPS_IN_A_TASK", 1)
    monkeypatch.setattr(deleting, "MOST_MOVES", 0)
    sent = []
    monkeypatch.setattr(jobs, "send", lambda task, *arguments: sent.append(task))
    return sent


def steps_after_a_lost_message(queued):
    queued.clear()
    sweeping.sweep()
    while jobs.ERASE in queued:
        queued.clear()
        erasing.resume()
        yield


def rows_about(id):
    models = apps.get_models()
    tables = (each for each in models if each._meta.app_label in ("classroom", "calculation"))
    return {each.__name__ for each in tables if str(id) in str(list(each.objects.values()))}


def answer_wrongly(player):
    player.answer(wrong_expression(player.game))


@pytest.mark.parametrize("mode", ["tables", "together", "one_hand"])
def test_no_report_has_any_of_a_child_after_the_first_transaction(live, queued, mode):
    leaver, stayer = live.open(2, mode=mode, **({"calls": False} if mode == "tables" else {}))
    drill = assignments.assign(live.classroom, check_questions=False)
    for guest in (leaver, stayer):
        answer_wrongly(Player(guest.client, game=guest.game))
        answer_wrongly(Player(guest.client, drill))
        Solver.free(guest.client, number=1).do("give_up")
    live.order("show-ways" if mode == "one_hand" else "end")
    path = f"{API}classes/{live.classroom.id}/"
    paths = [path + each for each in (*CLASS_REPORTS, "export.csv", "answers.csv")]
    paths += [live.path + each for each in ("console/", "projector/", "summary/")]
    paths += [f"{API}assignments/{drill.id}/{each}" for each in ("", "students/")]

    def seen():
        told = {each: live.teacher.get(each).getvalue().decode() for each in paths}
        return told | {"seats": str([seat["name"] for seat in stayer.game["seats"]])}

    assert leaver.id in str(seen())
    assert live.teacher.delete(f"{path}students/{leaver.id}/").status_code == 204
    at_first = seen()
    assert Attempt.objects.filter(seat__student=leaver.id).count() == 2
    assert not Student.objects.filter(name="Badger").exists()
    assert leaver.client.get(f"{API}me/session/").status_code == 401
    assert len(list(steps_after_a_lost_message(queued))) > 3
    assert rows_about(leaver.id) == set()
    assert at_first == seen()


def test_a_session_can_end_while_a_child_at_its_table_is_being_erased(live, queued):
    leaver, answerer, _thinker = live.open(3, calls=False)
    erasing.remove_student(leaver.enrolment)
    answerer.answer("3*8")
    live.order("end")
    assert live.figures() == [(1, 1), (0, 0)]


def test_a_class_is_gone_at_once_and_its_shared_child_keeps_the_rest(
    teacher, classroom, enrolment, assignment, as_student, as_teacher, queued
):
    [only_here] = roster.add_students(classroom, ["Wren"])
    other = roster.create_class(teacher, name="Class 5")
    path, child = f"{API}classes/{classroom.id}/", enrolment.student_id
    as_teacher.post(f"{path}students/{child}/enrol/", {"classroom": other.id})
    elsewhere = assignments.assign(other, check_questions=False)
    answer_wrongly(Player(as_student, assignment))
    answer_wrongly(Player(student_client(only_here), assignment))
    player = Player(student_client(other.enrolments.get()), elsewhere)

    assert as_teacher.delete(path).status_code == 204
    answers = 0
    for _ in steps_after_a_lost_message(queued):
        listed = as_teacher.get(f"{API}classes/").json()["results"]
        assert [each["name"] for each in listed] == ["Class 5"]
        if answers < 5:
            answer_wrongly(player)
            answers += 1
    assert rows_about(classroom.id) | rows_about(only_here.student_id) == set()
    assert Attempt.objects.count() == answers == 5
    assert not rebuilding.rebuild(child)


def test_a_child_cannot_rejoin_a_class_until_their_history_there_has_gone(
    teacher, classroom, enrolment, as_teacher, queued
):
    other, child = roster.create_class(teacher, name="Class 5"), enrolment.student_id

    def enrol(known_in, to):
        path = f"{API}classes/{known_in.id}/students/{child}/enrol/"
        return as_teacher.post(path, {"classroom": to.id})

    enrol(classroom, other)
    erasing.remove_student(enrolment)
    assert "still being removed" in enrol(other, classroom).json()["detail"]
    list(steps_after_a_lost_message(queued))
    assert enrol(other, classroom).status_code == 200


def test_no_transaction_deletes_more_for_a_longer_history(classroom, queued, monkeypatch):
    def most_deleted_at_once(drills):
        [enrolment] = roster.add_students(classroom, ["Wren"])
        client = student_client(enrolment)
        for _ in range(drills):
            own = {"students": [enrolment.student_id], "check_questions": False}
            Player(client, assignments.assign(classroom, **own)).play({"type": "pass"})
        erasing.remove_student(enrolment)
        counts = [0]

        def count(execute, sql, values, many, context):
            done = execute(sql, values, many, context)
            counts[-1] += context["cursor"].rowcount if sql.startswith("DELETE") else 0
            return done

        with connection.execute_wrapper(count):
            for _ in steps_after_a_lost_message(queued):
                counts.append(0)
        assert not Erasure.objects.exists()
        return max(counts)

    assert 0 < most_deleted_at_once(8) == most_deleted_at_once(1)
