"""Named groups within a class."""

import json

import pytest

from classroom.models import StudentGroup, WeeklyRepeat
from classroom.rosters.names import mentions
from classroom.services import enrolling, erasing, groups, roster, weekly, years
from tests.support.clients import API, student_client
from tests.support.forms import form_with
from tests.support.timetable import seen_by


@pytest.fixture
def foxes(classroom, enrolment):
    return groups.create(classroom, "Slow foxes", [enrolment.student_id])


def test_a_name_is_used_once_and_members_are_of_the_class(classroom, teacher, foxes, as_teacher):
    path = f"{API}classes/{classroom.id}/groups/"
    [outsider] = roster.add_students(roster.create_class(teacher, name="Other"), ["Lynx"])
    for bad in ({"name": " slow  FOXES"}, {"name": "?"}, {"students": [outsider.student_id]}):
        assert [*as_teacher.post(path, {"name": "Owls"} | bad).json()["fields"]] == [*bad]
    renamed = as_teacher.patch(f"{path}{foxes.id}/", {"name": "Owls"}).json()
    assert as_teacher.get(path).json()["results"] == [renamed]
    assert (renamed["name"], len(renamed["students"])) == ("Owls", 1)


def test_only_its_members_get_its_drill_and_never_its_name(assign, foxes, enrolment, wren):
    id, child = assign(group=foxes.id)["id"], student_client(enrolment)
    assert (seen_by(enrolment), seen_by(wren)) == ([id], [])
    game = child.post(f"{API}assignments/{id}/play/").json()["id"]
    for path in ("/", f"/play/{game}/", f"{API}me/assignments/", f"{API}games/{game}/"):
        assert "foxes" not in child.get(path).text


def test_an_empty_group_or_one_with_students_too_is_refused(assign, classroom, foxes, wren):
    assert "group" in assign(400, group=groups.create(classroom, "Owls").id)["fields"]
    assert "group" in assign(400, group=foxes.id, students=[wren.student_id])["fields"]


def test_each_week_goes_to_those_in_it_as_it_opens(at, assign, classroom, foxes, enrolment, wren):
    opened = assign(group=foxes.id, repeat_weekly=True)["id"]
    assign(group=foxes.id, opens_at="2030-03-06")
    groups.change(foxes, students=[wren.student_id])
    weekly.assign_current(classroom.id, at("03-11 00:00"))
    assert seen_by(enrolment) == [opened]
    assert len({*seen_by(wren)} - {opened}) == len(seen_by(wren)) == 2


def test_deleting_it_stops_its_repeats_and_keeps_its_drills(assign, foxes, enrolment):
    id = assign(group=foxes.id, repeat_weekly=True)["id"]
    groups.delete(foxes)
    assert (seen_by(enrolment), WeeklyRepeat.objects.count()) == ([id], 0)


@pytest.mark.parametrize("how", ["move", "remove"])
def test_one_who_leaves_takes_their_name_along(classroom, teacher, foxes, enrolment, wren, how):
    groups.create(classroom, "Group 1")
    named = groups.create(classroom, "Otter's table", [wren.student_id])
    if how == "move":
        enrolling.move(enrolment, roster.create_class(teacher, name="Other"))
    else:
        erasing.remove_student(enrolment)
    assert [each.name for each in classroom.groups.all()] == ["Group 1", "Group 2", "Slow foxes"]
    assert (foxes.student_ids, named.student_ids) == ([], [wren.student_id])


@pytest.mark.parametrize(
    ("text", "name", "is_so"),
    [
        ("ana’s table", "Ana García", True),
        ("Los GARCIA", "García, Ana", True),
        ("Anas group", "Ana García", True),
        ("Bo+Li", "Li Wei", True),
        ("小明的小组", "小明", True),
        ("Bananas", "Ana García", False),
        ("Grupo de la tarde", "Luis de la Fuente", False),
        ("Table B", "Otter B.", False),
    ],
)
def test_a_name_is_found_by_its_words(text, name, is_so):
    assert mentions(text, name) == is_so


def test_groups_are_carried_forward_and_repeats_are_not(assign, classroom, teacher, foxes):
    assign(group=foxes.id, repeat_weekly=True)
    new = years.carry_forward(classroom, teacher, name="Class 5")
    carried = new.groups.get()
    assert (carried.name, carried.student_ids) == (foxes.name, foxes.student_ids)
    assert not new.weekly_repeats.exists()
    erasing.erase_class(classroom)
    assert (StudentGroup.objects.get(), WeeklyRepeat.objects.count()) == (carried, 0)


def test_the_download_has_their_groups_but_no_classmates_name(
    assign, classroom, foxes, enrolment, wren, as_teacher
):
    groups.create(classroom, "With Wren", [enrolment.student_id, wren.student_id])
    groups.create(classroom, "Owls", [wren.student_id])
    assign(students=[enrolment.student_id], title="Extra", repeat_weekly=True)
    path = f"{API}classes/{classroom.id}/students/{enrolment.student_id}/data.json"
    held = json.loads(as_teacher.get(path).getvalue())
    assert {each["name"] for each in held["groups"]} == {"Slow foxes", None}
    assert [each["title"] for each in held["weekly_repeats"]] == ["Extra"]


def test_the_assign_form_makes_a_group_only_with_its_drill(classroom, enrolment, wren, browser):
    page = f"/teach/classes/{classroom.id}/assign/"
    form = form_with("who", browser.get(f"{page}?student={wren.student_id}"))
    browser.post(page, form | {"group_name": "Owls", "due_date": "2001-01-01"})
    assert not classroom.groups.exists()
    browser.post(page, form | {"group_name": "Owls"})
    owls = classroom.groups.get()
    browser.post(page, form_with("who", browser.get(f"{page}?group={owls.id}")))
    assert (owls.assignments.count(), len(seen_by(wren)), seen_by(enrolment)) == (2, 2, [])


def test_a_stale_page_keeps_a_colleagues_changes(classroom, foxes, wren, browser):
    page = f"/teach/classes/{classroom.id}/groups/{foxes.id}/"
    form = form_with("ticked", browser.get(page))
    groups.change(foxes, name="Owls", joining=[wren.student_id])
    browser.post(page, form | {"students": []})
    foxes.refresh_from_db()
    assert (foxes.name, foxes.student_ids) == ("Owls", [wren.student_id])
