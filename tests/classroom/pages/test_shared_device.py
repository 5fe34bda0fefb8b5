"""What the server does when one browser passes from child to child."""

from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.urls import reverse

from classroom.accounts import credentials
from classroom.printing.cards import card_for
from classroom.services import years
from tests.support.clients import API, sign_in, student_client


def test_a_class_can_make_its_cards_ask_for_the_pin(client, as_teacher, teacher, enrolment):
    classroom, card = enrolment.classroom, urlsplit(card_for(enrolment).link).path
    changed = as_teacher.patch(f"{API}classes/{classroom.id}/", {"cards_need_pin": True})
    assert changed.json()["cards_need_pin"]
    years.carry_forward(classroom, teacher, name="Class 5")
    for send in (client.get, client.post):
        assert "Type your PIN" in send(card, follow=True).text
        assert client.get(f"{API}me/progress/").status_code == 401
    pin = {"pin": credentials.pin_of(enrolment.student)}
    assert "Hi, Otter!" in client.post(client.get(card).url, pin, follow=True).text


def test_a_childs_sign_in_ends_after_eight_hours_however_busy(live, client, teacher, enrolment):
    child = student_client(enrolment)
    assert child.cookies["sessionid"]["max-age"] == ""  # Closing the browser still ends it.
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    live.now += timedelta(hours=7, minutes=59)
    assert "Hi, Otter!" in child.get("/").text
    live.now += timedelta(minutes=2)
    assert child.get(f"{API}me/progress/").status_code == 401
    assert client.get(f"{API}classes/").status_code == 200
    assert child.cookies["calcroom_owner"]["max-age"] == 8 * 60 * 60


@pytest.mark.parametrize(
    ("origin", "statuses"), [("http://testserver", (302, 401)), ("http://other.test", (403, 200))]
)
def test_sign_out_takes_a_stale_token_from_our_own_pages_alone(enrolment, origin, statuses):
    browser = Client(enforce_csrf_checks=True)
    browser.cookies = student_client(enrolment).cookies
    stale = {"csrfmiddlewaretoken": "a" * 64}
    reply = browser.post(reverse("sign-out"), stale, headers={"Origin": origin})
    assert (reply.status_code, browser.get(f"{API}me/progress/").status_code) == statuses


def test_a_second_tap_on_not_me_still_leads_to_the_names(client, classroom):
    reply = client.post(reverse("sign-out"), {"not_me": classroom.join_code})
    assert reply.url == reverse("names", args=[classroom.join_code])
    assert client.post(reverse("sign-out"), {"not_me": "//"}).url == "/"


def test_whoever_gives_up_the_device_in_the_lobby_is_not_seated(live):
    guests = not_me, signed_out, replaced, again, stays = live.open(5, start=False)
    not_me.client.post(reverse("sign-out"), {"not_me": ""}, format="multipart")
    signed_out.client.post(f"{API}sign-out/")
    sign_in(replaced.client, stays.enrolment)
    sign_in(again.client, again.enrolment)
    live.order("start")
    stays.client.post(f"{API}sign-out/")  # After the start, their seat waits for them.
    places = [student_client(each.enrolment).get(f"{live.path}me/").json() for each in guests]
    assert [bool(each["game"]) for each in places] == [False, False, False, True, True]
    assert [each["has_joined"] for each in places] == [False, False, False, True, True]
