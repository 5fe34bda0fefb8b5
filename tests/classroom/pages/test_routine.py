"""The Daily Deal on the dashboard and in the settings."""

from types import SimpleNamespace

import pytest
from django.urls import reverse

from classroom.models import Enrolment, Routine
from classroom.reports import routine
from classroom.services import enrolling, roster, routines
from tests.support.daily import day, note_deal
from tests.support.forms import form_with


@pytest.fixture
def desk(client, teacher):
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def url(classroom):
    return reverse("class-routine", args=[classroom.id])


def dashboard(desk, classroom, **query):
    return desk.get(reverse("dashboard", args=[classroom.id]), query)


def test_a_deal_alone_opens_the_reports_of_both_their_classes(
    desk, teacher, classroom, enrolment, monkeypatch
):
    monkeypatch.setattr("classroom.pages.week.timezone", SimpleNamespace(now=lambda: day(9)))
    club = roster.create_class(teacher, name="Club")
    enrolling.enrol(club, [enrolment.student])
    assert "Hand out the cards" in dashboard(desk, club).text

    note_deal(enrolment, 0)
    Enrolment.objects.update(joined_at=day(8))

    for each in (classroom, club):
        page = dashboard(desk, each, week="2026-10-07").text
        assert "1 of 1 Daily Deal done." in page
        assert 'id="report"' in page
    assert 'id="week"' not in dashboard(desk, club, tab="facts").text
    assert dashboard(desk, club, week="soon").status_code == 404


def test_an_older_class_turns_it_on_in_one_press(desk, classroom, assignment):
    Routine.objects.all().delete()
    assert "Turn it on" in dashboard(desk, classroom).text

    page = desk.post(reverse("class-routine-on", args=[classroom.id]), follow=True).text

    assert Routine.of(classroom).enabled
    assert "Turn it on" not in page
    assert 'id="week"' in page


def test_a_stale_page_keeps_a_colleagues_days_and_week(desk, classroom, url):
    routines.change(classroom, plan="england_3")
    days, plan = (form_with(name, desk.get(url)) for name in ("minutes", "plan"))
    routines.change(classroom, days=[0, 1, 2], minutes=10, plan_week=9)

    assert desk.post(url, days | {"saturday": "on"}).status_code == 302
    saved = routine.of_class(classroom)
    assert (saved.days, saved.minutes) == ([0, 1, 2, 5], 10)
    assert desk.post(url, plan).status_code == 302
    assert routine.of_class(classroom) == saved


def test_a_refusal_shows_on_its_own_form_with_what_was_typed(desk, classroom, url):
    backwards = {"form": "holiday", "first_day": "2030-02-03", "last_day": "2030-02-01"}
    page = desk.post(url, backwards)
    assert page.text.count('class="errorlist') == 1
    assert form_with("first_day", page).items() >= backwards.items()

    page = desk.post(url, {"form": "days", "enabled": "on", "minutes": 3})
    assert "Choose a school day" in page.text
    assert Routine.of(classroom).minutes == 5
