"""An assignment's `opens_at`."""

import pytest

from classroom import access
from classroom.models import Seat, Work
from classroom.services import assignments, play, roster
from tests.support.clients import API, student_client
from tests.support.forms import form_with
from tests.support.timetable import seen_by, times_in


@pytest.mark.parametrize("game", ["calculae", "calculation", "facts"])
def test_a_child_neither_sees_nor_starts_it_until_it_opens(at, assign, enrolment, teacher, game):
    id = assign(game=game, title="Spring homework", opens_at="2030-03-11")["id"]
    now, child, work = at("03-10 23:59"), student_client(enrolment), Work.objects.get()
    assert seen_by(enrolment) == []
    assert "Spring homework" not in child.get("/").text
    assert child.post(f"{API}assignments/{id}/play/").status_code == 404
    assert child.post(f"/drills/{id}/").url == "/"
    with pytest.raises(Work.DoesNotExist):  # As when it is put off in mid-request.
        play.start(work, now)
    assert not Seat.objects.exists()
    assert play.preview(teacher, work.assignment).game_id

    at("03-11 00:00")
    assert seen_by(enrolment) == [id]
    assert "Spring homework" in child.get("/").text
    assert child.post(f"{API}assignments/{id}/play/").status_code == 200


def test_until_then_it_is_scheduled_in_every_report(at, assign, classroom, as_teacher, browser):
    id = assign(title="Spring homework", opens_at="2030-03-11T09:00", due_at="2030-03-15")["id"]
    path, pages = f"{API}assignments/{id}/", f"/teach/classes/{classroom.id}/"

    def how_it_shows():
        [row] = as_teacher.get(f"{path}students/").json()["results"]
        sheet = as_teacher.get(f"{path}export.csv").getvalue().decode()
        latest = as_teacher.get(f"{API}assignments/?scheduled=false").json()["count"]
        is_coming = "Starts Mon 11 Mar, 09:00" in browser.get(f"{pages}assignments/").text
        in_the_menu = "Spring homework" in browser.get(pages).text
        return row["status"], "Not started" in sheet, latest, is_coming, in_the_menu

    assert how_it_shows() == ("scheduled", False, 0, True, False)
    at("03-11 09:00")
    assert how_it_shows() == ("not_started", True, 1, False, True)


def test_drills_are_listed_by_when_they_start(at, assign, as_teacher):
    later, sooner = assign(opens_at="2030-03-11"), assign(opens_at="2030-03-05")
    listed = as_teacher.get(f"{API}assignments/").json()["results"]
    assert [each["id"] for each in listed] == [later["id"], sooner["id"]]


def test_a_start_that_has_passed_opens_it_at_once(assign, enrolment):
    id = assign(opens_at="2030-03-04")["id"]
    assert seen_by(enrolment) == [id]


@pytest.mark.parametrize("opens", ["2030-03-16", "0001-01-01T00:00+23:59", "9999-12-31", "soon"])
def test_a_bad_start_is_refused(assign, opens):
    assert [*assign(400, opens_at=opens, due_at="2030-03-15")["fields"]] == ["opens_at"]


def test_no_edit_puts_a_due_time_before_the_start(assign, classroom, enrolment, as_teacher):
    path = f"{API}assignments/{assign(opens_at='2030-03-11', due_at='2030-03-15')['id']}/"
    own = f"{path}students/{enrolment.student_id}/"
    assert as_teacher.patch(path, {"opens_at": "2030-03-16"}).status_code == 400
    assert as_teacher.patch(path, {"due_at": "2030-03-10"}).status_code == 400
    assert as_teacher.patch(own, {"due_at": "2030-03-10"}).status_code == 400
    assert as_teacher.patch(own, {"due_at": "2030-03-12"}).status_code == 200
    assert as_teacher.patch(path, {"opens_at": "2030-03-13T09:00"}).status_code == 200
    assert times_in(classroom) == [("03-13 09:00", "03-15 23:59")]
    assert Work.objects.get().due_at == classroom.assignments.get().due_at


def test_it_can_be_put_off_only_until_someone_starts(assign, enrolment, as_teacher):
    id = assign()["id"]
    path = f"{API}assignments/{id}/"
    as_teacher.patch(path, {"opens_at": "2030-03-11"})
    assert seen_by(enrolment) == []
    as_teacher.patch(path, {"opens_at": None})
    play.start(access.work_of(enrolment).get())
    assert "Someone has started" in as_teacher.patch(path, {"opens_at": "2030-03-11"}).text
    assert seen_by(enrolment) == [id]


def test_it_follows_a_new_zone_but_what_is_open_stays_open(assign, classroom, enrolment):
    opened = assign(opens_at="2030-03-04T07:00")["id"]
    assign(opens_at="2030-03-11T09:00", due_at="2030-03-15")
    roster.change_class(classroom, time_zone="America/Los_Angeles")
    assert times_in(classroom)[1] == ("03-11 09:00", "03-15 23:59")
    assert seen_by(enrolment) == [opened]


def test_assigning_again_counts_its_days_from_the_start(assign, classroom):
    assign(opens_at="2030-03-18", due_at="2030-03-20")
    assignments.repeat(classroom.assignments.get())
    assert (None, "03-06 23:59") in times_in(classroom)


def test_the_page_edits_the_start_and_shows_a_refusal_beside_it(assign, classroom, browser):
    id = assign(opens_at="2030-03-11", due_at="2030-03-15")["id"]
    page = f"/teach/classes/{classroom.id}/assignments/{id}/"
    form = form_with("start_date", browser.get(page))
    refused = browser.post(page, form | {"start_date": "2030-03-20"})
    assert refused.context["form"].errors == {"start_date": ["It cannot start after it is due."]}
    browser.post(page, form | {"start_time": "09:30"})
    assert times_in(classroom) == [("03-11 09:30", "03-15 23:59")]
