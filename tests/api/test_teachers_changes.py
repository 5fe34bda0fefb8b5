"""A teacher's change does all that it says, and no more."""

import csv
import io
import json
from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from classroom.accounts import colleagues, teachers
from classroom.models import Classroom
from classroom.services import assignments, enrolling, erasing, play, roster, years
from tests.support.clients import API, Player, student_client, teacher_client
from tests.support.scripted import play_the_script


@pytest.fixture
def other(teacher):
    return roster.create_class(teacher, name="Class 5", level=4)


@pytest.fixture
def colleague(classroom):
    return colleagues.add_co_teacher(classroom, teachers.add("colleague").username)


def results(client, drill):
    rows = client.get(f"{API}assignments/{drill.id}/students/").json()["results"]
    return {row["name"]: (row["status"], row["solved"], row["rounds"]) for row in rows}


def move(student, old, new):
    return enrolling.move(old.enrolments.get(student=student), new)


def test_a_moved_child_keeps_their_record_of_drills(as_teacher, teacher, other):
    script = play_the_script(teacher)
    drill = f"{API}assignments/{script.drill.id}/"
    for student in (script.otter, script.lynx, script.wren):
        move(student, script.classroom, other)
    assert results(as_teacher, script.drill) == {
        "=Heron": ("excused", 0, 0),
        "Lynx": ("excused", 3, 4),
        "Otter": ("done", 5, 12),
    }
    otter = student_client(other.enrolments.get(student=script.otter))
    [done] = otter.get(f"{API}me/assignments/").json()["results"]
    assert (done["title"], done["score"], done["has_moved"]) == ("Twelve", 5, True)
    assert otter.post(f"{drill}play/").status_code == 404
    set_again = as_teacher.patch(f"{drill}students/{script.lynx.id}/", {"excused": False})
    assert "have moved" in set_again.json()["detail"]

    def held():
        file = as_teacher.get(f"{API}classes/{other.id}/students/{script.otter.id}/data.json")
        found = json.loads(file.getvalue())
        return [each["score"] for each in found["assignments"]], found["classes_left_out"]

    assert held() == ([5], 0)
    script.classroom.teachers.set([teachers.add("colleague")])
    assert held() == ([], 1)
    as_teacher.delete(f"{API}classes/{other.id}/students/{script.otter.id}/")
    assert not script.drill.work.filter(student=script.otter.id).exists()


def test_a_child_who_moves_back_is_set_only_what_they_had_not_finished(as_teacher, teacher, other):
    script = play_the_script(teacher)
    for student in (script.otter, script.lynx):
        move(student, script.classroom, other)
        move(student, other, script.classroom)
    shown = results(as_teacher, script.drill)
    assert (shown["Otter"], shown["Lynx"]) == (("done", 5, 12), ("not_started", 0, 0))


def test_moved_namesakes_stay_apart_and_a_move_can_be_undone(as_teacher, classroom, other):
    anas = roster.add_students(classroom, ["Ana García"] * 2)
    drill = assignments.assign(classroom, students=[each.student_id for each in anas])
    for each in anas:
        student_client(each).post(f"{API}assignments/{drill.id}/play/")
        enrolling.move(each, other)

    def rows():
        return as_teacher.get(f"{API}assignments/{drill.id}/students/").json()["results"]

    assert [each["label_at_move"] for each in rows()] == ["Ana García", "Ana García (2)"]
    move(anas[0].student, other, classroom)
    standing = [(each["status"], each["has_moved"]) for each in rows()]
    assert standing == [("not_started", False), ("excused", True)]
    assert assignments.repeat(drill).work.get().student == anas[0].student


def test_assigning_again_leaves_out_a_child_who_has_moved(as_teacher, classroom, enrolment, other):
    [wren] = roster.add_students(classroom, ["Wren"])
    chosen = {"classroom": classroom.id, "students": [enrolment.student_id, wren.student_id]}
    drill = f"{API}assignments/{as_teacher.post(f'{API}assignments/', chosen).json()['id']}/"
    student_client(wren).post(f"{drill}play/")
    enrolling.move(wren, other)
    assert as_teacher.post(f"{drill}repeat/").json()["assigned"] == 1


def test_one_child_in_a_newer_class_does_not_hold_back_the_rest(
    as_teacher, teacher, classroom, enrolment
):
    roster.add_students(classroom, ["Lynx", "Wren"])
    years.archive(classroom)
    enrolling.enrol(roster.create_class(teacher, name="Club"), [enrolment.student])
    path = f"{API}classes/{classroom.id}/carry-forward/"
    assert as_teacher.post(path, {"name": "Next"}).status_code == 201
    new = Classroom.objects.get(name="Next")
    assert new.enrolments.count() == 3
    erasing.remove_student(new.enrolments.get(student__name="Wren"))
    assert "newer class" in as_teacher.post(path, {"name": "Again"}).json()["detail"]


def take_off(client, classroom, teacher):
    assert client.delete(f"{API}classes/{classroom.id}/teachers/{teacher.id}/").status_code == 204


def test_a_colleague_who_is_taken_off_loses_the_earlier_years_too(
    as_teacher, teacher, classroom, enrolment, colleague
):
    classroom.teachers.remove(teacher)
    second = years.carry_forward(classroom, colleague, name="Second")
    colleagues.add_co_teacher(second, teacher.username)
    take_off(as_teacher, years.carry_forward(second, teacher, name="Third"), colleague)
    as_colleague = teacher_client(colleague)
    for year in (classroom, second):
        child = f"{API}classes/{year.id}/students/{enrolment.student_id}/"
        assert as_colleague.get(child).status_code == 404
        assert as_colleague.patch(child, {"name": "Vole"}).status_code == 404
        assert as_teacher.get(child).status_code == 200


def test_only_archived_classes_that_are_shared_go_with_it(
    as_teacher, teacher, classroom, enrolment, colleague
):
    names = ("Shared", "Their own", "Other children")
    shared, own, unrelated = (roster.create_class(colleague, name=name) for name in names)
    for each in (shared, own):
        enrolling.enrol(each, [enrolment.student])
    for each in (shared, unrelated):
        each.teachers.add(teacher)
    for each in (shared, own, unrelated):
        years.archive(each)
    take_off(as_teacher, classroom, colleague)
    assert set(colleague.classrooms.all()) == {own, unrelated}


def test_a_colleague_who_still_teaches_the_children_keeps_last_year(
    as_teacher, teacher, classroom, enrolment, colleague, other
):
    new = years.carry_forward(classroom, teacher, name="Next")
    enrolling.enrol(other, [enrolment.student])
    other.teachers.add(colleague)
    take_off(as_teacher, other, colleague)
    assert set(colleague.classrooms.all()) == {classroom, new}


def test_an_upgrade_finds_which_class_each_was_carried_from(teacher, classroom, enrolment, other):
    new = years.carry_forward(classroom, teacher, name="Next")
    enrolling.enrol(other, [enrolment.student])
    Classroom.objects.filter(id=other.id).update(created_at=new.created_at + timedelta(days=1))
    Classroom.objects.update(carried_from=None)
    migration = import_module("classroom.migrations.0023_receipts_and_moves")
    migration.link_years(apps, SimpleNamespace(connection=connection))
    linked = Classroom.objects.exclude(carried_from=None)
    assert list(linked.values_list("id", "carried_from")) == [(new.id, classroom.id)]


def test_an_excused_child_cannot_play_on(as_teacher, as_student, assignment, enrolment):
    player = Player(as_student, assignment)
    own = f"{API}assignments/{assignment.id}/students/{enrolment.student_id}/"
    as_teacher.patch(own, {"excused": True})
    refused = player.send({"type": "pass"})
    assert refused.status_code == 409
    assert "do not need to do" in refused.json()["detail"]
    as_teacher.patch(own, {"excused": False})
    assert player.play({"type": "pass"}) == "passed"


def test_changing_how_a_drill_is_played_ends_its_preview(as_teacher, teacher, assignment):
    def preview():
        game = play.preview(teacher, assignment).game_id
        return Player(as_teacher, game=as_teacher.get(f"{API}games/{game}/").json())

    player, drill = preview(), f"{API}assignments/{assignment.id}/"
    as_teacher.patch(drill, {"title": "Week 1"})
    player.play({"type": "pass"})
    as_teacher.patch(drill, {"focus": "make_24"})
    assert player.send({"type": "pass"}).status_code == 409
    assert as_teacher.get(f"{API}games/{player.game['id']}/").json()["finished"]
    assignment.refresh_from_db()
    assert preview().play({"type": "pass"}) == "passed"


def test_a_drills_file_keeps_the_results_of_those_who_have_moved(as_teacher, teacher, other):
    script = play_the_script(teacher)

    def rows():
        file = as_teacher.get(f"{API}assignments/{script.drill.id}/export.csv").getvalue()
        return {row["Name"]: row for row in csv.DictReader(io.StringIO(file.decode("utf-8-sig")))}

    before = rows()["Otter"]
    move(script.otter, script.classroom, other)
    kept = ("Name", "Progress", "Late", "Due", "Finished", "Calcroom ID", "School ID")
    assert rows()["Otter"] == {
        **dict.fromkeys(before, ""),
        **{heading: before[heading] for heading in kept},
        "Rounds": "12",
        "Solved": "5",
        "Shown as": "Otter, moved to another class",
    }
